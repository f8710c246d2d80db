#pragma once

#include "core/control/change/releaseplan.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace headroom {

/// Asks which nodes to add and how many, and says what they will cost.
class AddDialog final : public QDialog {
    Q_OBJECT

public:
    /// Some pool of `cluster` must have an offer.
    AddDialog(Cluster cluster, DriveSighting driver, const QString& clusterName, QWidget* parent);

signals:
    void confirmed(const headroom::Operation& operation);

private:
    [[nodiscard]] const Pool& pool() const;
    [[nodiscard]] Order order() const;
    void showOffers();
    void showPlan();

    Cluster m_cluster;
    DriveSighting m_driver;
    QComboBox* m_pool;
    QComboBox* m_offer;
    QSpinBox* m_count;
    QLabel* m_plan;
    QLabel* m_excess;
    QPushButton* m_confirm;
    QPushButton* m_cancel;
};

} // namespace headroom
