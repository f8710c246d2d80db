#pragma once

#include "core/domain/report.h"
#include "core/engine/policyengine.h"
#include "core/simulation/fleet.h"

namespace headroom {

/// Whether a decision that changes nothing is still worth a line of the log for this reason.
[[nodiscard]] bool deservesALine(const Reason& reason);

/// Runs a policy on live samples and changes nothing. Its plans go to an imaginary pool that starts as the real one,
/// so that limits and cooldowns hold as they would; the metrics stay those of the real cluster. The other kinds of
/// policy look at what runs on each node, so they plan on the real nodes at every reading.
class Shadow {
public:
    /// `check` must have found no error in `policy` on `cluster`. It starts at the cluster's time.
    Shadow(const Policy& policy, const Cluster& cluster, Duration sampleInterval);

    /// Returns what the policy would have done up to the sample's time, and each new cause that held a due rule up.
    [[nodiscard]] std::vector<Activity> take(const LoadSample& sample);
    /// The same for a policy of any kind. One that repeats its plan of the reading before adds no line.
    [[nodiscard]] std::vector<Activity> take(const Report& report);

private:
    void decide(Instant now, std::vector<Activity>& log);
    void noteRule(const QString& rule, const Plan& plan, Instant now, std::vector<Activity>& log);

    PolicyEngine m_engine;
    QTimeZone m_zone;
    PolicyState m_state;
    Fleet m_fleet;
    Instant m_now;
    Instant m_nextCall;
    std::shared_ptr<const QStringList> m_names;
    std::vector<qsizetype> m_places; ///< Of the engine's metrics among the names; -1 for one that is not there.
    QHash<QString, std::size_t> m_lastObstacles; ///< By rule, the kind of cause that was last logged.
    std::pair<qsizetype, qsizetype> m_lastChange; ///< The nodes that the last reading would add and remove.
};

} // namespace headroom
