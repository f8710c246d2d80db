#include "core/control/drive/driveorders.h"

#include "core/engine/safeguards.h"

#include <QSet>

#include <cmath>

namespace headroom {
namespace {

using Aim = DrivenOrder::Aim;

/// Only a clock that was set back keeps an accepted addition open for so long.
constexpr Duration additionLifetime = 2h;

Operation releaseOf(const DrivenOrder& driven, bool drains, std::span<const Node* const> nodes)
{
    Operation release{.order = {.isOfChosenNodes = true,
                                .includeAppMasters = driven.aim == Aim::EndDrain,
                                .drains = drains,
                                .driven = driven}};
    release.nodes.reserve(nodes.size());
    for (const Node* node : nodes) {
        release.nodes.push_back({.node = *node});
    }
    return release;
}

std::vector<const Node*> nodesNamed(const QStringList& ids, const Cluster& listed)
{
    const QSet<QString> named(ids.begin(), ids.end());
    std::vector<const Node*> nodes;
    for (const Node& node : listed.nodes) {
        if (node.isElastic() && named.contains(node.id)) {
            nodes.push_back(&node);
        }
    }
    return nodes;
}

template<typename Why>
const Why* reasonIn(const Plan& plan)
{
    const auto found = std::ranges::find_if(
        plan.reasons, [](const Reason& reason) { return std::holds_alternative<Why>(reason.cause); });
    return found == plan.reasons.end() ? nullptr : &std::get<Why>(found->cause);
}

void orderRemovals(const Plan& plan, const Cluster& listed, std::vector<Operation>& orders)
{
    const Departure& departure = plan.departure;
    const bool neverBooted = reasonIn<why::BootTimedOut>(plan) != nullptr;
    std::vector<const Node*> nodes = nodesNamed(plan.remove, listed);
    const auto mustBeIdle = [&](const Node* node) {
        return neverBooted || (departure.drains && cutsDrainShort(poolOf(listed, *node).exit, departure.deadline));
    };
    const auto others = std::ranges::stable_partition(nodes, mustBeIdle);
    for (const bool onlyIdle : {true, false}) {
        const std::span<const Node* const> part
            = onlyIdle ? std::span(nodes.begin(), others.begin()) : std::span(others.begin(), others.end());
        if (!part.empty()) {
            orders.push_back(releaseOf({.aim = departure.cause == DrainCause::ScaleIn ? Aim::ScaleIn : Aim::Termination,
                                        .rule = plan.rule,
                                        .ruleKey = plan.ruleKey,
                                        .deadline = departure.deadline,
                                        .onlyIdle = onlyIdle},
                                       departure.drains, part));
        }
    }
}

bool hasSentNothing(const Operation& release)
{
    return std::ranges::all_of(release.nodes, [&](const OperationNode& item) {
        const bool isUnbegun = item.stage <= OperationNode::Stage::Held || !release.order.drains;
        return item.isSettled() || (isUnbegun && item.sending.tries == 0);
    });
}

} // namespace

CapDenial keepWithinCap(Plan& plan, const Policy& policy, const DriveView& view, std::optional<double> spendingCap)
{
    CapDenial denial = CapDenial::None;
    if (!spendingCap) {
        return denial;
    }
    std::erase_if(plan.reasons, [&](const Reason& reason) {
        const auto* soldOut = std::get_if<why::SoldOut>(&reason.cause);
        if (soldOut == nullptr || std::ranges::count(view.unaffordable, Offer{soldOut->type, soldOut->market}) == 0) {
            return false;
        }
        const bool isPriced = view.spending && highestPrice(policy, view.cluster, soldOut->type, soldOut->market);
        denial = std::max(denial, isPriced ? CapDenial::NoRoom : CapDenial::PriceUnknown);
        return true;
    });
    // Each purchase fits by itself, since the view's stock says so.
    double room = *spendingCap - view.spending.value_or(*spendingCap) + 1e-9;
    for (Purchase& purchase : plan.add) {
        const double price = highestPrice(policy, view.cluster, purchase.spec.type, purchase.market).value_or(room + 1);
        if (price * purchase.count > room) {
            purchase.count = std::max(static_cast<int>(std::floor(room / price)), 0);
            denial = std::max(denial, CapDenial::NoRoom);
        }
        room -= price * purchase.count;
    }
    std::erase_if(plan.add, [](const Purchase& purchase) { return purchase.count == 0; });
    return denial;
}

std::vector<Operation> ordersFor(const Plan& plan, const Policy& policy, const Cluster& listed)
{
    std::vector<Operation> orders;
    orderRemovals(plan, listed, orders);
    DrivenOrder growth{
        .aim = Aim::TakeBack, .rule = plan.rule, .ruleKey = plan.ruleKey, .terminateAt = plan.terminateAt};
    if (const std::vector<const Node*> nodes = nodesNamed(plan.takeBack, listed); !nodes.empty()) {
        orders.push_back(releaseOf(growth, true, nodes));
    }
    const auto* supplementing = reasonIn<why::Supplementing>(plan);
    growth.aim = Aim::ScaleOut;
    growth.attempt = supplementing ? supplementing->attempt : 0;
    for (const Purchase& purchase : plan.add) {
        const auto [pool, offer] = sellerOf(policy, listed, purchase.spec.type, purchase.market, purchase.pool);
        if (pool != nullptr && purchase.role == Role::Task) {
            growth.replacesSpot = purchase.replacesSpot;
            orders.push_back({.order = {.kind = Order::Kind::Add,
                                        .pool = pool->id,
                                        .offer = offer,
                                        .count = purchase.count,
                                        .driven = growth}});
        }
    }
    return orders;
}

std::vector<Operation> ordersForDrains(const Ledger& ledger, const Cluster& listed,
                                       std::span<const Operation> operations, Instant now)
{
    std::vector<const Node*> overdue;
    std::vector<const Node*> abandoned;
    for (const KnownNode& known : ledger.nodes) {
        const Node* node = known.driven ? findNode(listed.nodes, known.origin.node) : nullptr;
        if (node == nullptr || node->state != NodeState::Draining) {
            continue;
        }
        const auto release = std::ranges::find(operations, known.release, &Operation::id);
        const std::optional<Duration> deadline = known.driven->deadline;
        if (known.sparedUntil) {
            if (std::max(*known.sparedUntil, known.releaseOpenAt + 5min) <= now) {
                abandoned.push_back(node);
            }
        } else if (deadline && known.leavingSince + *deadline <= now && node->work.containers > 0
                   && poolOf(listed, *node).exit.canEndAtOnce && release != operations.end() && release->order.drains
                   && !release->order.takesBack() && !release->isStopping) {
            overdue.push_back(node);
        }
    }
    std::vector<Operation> orders;
    if (!overdue.empty()) {
        orders.push_back(releaseOf({.aim = Aim::EndDrain}, false, overdue));
    }
    if (!abandoned.empty()) {
        orders.push_back(releaseOf({.aim = Aim::Termination}, true, abandoned));
    }
    return orders;
}

std::vector<std::int64_t> ordersToStop(std::span<const Operation> operations, const Cluster& listed,
                                       const DriveControls& controls, Instant now)
{
    const bool isPaused = now < controls.pausedUntil;
    const bool isHeld = now < controls.heldUntil;
    std::vector<std::int64_t> ids;
    for (const Operation& operation : operations) {
        const Order& order = operation.order;
        if (!order.driven || operation.ended || operation.isStopping || order.takesBack()) {
            continue;
        }
        const Duration age = std::chrono::abs(now - operation.confirmed);
        const bool isUnwanted = isPaused || age > unsentOrderLifetime;
        const auto canReturn = [&](const OperationNode& item) { return poolOf(listed, item.node).exit.canCancelDrain; };
        bool stops = operation.sending.accepted ? age > additionLifetime : isUnwanted;
        if (order.kind == Order::Kind::Release) {
            const bool endsStuckBoot = !order.drains && order.driven->onlyIdle;
            stops = hasSentNothing(operation)
                      ? isUnwanted || (isHeld && !endsStuckBoot)
                      : isHeld && order.drains && std::ranges::all_of(operation.nodes, canReturn);
        }
        if (stops) {
            ids.push_back(operation.id);
        }
    }
    return ids;
}

} // namespace headroom
