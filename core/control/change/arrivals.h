#pragma once

#include "core/control/change/round.h"

// Which addition has brought which node. No provider says so, and so it is told from when a node is first listed.

namespace headroom {

/// For nodes to show up in a listing, from the end of a request whose outcome is unknown.
inline constexpr Duration showingTime = 90s;

/// Credits each new node to one open addition at most, and notes which have become ready.
void followArrivals(Round& round);

/// Lets open additions take a name for new once a release has seen its machine go.
void freeReleasedNames(Round& round);

// In these two, a fleet's nodes count by their units of capacity, as its order does.
[[nodiscard]] int countArrived(const Operation& addition, const Cluster& cluster);
[[nodiscard]] int countReady(const Operation& addition, const Cluster& cluster);

/// The addition sends nothing more, and only waits for the nodes that have come to be ready. If it had sent anything,
/// the others stay in doubt.
void stopAsking(Operation& addition, const QString& problem);

} // namespace headroom
