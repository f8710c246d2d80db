#pragma once

#include "core/domain/driving.h"
#include "core/domain/policy.h"

#include <QTimer>

#include <tl/expected.hpp>

namespace headroom {

/// A cluster's driver as another process finds it.
struct DriveSighting {
    QString holder; ///< The process that drives; empty if none does.
    DriveStatus status;
    DriveControls controls;

    [[nodiscard]] bool isRunning() const { return !holder.isEmpty(); }
    /// It ended without being asked to, and no one has taken note.
    [[nodiscard]] bool hasDied() const
    {
        return !isRunning() && !status.hasRetired && status.updated > controls.deathNotedAt;
    }
    /// Those of a running driver, less a pause that someone has ended since it last reported.
    [[nodiscard]] std::vector<Stall> stalls(Instant now) const;
    /// What a person should know before the outlook, a line each: a pause or a hold, and a trouble too new to be a
    /// stall.
    [[nodiscard]] QStringList cautions(Instant now) const;
    bool operator==(const DriveSighting&) const = default;
};

/// It blocks.
[[nodiscard]] DriveSighting sightDriver(const QString& folder);

/// A warning for the plan of a release; empty unless a driver would undo it.
[[nodiscard]] QString buyBackByDriver(const DriveSighting& driver);

struct DriveOptions {
    std::optional<double> spendingCap;
    QString webhook;
    int metricsPort = 0; ///< On loopback; 0 is none.
};

/// Starts a cluster's driver as a process of its own, watches it and steers it, off the caller's thread.
class DriveRemote final : public QObject {
    Q_OBJECT

public:
    explicit DriveRemote(const QString& folder, QObject* parent = nullptr);
    ~DriveRemote() override;

    [[nodiscard]] const DriveSighting& sighting() const { return m_sighting; }
    [[nodiscard]] bool isStarting() const { return m_startedAt.has_value(); }
    /// Whether it runs the copy of a policy that `start` made, rather than a file of someone's.
    [[nodiscard]] bool runsOwnCopy() const;
    /// As they were last given to `start`.
    [[nodiscard]] DriveOptions lastOptions() const;

    /// The process outlives this one.
    void start(const Policy& policy, const DriveOptions& options);
    /// Replaces the copy, and has the driver take it up.
    void handOver(const Policy& policy);
    void steer(std::function<void(DriveControls&)> change, std::function<void()> done = {});

signals:
    /// Also after the first look.
    void changed();
    void failed(const QString& problem);

private:
    struct Looker;

    [[nodiscard]] QString pathOf(QStringView name) const;
    [[nodiscard]] bool keepCopy(const Policy& policy);
    void launch(const DriveOptions& options);
    void refresh();
    void followStart();

    QString m_folder;
    QTimer m_timer;
    DriveSighting m_sighting;
    std::optional<Instant> m_startedAt;
    bool m_isLooking = false;
    bool m_hasLooked = false;
    std::unique_ptr<Looker> m_looker;
};

/// Why the policy cannot be driven on this connection, and else how a live run differs from its preview.
struct DriveBriefing {
    QString obstacle;
    QString scope; ///< What the policy finds there.
    QStringList caveats;
};
[[nodiscard]] DriveBriefing briefingFor(const QString& folder, const Policy& policy, const Cluster& cluster);

} // namespace headroom
