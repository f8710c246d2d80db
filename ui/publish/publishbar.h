#pragma once

#include "core/control/publish/publisher.h"

#include <QFrame>

class QLabel;
class QMenu;

namespace headroom {

class ClusterWatch;
class PolicyPage;

/// A cluster's actions for its live policy. The bar itself shows, above every page, only while that policy has drifted.
class PublishBar final : public QFrame {
    Q_OBJECT

public:
    PublishBar(ClusterWatch& watch, QString clusterName, PolicyPage& page, QWidget* parent);
    ~PublishBar() override;

    void addActionsTo(QMenu* menu) const;
    [[nodiscard]] Publisher& publisher() { return m_publisher; }

private:
    QAction* makeAction(const char* name, const QString& text, const std::function<void()>& work);
    void openImport();
    void openPlan(const PublishRequest& request);
    void openVersions();
    void refresh();

    ClusterWatch& m_watch;
    QString m_clusterName;
    PolicyPage& m_page;
    Publisher m_publisher;
    QLabel* m_text;
    QList<QAction*> m_actions;
};

} // namespace headroom
