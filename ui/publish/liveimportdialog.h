#pragma once

#include "core/control/publish/publisher.h"

#include <QDialog>

class QLabel;

namespace headroom {

class PlaceBox;

/// Reads the policy that a provider runs, to be edited.
class LiveImportDialog final : public QDialog {
    Q_OBJECT

public:
    LiveImportDialog(Publisher& publisher, const QString& clusterName, QWidget* parent);

signals:
    void imported(const headroom::Policy& policy, const QString& place);

private:
    void read();
    void showFound(const ClusterImport& found);

    Publisher& m_publisher;
    std::optional<Policy> m_policy;
    PlaceBox* m_place;
    QLabel* m_result;
    QLabel* m_notes;
    QPushButton* m_import;
};

} // namespace headroom
