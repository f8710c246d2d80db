#pragma once

#include "core/domain/connection.h"
#include "core/domain/policy.h"

namespace headroom {

/// Where a cluster's load comes from.
enum class LoadFeed {
    Yarn,
    Provider, ///< ECS's own tasks.
    Listing, ///< Only what the `list` command prints.
    Unseen, ///< Nothing shows what runs on a node.
};

[[nodiscard]] LoadFeed loadFeedOf(const Connection& connection);

/// Why Headroom cannot run the policy on this cluster, and what to do about it; empty if it can.
[[nodiscard]] QString obstacleToDriving(const Policy& policy, const Cluster& cluster, LoadFeed feed);

/// The part of that which can change while it runs: another autoscaler is on.
[[nodiscard]] QString rivalOf(const Policy& policy, const Cluster& cluster);

/// What the provider keeps the policy from doing, a sentence or two each.
[[nodiscard]] QStringList caveatsOfDriving(const Policy& policy, const Cluster& cluster);

} // namespace headroom
