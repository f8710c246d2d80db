#include "core/control/drive/driveview.h"

#include "core/domain/limits.h"
#include "core/engine/boottimeout.h"
#include "core/engine/safeguards.h"

#include <QHash>

#include <cmath>
#include <map>

namespace headroom {
namespace {

class Viewer {
public:
    Viewer(const Policy& policy, Cluster listed, const Ledger& ledger, const DriveLimits& limits, Instant now)
        : m_policy(policy)
        , m_ledger(ledger)
        , m_limits(limits)
        , m_now(now)
        , m_view{std::move(listed)}
        , m_cluster(m_view.cluster)
    {
        m_cluster.time = now;
    }

    DriveView run(std::span<const Operation> operations)
    {
        QHash<QString, const KnownNode*> known;
        for (const KnownNode& node : m_ledger.nodes) {
            known.insert(node.origin.node, &node);
        }
        for (Node& node : m_cluster.nodes) {
            if (const KnownNode* entry = known.value(node.id)) {
                applyLedger(node, *entry);
                applyOrders(node, *entry, operations);
            }
            node.isProtected = node.isProtected || !node.isElastic();
        }
        addAbsentNodes();
        sumSpending();
        limitStock();
        return std::move(m_view);
    }

private:
    void applyLedger(Node& node, const KnownNode& known)
    {
        node.addedBy = known.origin.rule;
        node.terminateAt = known.origin.terminateAt;
        node.started = known.started;
        node.drainingSince.reset(); // The ledger reports long drains.
        node.drainCause = DrainCause::Release;
        // YARN can still have a new node's name as decommissioned.
        if (!known.hasJoined && (known.release == 0 || node.state != NodeState::Draining)) {
            node.state = NodeState::Booting;
        }
        // It may be at work under a name that YARN does not know it by.
        const bool mayHaveStarted = !known.hasJoined && !isIdle(node, m_now);
        const bool isSpared = known.sparedUntil > m_now || mayHaveStarted;
        const bool hasTimedOut = bootDeadline(node, bootTimeoutOf(m_policy)) <= m_now;
        node.isProtected = node.isProtected || isSpared || m_limits.lacksData || (m_limits.isHeld && !hasTimedOut);
        if (node.isProtected && node.terminateAt) {
            node.terminateAt = std::max(*node.terminateAt, m_now + 1min);
        }
    }

    void applyOrders(Node& node, const KnownNode& known, std::span<const Operation> operations) const
    {
        using enum OperationNode::Stage;
        const auto release = std::ranges::find(operations, known.release, &Operation::id);
        if (release == operations.end()) {
            return;
        }
        const auto item = std::ranges::find(release->nodes, node.id, [](const auto& one) { return one.node.id; });
        if (item == release->nodes.end() || item->isSettled()) {
            return;
        }
        const Order& order = release->order;
        if (order.takesBack() && item->stage != Terminating) {
            node.state = known.hasJoined ? NodeState::Ready : NodeState::Booting;
            node.isProtected = true;
            node.terminateAt = node.terminateAt ? std::max(node.terminateAt, {m_now + 1min}) : node.terminateAt;
            return;
        }
        node.state = NodeState::Draining;
        if (order.driven && order.driven->aim == DrivenOrder::Aim::ScaleIn && order.drains && !release->isStopping
            && known.hasJoined && poolOf(m_cluster, node).exit.canCancelDrain
            && (item->stage == Waiting || item->stage == Draining)) {
            node.drainCause = DrainCause::ScaleIn;
        }
    }

    /// Nodes that no listing has. Those that `comeSoon` boot; the rest only count against the limits.
    void addAbsent(int count, const QString& pool, const Offer& offer, bool comeSoon)
    {
        const NodeType* type = findType(m_cluster.nodeTypes, offer.type);
        type = type != nullptr || m_cluster.nodeTypes.empty() ? type : &m_cluster.nodeTypes.front();
        const Node node{.state = comeSoon ? NodeState::Booting : NodeState::Draining,
                        .market = offer.market.value_or(Market::OnDemand),
                        .elastic = true,
                        .isProtected = true,
                        .drainCause = DrainCause::Release,
                        .started = m_now,
                        .pool = pool,
                        .type = type ? type->name : offer.type,
                        .size = type ? type->size : Resources()};
        m_cluster.nodes.insert(m_cluster.nodes.end(), static_cast<std::size_t>(std::max(count, 0)), node);
    }

