#pragma once

#include "core/control/change/operations.h"
#include "core/control/drive/driveremote.h"
#include "core/control/recorder.h"
#include "core/control/stalls/stallalerts.h"
#include "core/control/stalls/stalls.h"
#include "core/domain/history.h"

#include <QDeadlineTimer>
#include <QThread>

namespace headroom {

class StoreClient;

/// A cluster as the window sees it. All that it shows is read from the cluster's store, off the caller's thread,
/// whether its own recorder or another process is writing there.
class ClusterWatch final : public QObject {
    Q_OBJECT

public:
    ClusterWatch(RecorderSetup setup, ChangeSetup changes, QObject* parent = nullptr);
    ~ClusterWatch() override;

    /// Works with other settings from now on.
    void reconnect(RecorderSetup setup, ChangeSetup changes);

    [[nodiscard]] Operations& operations() { return m_operations; }
    [[nodiscard]] const Operations& operations() const { return m_operations; }
    [[nodiscard]] DriveRemote& driving() { return m_driving; }
    [[nodiscard]] Duration interval() const { return m_setup.interval; }
    [[nodiscard]] PolicyKind policyKind() const { return m_setup.policyKind; }
    [[nodiscard]] QString folder() const { return m_setup.folder; }

    /// Absent until something has been recorded.
    [[nodiscard]] const std::optional<Cluster>& cluster() const { return m_latest.cluster; }
    [[nodiscard]] const ClusterStatus& status() const { return m_latest.status; }
    [[nodiscard]] Instant historyFrom() const { return m_latest.historyFrom; }
    /// At the cluster's time; `noSample` if unknown.
    [[nodiscard]] double valueOf(Track track) const;
    [[nodiscard]] const QStringList& queues() const { return m_queues; }
    [[nodiscard]] const StoreSettings& settings() const { return m_settings; }
    [[nodiscard]] const std::vector<Activity>& activity() const { return m_activity; }

    /// By the workstation's clock.
    [[nodiscard]] std::optional<Duration> dataAge() const;
    [[nodiscard]] bool isStale() const;
    /// The cluster's time, carried on by the workstation's clock while no data come.
    [[nodiscard]] Instant now() const;
    /// Why data are not coming, if that is known.
    [[nodiscard]] QString problem() const;
    /// The other process that is recording; empty if this one is.
    [[nodiscard]] const QString& recordedBy() const { return m_recordedBy; }
    /// All that is stuck now, the gravest first.
    [[nodiscard]] const std::vector<Stall>& stalls() const { return m_stalls; }

    // Answers come on the caller's thread while `context` lives. A failure gives `storeFailed` instead.
    struct SeriesQuery {
        QStringList names;
        Duration resolution{};
    };
    void readSeries(std::vector<SeriesQuery> queries, Instant from, Instant until, QObject* context,
                    std::function<void(SeriesByName)> answer);
    /// Writes the series as CSV, at the interval of the polls. The answer is empty, or says what failed.
    void exportSeries(const QString& path, const QStringList& names, Instant from, Instant until, QObject* context,
                      std::function<void(QString)> answer);
    void readDraft(QObject* context, std::function<void(std::optional<Draft>)> answer);
    void readVersions(QObject* context, std::function<void(std::vector<PolicyVersion>)> answer);
    void keepDraft(const Draft& draft);
    void keepVersion(const Policy& policy, const QString& note);
    /// With no policy, shadow mode stops.
    void runInShadow(const std::optional<Policy>& policy);
    void setRetentionAndAlert(std::chrono::days retention, std::chrono::seconds waitAlert);

signals:
    /// New data have come, or those shown have become stale, or the problem or the stalls have changed.
    void changed();
    /// The last `count` lines of `activity` are new, and the oldest may have been dropped.
    void activityAdded(int count);
    /// Something has just happened that is worth a desktop notification.
    void alerted(const QString& text);
    void storeFailed(const QString& problem);

private:
    struct Update;

    void startRecorder();
    void stopRecorder();
    void refresh();
    void take(Update update);
    void announce(bool hasNewData);
    [[nodiscard]] std::vector<Stall> findStalls() const;
    void alertOfOutage();
    template<typename Work, typename Answer>
    void ask(Work work, QObject* context, Answer answer);
    template<typename Work>
    void write(Work work);

    RecorderSetup m_setup;
    Operations m_operations;
    DriveRemote m_driving;
    std::unique_ptr<StoreClient> m_store;
    QThread m_recorderThread;
    QTimer m_refreshTimer;
    Instant m_began;
    bool m_isRefreshing = false;
    std::optional<std::int64_t> m_revision;
    std::optional<std::int64_t> m_lastActivityId;

    Latest m_latest;
    std::vector<double> m_tracks; ///< At the cluster's time, in the order of the enum.
    QStringList m_queues;
    StoreSettings m_settings;
    std::vector<Activity> m_activity;
    LockSigns m_locks;
    std::vector<Stall> m_stalls;
    StallAlerts m_lockAlerts;
    QString m_recordedBy;
    QString m_readProblem;
    QString m_writeProblem;
    QString m_announcedProblem;
    bool m_wasStale = false;
    bool m_hasAlertedOfOutage = false;
    QDeadlineTimer m_nextOutageAlert;
};

} // namespace headroom
