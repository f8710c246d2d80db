#pragma once

#include "core/domain/cluster.h"

namespace headroom {

/// What YARN's containers take, or would. Where YARN places by memory alone, it has no cores.
struct Demand {
    Resources running;
    Resources waiting;
};

/// Where the two cannot be told apart, all of it is the executors'.
struct SplitDemand {
    Demand masters;
    Demand executors;
    int nodesWithUnseenMasters = 0; ///< What their masters take is counted under executors.
};

/// The cluster as the engine sees it for one decision. It borrows, so making one costs nothing.
struct Observation {
    std::span<const Node> nodes;
    std::span<const NodeType> nodeTypes;
    std::optional<Instant> waitingSince; ///< When the oldest waiting container was submitted, if that is known.
    bool isSteady = false; ///< No node is booting, draining or due to be terminated, so none need be looked at.

    // For a managed policy.
    std::span<const Pool> pools;
    std::optional<int> hdfsReplication;
    std::optional<SplitDemand> demand; ///< Absent if it could not be seen, as is the next.

    // For a capacity policy.
    std::optional<std::span<const PendingTasks>> pendingTasks;

    bool holdsScaleIn = false; ///< A scale-in rule is held up, as by a cooldown.
};

[[nodiscard]] inline Observation observe(const Cluster& cluster)
{
    return {.nodes = cluster.nodes,
            .nodeTypes = cluster.nodeTypes,
            .pools = cluster.pools,
            .hdfsReplication = cluster.hdfsReplication,
            .pendingTasks = cluster.pendingTasks};
}

} // namespace headroom
