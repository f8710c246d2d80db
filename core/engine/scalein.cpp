#include "core/engine/scalein.h"

#include "core/engine/measure.h"
#include "core/engine/ranking.h"
#include "core/engine/safeguards.h"

#include <algorithm>

namespace headroom {
namespace {

std::optional<Duration> defaultDrainDeadline(RunBy runBy)
{
    if (runBy == RunBy::Headroom) {
        return std::nullopt;
    }
    return runBy == RunBy::TencentEmr ? 60s : 3600s;
}

/// The highest leaves first.
NodeRanking<std::pair<int, Instant>> removalOrder(std::span<const Node* const> nodes, ScaleInOrder order)
{
    NodeRanking<std::pair<int, Instant>> ranking(nodes.size());
    for (const Node* node : nodes) {
        const int busyness
            = order == ScaleInOrder::IdleFirst ? node->work.containers.value_or(std::numeric_limits<int>::max()) : 0;
        ranking.add({-busyness, node->started.value_or(Instant::min())}, *node);
    }
    return ranking;
}

struct PoolMembers {
    int staying = 0;
    int scheduled = 0; ///< Of those, as are the rest.
    std::vector<const Node*> candidates;
};

PoolMembers poolMembersOf(const RulesPolicy& policy, const Observation& seen)
{
    PoolMembers members;
    members.candidates.reserve(seen.nodes.size());
    for (const Node& node : seen.nodes) {
        if (node.state != NodeState::Draining && policy.governs(node)) {
            ++members.staying;
            if (node.terminateAt) {
                ++members.scheduled;
            } else {
                members.candidates.push_back(&node);
            }
        }
    }
    return members;
}

} // namespace

Plan planScaleIn(const RulesPolicy& policy, const Rule& rule, const Observation& seen)
{
    Plan plan{.rule = rule.name, .ruleKey = rule.key()};
    const auto give = [&](Cause cause) { plan.reasons.push_back({rule.name, std::move(cause)}); };

    auto [staying, scheduled, candidates] = poolMembersOf(policy, seen);
    if (staying <= policy.minNodes) {
        give(why::AtMinimum{staying, policy.minNodes});
        return plan;
    }

    const ScaleInOrder order = policy.hasSafeguards() ? policy.scaleInOrder : ScaleInOrder::Newest;
    auto next = removalOrder(candidates, order);
    std::int64_t left = measureOf(rule.amount);
    int spared = 0;
    why::Protected barred{};
    while (!next.isEmpty() && left > 0 && staying > policy.minNodes) {
        const Node& node = *next.take();
        const std::int64_t measure = measureOf(node.size, rule.amount.unit);
        if (policy.hasSafeguards() && node.isProtected) {
            ++barred.nodes;
        } else if (policy.hasSafeguards() && mayHostAppMaster(node)) {
            ++spared;
        } else if (measure <= left || plan.remove.empty()) {
            plan.remove << node.id;
            left -= measure;
            --staying;
        } else {
            left = 0;
        }
    }

    if (plan.remove.empty()) {
        give(why::NothingToRemove{});
    } else {
        give(why::Removing{rule.amount, static_cast<int>(plan.remove.size()), order});
        setDeparture(plan, policy, rule, DrainCause::ScaleIn);
    }
    if (spared > 0) {
        give(why::MastersSpared{spared});
    }
    if (barred.nodes > 0) {
        give(barred);
    }
    if (left > 0 && staying == policy.minNodes) {
        give(why::AtMinimum{staying, policy.minNodes});
    } else if (left > 0 && scheduled > 0) {
        give(why::Scheduled{scheduled});
    }
    return plan;
}

void setDeparture(Plan& plan, const RulesPolicy& policy, const Rule& rule, DrainCause cause)
{
    if (policy.gracefulScaleIn && rule.graceful) {
        plan.departure = {cause, true, rule.drain ? *rule.drain : defaultDrainDeadline(policy.runBy)};
        plan.reasons.push_back({plan.rule, why::Drains{plan.departure.deadline}});
    } else {
        plan.departure = {cause, false, std::nullopt};
        plan.reasons.push_back({plan.rule, why::EndsAtOnce{}});
    }
}

} // namespace headroom
