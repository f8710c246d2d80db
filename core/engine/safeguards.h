#pragma once

#include "core/domain/plan.h"
#include "core/engine/observation.h"

#include <functional>

// What Headroom adds when it runs a policy itself. Each test is one small function; its caller gives the reason.

namespace headroom {

inline constexpr Duration shuffleLifetime = 30min;
inline constexpr Duration longDrain = 1h;
/// A scheduler needs some seconds to fill a node that has just come free.
inline constexpr Duration placementGrace = 1min;

/// An application master that cannot be seen counts as present.
[[nodiscard]] inline bool mayHostAppMaster(const Node& node)
{
    return node.work.appMaster.value_or(true);
}

/// Whether ending the node now would end nothing: no container, none hidden, and no shuffle data that may be read.
[[nodiscard]] bool isDrained(const Node& node, Instant now);

/// The same for a node that is still in service.
[[nodiscard]] bool isIdle(const Node& node, Instant now);

/// A dying feed looks like an idle cluster, so a window with under half of its usual samples removes nothing.
[[nodiscard]] std::optional<why::ThinData> thinData(const MetricKey& metric, std::int64_t samples, Duration period,
                                                    Duration sampleInterval);

/// Set if work has been waiting beside an empty node as large as each that `plan` buys.
[[nodiscard]] std::optional<why::GrowthWouldNotHelp> uselessGrowth(const Plan& plan, const Observation& seen,
                                                                   Instant now);
/// The same for some purchases, counting only the nodes that `serves` the same work.
[[nodiscard]] std::optional<why::GrowthWouldNotHelp> uselessGrowth(std::span<const Purchase> add,
                                                                   const std::function<bool(const Node&)>& serves,
                                                                   const Observation& seen, Instant now);

} // namespace headroom
