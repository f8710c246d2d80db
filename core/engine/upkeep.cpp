#include "core/engine/upkeep.h"

#include "core/engine/safeguards.h"
#include "core/engine/scalein.h"

#include <algorithm>

namespace headroom {
namespace {

constexpr Duration heldNodesRecheckInterval = 30s;

/// A node can outlive the rule that added it, and then leaves as a rule with no settings would have it.
Rule ruleThatAdded(const RulesPolicy& policy, const Node& node)
{
    const auto found = std::ranges::find(policy.rules, node.addedBy, &Rule::key);
    return found == policy.rules.end() ? Rule{.name = node.addedBy} : *found;
}

Plan releaseUnbooted(const RulesPolicy& policy, std::span<const Node* const> nodes)
{
    const Rule rule = ruleThatAdded(policy, *nodes.front());
    Plan plan{.rule = rule.name, .ruleKey = rule.key(), .departure = {DrainCause::Termination, false, std::nullopt}};
    for (const Node* node : nodes) {
        plan.remove << node->id;
    }
    plan.reasons.push_back({rule.name, why::BootTimedOut{static_cast<int>(nodes.size()), policy.bootTimeout}});
    return plan;
}

Plan terminate(const RulesPolicy& policy, std::span<const Node* const> due)
{
    const auto mayLeave = [&](const Node* node) { return !policy.hasSafeguards() || !mayHostAppMaster(*node); };
    const auto firstToLeave = std::ranges::find_if(due, mayLeave);
    const Node& first = firstToLeave == due.end() ? *due.front() : **firstToLeave;
    const Rule rule = ruleThatAdded(policy, first);

    Plan plan{.rule = rule.name, .ruleKey = rule.key()};
    for (const Node* node : due) {
        if (node->addedBy == first.addedBy) {
            (mayLeave(node) ? plan.remove : plan.held) << node->id;
        }
    }
    plan.reasons.push_back({rule.name, why::TerminationDue{static_cast<int>(plan.remove.size() + plan.held.size())}});
    if (!plan.remove.empty()) {
        setDeparture(plan, policy, rule, DrainCause::Termination);
    }
    if (!plan.held.empty()) {
        plan.reasons.push_back({rule.name, why::MastersHeld{static_cast<int>(plan.held.size())}});
    }
    return plan;
}

} // namespace

PoolSurvey surveyPool(const RulesPolicy& policy, const EngineState& state, const Observation& seen, Instant now)
{
    PoolSurvey survey;
    const auto hasCome = [&](Instant deadline) {
        if (deadline > now) {
            survey.nextDeadline = std::min(survey.nextDeadline, deadline);
        }
        return deadline <= now;
    };
    const bool guarded = policy.hasSafeguards();
    forEachUnsettled(seen, [&](const Node& node) {
        if (!policy.governs(node)) {
            return;
        }
        if (node.state == NodeState::Draining) {
            survey.drainingForScaleIn += static_cast<int>(node.drainCause == DrainCause::ScaleIn);
            const Instant reportAt = guarded && node.drainingSince ? *node.drainingSince + longDrain : never;
            survey.longDrains += static_cast<int>(hasCome(reportAt) && reportAt > state.drainsReportedUntil);
            return;
        }
        if (node.state == NodeState::Booting) {
            if (!guarded || !node.started || !hasCome(*node.started + policy.bootTimeout)) {
                ++survey.booting;
            } else if (!node.isProtected) {
                survey.bootTimedOut.push_back(&node);
            }
        }
        if (node.terminateAt && hasCome(*node.terminateAt)
            && (*node.terminateAt > state.terminationsSeenUntil || now >= state.heldNodesRecheck)) {
            survey.terminationDue.push_back(&node);
        }
    });
    return survey;
}

Plan planUpkeep(const RulesPolicy& policy, EngineState& state, const PoolSurvey& survey, Instant now)
{
    if (!survey.bootTimedOut.empty()) {
        return releaseUnbooted(policy, survey.bootTimedOut);
    }
    Plan plan = survey.terminationDue.empty() ? Plan{} : terminate(policy, survey.terminationDue);
    if (plan.changesSomething()) {
        return plan; // Whatever else is due comes up in the next decision, at this same instant.
    }
    // Held nodes are looked at on a clock of their own, so that how often the engine is called changes nothing.
    state.terminationsSeenUntil = now;
    if (now >= state.heldNodesRecheck) {
        state.heldNodesRecheck = never;
    }
    if (!plan.held.empty()) {
        state.heldNodesRecheck = std::min(state.heldNodesRecheck, now + heldNodesRecheckInterval);
    }
    return plan;
}

} // namespace headroom
