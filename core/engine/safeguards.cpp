#include "core/engine/safeguards.h"

#include <algorithm>

namespace headroom {

bool isIdle(const Node& node, Instant now)
{
    const NodeWork& work = node.work;
    return work.containers == 0 && work.appMaster != true && !work.mayHoldShuffle
        && (!work.shuffleWritten || *work.shuffleWritten + shuffleLifetime <= now);
}

bool isDrained(const Node& node, Instant now)
{
    return isIdle(node, now) && !node.work.isInYarn;
}

std::optional<why::ThinData> thinData(const MetricKey& metric, std::int64_t samples, Duration period,
                                      Duration sampleInterval)
{
    if (2 * samples * sampleInterval >= period) {
        return std::nullopt;
    }
    return why::ThinData{metric, static_cast<int>(samples), static_cast<int>(period / sampleInterval)};
}

std::optional<why::GrowthWouldNotHelp> uselessGrowth(const Plan& plan, const Observation& seen, Instant now)
{
    return uselessGrowth(plan.add, [&](const Node& node) { return node.label == plan.label; }, seen, now);
}

std::optional<why::GrowthWouldNotHelp> uselessGrowth(std::span<const Purchase> add,
                                                     const std::function<bool(const Node&)>& serves,
                                                     const Observation& seen, Instant now)
{
    if (add.empty() || !seen.waitingSince || now - *seen.waitingSince < placementGrace) {
        return std::nullopt;
    }
    const auto emptyNodes = std::ranges::count_if(seen.nodes, [&](const Node& node) {
        return node.state == NodeState::Ready && node.work.containers == 0 && node.role != Role::Primary && serves(node)
            && std::ranges::all_of(add, [&](const Purchase& purchase) {
                   return node.size.holds(findType(seen.nodeTypes, purchase.spec.type)->size);
               });
    });
    if (emptyNodes == 0) {
        return std::nullopt;
    }
    return why::GrowthWouldNotHelp{static_cast<int>(emptyNodes), now - *seen.waitingSince};
}

} // namespace headroom