    void addAbsentNodes()
    {
        std::map<QString, int> countedIn;
        for (const KnownNode& known : m_ledger.nodes) {
            // Where the pool's size has been lowered for a node, that size no longer misses it.
            if (known.missingSince) {
                addAbsent(1, known.pool, {known.type, known.market}, false);
                countedIn[known.pool] += static_cast<int>(known.release == 0);
            }
        }
        for (const Expected& expected : m_ledger.expected) {
            if (expected.phase != Expected::Phase::Excused) {
                addAbsent(expected.count, expected.pool, expected.offer, expected.phase == Expected::Phase::Awaited);
                countedIn[expected.pool] += expected.isInSize ? expected.count : 0;
            }
        }
        // The provider goes on trying to reach the size that was asked of it.
        for (const SizedPool& size : m_ledger.sizedPools) {
            const auto pool = std::ranges::find(m_cluster.pools, size.pool, &Pool::id);
            if (size.shortSince && pool != m_cluster.pools.end() && !pool->offers.empty()) {
                addAbsent(size.missing - countedIn[size.pool], size.pool, pool->offers.front(),
                          m_now - *size.shortSince < bootTimeoutOf(m_policy));
            }
        }
    }

    void sumSpending()
    {
        m_view.spending = 0;
        for (const Node& node : m_cluster.nodes) {
            if (isCounted(m_policy, node)) {
                const std::optional<double> price
                    = std::max(node.price, highestPrice(m_policy, m_cluster, node.type, node.market));
                if (!price) {
                    m_view.spending.reset();
                    return;
                }
                *m_view.spending += *price;
            }
        }
    }

    void limitStock()
    {
        const double room = m_view.spending ? m_limits.spendingCap.value_or(0) - *m_view.spending : -1;
        for (NodeType& type : m_cluster.nodeTypes) {
            for (const Market market : {Market::OnDemand, Market::Spot}) {
                const auto [pool, offer] = sellerOf(m_policy, m_cluster, type.name, market);
                std::optional<int>& stock = type.stock[market];
                stock = pool ? stock : 0;
                for (const SoldOutOffer& refused : m_ledger.soldOut) {
                    if (refused.offer.type == offer.type && refused.offer.market == offer.market) {
                        stock = std::min(stock.value_or(refused.left), refused.left);
                    }
                }
                if (m_limits.spendingCap) {
                    limitToCap(type, market, room);
                }
            }
        }
        for (Node& node : m_limits.spendingCap&& room < 0 ? m_cluster.nodes : std::span<Node>()) {
            node.drainCause = DrainCause::Release; // Taking it back would be growth.
        }
    }

    void limitToCap(NodeType& type, Market market, double room)
    {
        const std::optional<double> price = highestPrice(m_policy, m_cluster, type.name, market);
        const double most = price && room >= 0 ? std::floor((room + 1e-9) / std::max(*price, 1e-9)) : 0;
        if (most < type.stock[market].value_or(limits::nodes.most)) {
            type.stock[market] = static_cast<int>(most);
            m_view.unaffordable.push_back({type.name, market});
        }
    }

    const Policy& m_policy;
    const Ledger& m_ledger;
    const DriveLimits& m_limits;
    Instant m_now;
    DriveView m_view;
    Cluster& m_cluster;
};

} // namespace

DriveView viewOf(const Policy& policy, Cluster listed, const Ledger& ledger, std::span<const Operation> operations,
                 const DriveLimits& limits, Instant now)
{
    return Viewer(policy, std::move(listed), ledger, limits, now).run(operations);
}

std::pair<const Pool*, Offer> sellerOf(const Policy& policy, const Cluster& cluster, const QString& type, Market market,
                                       const QString& preferredPool)
{
    std::pair<const Pool*, Offer> seller;
    for (const Pool& pool : cluster.pools) {
        // An ECS group has one way to launch, in whatever market that is.
        const bool launchesOneWay = kindOf(policy) == PolicyKind::Capacity && pool.offers.size() == 1;
        const auto offer = std::ranges::find_if(pool.offers, [&](const Offer& one) {
            return (one.type.isEmpty() || one.type == type)
                && (launchesOneWay || one.market.value_or(market) == market);
        });
        if (offer != pool.offers.end() && isScaled(policy, pool)
            && (seller.first == nullptr || pool.id == preferredPool)) {
            seller = {&pool, *offer};
        }
    }
    return seller;
}

std::optional<double> highestPrice(const Policy& policy, const Cluster& cluster, const QString& type, Market market)
{
    const NodeType* listed = findType(cluster.nodeTypes, type);
    std::optional<double> price;
    if (listed) {
        price = listed->price[market];
    }
    const auto* rules = std::get_if<RulesPolicy>(&policy);
    for (const Spec& spec : rules ? rules->supply().specs : std::span<const Spec>()) {
        price = spec.type == type ? std::max(price, spec.price[market]) : price;
    }
    return price;
}

} // namespace headroom
