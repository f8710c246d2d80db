#include "core/control/drive/ledger.h"
#include "core/domain/firstfew.h"
#include "core/domain/operationwords.h"
#include "core/domain/words.h"
#include "core/engine/safeguards.h"

#include <QHash>

namespace headroom {
namespace {

using Stage = OperationNode::Stage;
using Remark = OperationNode::Remark;

/// A listing can lag a change, or leave a node out once.
constexpr Duration listingLag = 45s;
/// For a listing to show what an operation did before it ended.
constexpr Duration aftermath = 5min;
constexpr Duration restAfterFailure = 15min;
constexpr Duration excusedFor = 24h;

class Auditor {
    Q_DECLARE_TR_FUNCTIONS(Auditor)

public:
    Auditor(Ledger& ledger, const Policy& policy, const Cluster& listed, Instant now)
        : m_ledger(ledger)
        , m_policy(policy)
        , m_listed(listed)
        , m_now(now)
        , m_isFirstEver(!ledger.isOpen && ledger.nodes.empty() && ledger.expected.empty())
    {
        for (const Node& node : listed.nodes) {
            if (node.isElastic() && isCounted(policy, node)) {
                m_present.insert(node.id, &node);
            }
        }
    }

    Audit run(std::span<const Operation> operations)
    {
        for (const Operation& operation : operations) {
            expectNodesOf(operation);
            noteSending(operation);
            followRelease(operation);
        }
        if (std::ranges::none_of(operations, [](const Operation& one) {
                return one.order.kind == Order::Kind::Add && !one.sending.accepted;
            })) {
            std::erase_if(m_ledger.soldOut, [&](const SoldOutOffer& offer) { return offer.until < m_now; });
        }
        followSizes(operations);
        followKnownNodes();
        followArrivals();
        m_ledger.openOperations.clear();
        for (const Operation& operation : operations) {
            m_ledger.nextOperation = std::max(m_ledger.nextOperation, operation.id + 1);
            operation.ended ? concludeAddition(operation) : m_ledger.openOperations.push_back(operation.id);
        }
        ageExpectations();
        if (!std::exchange(m_ledger.isOpen, true)) {
            m_audit.surprises.clear();
        }
        return std::move(m_audit);
    }

private:
    void note(const char* code, const QString& text, Activity::Kind kind = Activity::Kind::Note)
    {
        m_audit.events.push_back({{.time = m_now, .kind = kind, .text = text}, code});
    }
    void alert(const char* code, const QString& text) { note(code, text, Activity::Kind::Alert); }

    [[nodiscard]] SizedPool* sized(const QString& pool) const
    {
        const auto found = std::ranges::find(m_ledger.sizedPools, pool, &SizedPool::pool);
        return found == m_ledger.sizedPools.end() ? nullptr : &*found;
    }

    /// Where the provider ends a drain itself, it began by lowering the size.
    [[nodiscard]] int listedIn(const QString& pool) const
    {
        return static_cast<int>(std::ranges::count_if(m_listed.nodes, [&](const Node& node) {
            return node.pool == pool && (node.state != NodeState::Draining || !poolOf(m_listed, node).exit.drainCap);
        }));
    }

    void expectNodesOf(const Operation& operation)
    {
        const Order& order = operation.order;
        const auto pool = std::ranges::find(m_listed.pools, order.pool, &Pool::id);
        if (order.kind != Order::Kind::Add || operation.id < m_ledger.nextOperation
            || (pool != m_listed.pools.end() && !isScaled(m_policy, *pool))) {
            return;
        }
        m_ledger.expected.push_back({operation.id, order.pool, order.offer,
                                     order.count - (m_isFirstEver ? static_cast<int>(operation.nodes.size()) : 0),
                                     order.driven, Expected::Phase::Awaited, m_now});
    }

    void followRelease(const Operation& operation)
    {
        const Order& order = operation.order;
        for (const OperationNode& item :
             order.kind == Order::Kind::Release ? operation.nodes : std::span<const OperationNode>()) {
            const auto known = std::ranges::find(m_ledger.nodes, item.node.id,
                                                 [](const KnownNode& node) { return node.origin.node; });
            if (known == m_ledger.nodes.end() || item.remark == Remark::TakenOver) {
                continue;
            }
            // A settled item is of the past, unless it is news: the name may be another node's by now.
            if (operation.id >= m_ledger.nextOperation || !item.isSettled()) {
                beginLeaving(*known, operation, item);
            }
            if (known->release == operation.id && item.isSettled() && !known->sparedUntil) {
                settle(*known, item);
            }
        }
    }

    void beginLeaving(KnownNode& known, const Operation& release, const OperationNode& item) const
    {
        const std::optional<DrivenOrder>& driven = release.order.driven;
        // One that is back in service begins a new drain.
        if (known.release == 0 || (known.sparedUntil && item.node.state != NodeState::Draining)) {
            known.driven = driven;
            known.hasBegunToLeave = false;
            known.isStallReported = false;
        } else if (!driven) {
            known.driven.reset();
        }
        if (!known.hasBegunToLeave) {
            known.leavingSince = m_now; // A deadline must not count from before the drain.
            known.hasBegunToLeave = item.sending.accepted.has_value();
        }
        if (release.order.takesBack() && release.id >= m_ledger.nextOperation && !driven->ruleKey.isEmpty()) {
            known.origin.rule = driven->ruleKey;
            known.origin.terminateAt = driven->terminateAt;
        }
        known.release = release.id;
        known.releaseOpenAt = m_now;
        known.sparedUntil.reset();
    }

    void settle(KnownNode& known, const OperationNode& item)
    {
        if (item.stage == Stage::Released) {
            known.origin.node.clear(); // No listing has that name, so it is dropped below.
            return;
        }
        const bool wasMeant = item.remark == Remark::TakenBack || item.remark == Remark::GotWork;
        known.sparedUntil = m_now + (item.stage == Stage::Kept && wasMeant ? Duration() : restAfterFailure);
        if (item.stage == Stage::Failed) {
            // Whoever ordered it, a node that is left draining would be billed for ever.
            known.driven = known.driven.value_or(DrivenOrder{.aim = DrivenOrder::Aim::Termination});
            alert("release_failed", tr("%1 was not released: %2").arg(item.node.id, OperationWords::status(item)));
        }
    }

    void followSizes(std::span<const Operation> operations)
    {
        for (const Pool& pool : m_listed.pools) {
            const int requested = pool.offers.size() == 1 ? pool.offers.front().requested : 0;
            SizedPool* size = sized(pool.id);
            if (!isScaled(m_policy, pool) || (size == nullptr && requested == 0)) {
                continue;
            }
            size = size ? size : &m_ledger.sizedPools.emplace_back(SizedPool{pool.id});
            if (std::ranges::any_of(operations, [&](const Operation& one) { return mayResize(one, pool); })) {
                size->orderedAt = m_now;
            }
            const int before = std::exchange(size->requested, requested);
            if (before != requested && m_now - size->orderedAt > aftermath) {
                m_audit.surprises << tr("The size asked of “%1” went from %2 to %3.")
                                         .arg(pool.name, Words::count(before), Words::count(requested));
            }
            int rise = requested - before - m_newlyInSize[pool.id];
            for (Expected& one : m_ledger.expected) {
                if (one.pool == pool.id && !one.isInSize && one.count <= rise) {
                    one.isInSize = true;
                    rise -= one.count;
                }
            }
            size->missing = requested - listedIn(pool.id);
            size->shortSince
                = size->missing > 0 ? std::optional(size->shortSince.value_or(m_now)) : std::optional<Instant>();
        }
    }

    static bool mayResize(const Operation& operation, const Pool& pool)
    {
        return operation.order.pool == pool.id || std::ranges::any_of(operation.nodes, [&](const OperationNode& item) {
                   return item.node.pool == pool.id;
               });
    }

    void followKnownNodes()
    {
        QStringList reclaimed;
        QStringList lost;
        QStringList vanished;
        std::erase_if(m_ledger.nodes, [&](KnownNode& known) {
            if (const Node* node = m_present.take(known.origin.node)) {
                followPresent(known, *node);
                return false;
            }
            if (known.origin.node.isEmpty() || !m_ledger.isOpen) {
                return true;
            }
            known.missingSince = known.missingSince.value_or(m_now);
            const bool isGone = m_now - *known.missingSince >= listingLag;
            if (!isGone || known.release != 0) {
                return isGone;
            }
            QStringList& unreclaimed = !known.hasJoined || sized(known.pool) != nullptr ? lost : vanished;
            (known.market == Market::Spot ? reclaimed : unreclaimed) << known.origin.node;
            return true;
        });
        if (!reclaimed.isEmpty()) {
            note("reclaimed", tr("The provider reclaimed spot capacity: %1.").arg(firstFewOf(reclaimed)));
        }
        if (!lost.isEmpty()) {
            note("node_lost", tr("The provider ended %1.").arg(firstFewOf(lost)));
        }
        if (!vanished.isEmpty()) {
            m_audit.surprises << tr("Gone without an order from here: %1.").arg(firstFewOf(vanished));
        }
    }

    void followPresent(KnownNode& known, const Node& node)
    {
        known.missingSince.reset();
        if (node.marketIsKnown) {
            known.type = node.type;
            known.market = node.market;
        }
        known.hasJoined = known.hasJoined || (node.state == NodeState::Ready && node.work.containers);
        if (known.release != 0 && node.state != NodeState::Draining && m_now - known.releaseOpenAt > aftermath) {
            known.release = 0;
            known.driven.reset();
        }
        if (known.release == 0 && known.sparedUntil <= m_now) {
            known.sparedUntil.reset();
        }
        if (!known.hasJoined && known.release == 0 && !isIdle(node, m_now)
            && known.started <= m_now - bootTimeoutOf(m_policy) && !std::exchange(known.isStallReported, true)) {
            alert("fell_short", tr("%1 has not been seen to join in %2. It may be at work under another name, so it is "
                                   "kept, and billed.")
                                    .arg(node.id, Words::duration(bootTimeoutOf(m_policy))));
        }
        const bool isLeaving = known.driven && known.releaseOpenAt == m_now && !known.sparedUntil;
        if (isLeaving && m_now - known.leavingSince >= longDrain && !std::exchange(known.isStallReported, true)) {
            alert("drain_stalled", tr("%1 has been draining for over %2, and is billed meanwhile. On it: %3.")
                                       .arg(node.id, Words::duration(longDrain), Words::work(node.work)));
        }
    }

    [[nodiscard]] Expected* expectationOf(const Node& node) const
    {
        Expected* best = nullptr;
        for (Expected& one : m_ledger.expected) {
            const bool fits = one.count > 0 && (one.wasSent || one.isInSize || sized(one.pool) == nullptr)
                           && (one.pool == node.pool || node.pool.isEmpty())
                           && (!node.marketIsKnown
                               || ((one.offer.type.isEmpty() || one.offer.type == node.type)
                                   && one.offer.market.value_or(node.market) == node.market));
            // The order that is still awaited is the likeliest to have brought it.
            best = fits && (best == nullptr || one.phase < best->phase) ? &one : best;
        }
        return best;
    }

    void enrol(const Node& node, const std::optional<DrivenOrder>& driven, bool isNew)
    {
        const bool isBooting = isNew || node.state == NodeState::Booting;
        const DrivenOrder order = driven.value_or(
            DrivenOrder{.ruleKey = node.addedBy, .terminateAt = node.terminateAt, .replacesSpot = node.replacesSpot});
        m_ledger.nodes.push_back({.origin = {node.id, order.ruleKey, order.terminateAt, order.replacesSpot},
                                  .pool = node.pool,
                                  .type = node.type,
                                  .market = node.market,
                                  .started = isBooting ? m_now : node.started,
                                  .hasJoined = !isBooting || (node.state == NodeState::Ready && node.work.containers)});
    }

    void followArrivals()
    {
        std::vector<const Node*> strangers;
        for (const Node& node : m_listed.nodes) {
            if (!m_present.contains(node.id)) {
                continue;
            }
            const SizedPool* size = sized(node.pool);
            if (Expected* expected = m_isFirstEver ? nullptr : expectationOf(node)) {
                --expected->count;
                expected->isInSize = true;
                enrol(node, expected->driven, true);
            } else if (!m_ledger.isOpen || (size != nullptr && listedIn(node.pool) <= size->requested)) {
                m_adopted.push_back(&node);
            } else {
                strangers.push_back(&node);
            }
        }
        m_ledger.strangersSince
            = strangers.empty() ? std::optional<Instant>() : std::optional(m_ledger.strangersSince.value_or(m_now));
        if (m_ledger.strangersSince && m_now - *m_ledger.strangersSince >= listingLag) {
            QStringList ids;
            for (const Node* node : strangers) {
                m_adopted.push_back(node);
                ids << node->id;
            }
            m_audit.surprises << tr("Added without an order from here: %1.").arg(firstFewOf(ids));
            m_ledger.strangersSince.reset();
        }
        for (const Node* node : m_adopted) {
            enrol(*node, {}, false);
        }
    }

    /// What this turn has sent, its listing cannot show.
    void noteSending(const Operation& operation)
    {
        const auto isPast
            = [&](std::optional<Instant> time) { return time && (*time < m_now || *time > m_now + aftermath); };
        for (Expected& one : m_ledger.expected) {
            if (one.operation == operation.id) {
                one.wasSent = isPast(operation.sending.first);
                if (isPast(operation.sending.accepted) && !std::exchange(one.isInSize, true)) {
                    m_newlyInSize[one.pool] += one.count;
                }
            }
        }
    }

    void concludeAddition(const Operation& addition)
    {
        const auto expected = std::ranges::find(m_ledger.expected, addition.id, &Expected::operation);
        if (expected == m_ledger.expected.end() || expected->count == 0 || addition.sending.accepted
            || expected->phase != Expected::Phase::Awaited) {
            return;
        }
        if (expected->driven) {
            concludeOwn(addition, *expected);
        }
        // A request whose reply was lost may still be delivered.
        expected->count = addition.sending.tries > 0 ? expected->count : 0;
        expected->phase = Expected::Phase::Doubted;
        expected->since = m_now;
    }

    void concludeOwn(const Operation& addition, const Expected& expected)
    {
        const QString nodes = tr("%1 (%2)").arg(Words::nodes(expected.count), OperationWords::of(expected.offer));
        if (addition.isStopping) {
            const bool wasOvertaken = std::chrono::abs(m_now - addition.confirmed) > unsentOrderLifetime;
            note(wasOvertaken ? "fell_short" : "dropped",
                 tr("The order for %1 could not be placed in time, and is dropped.").arg(nodes),
                 wasOvertaken ? Activity::Kind::Alert : Activity::Kind::Note);
            return;
        }
        // A rule's next specification is tried at once, and its supplement after half a minute.
        const Instant until = m_now + (kindOf(m_policy) == PolicyKind::Rules ? Duration(25s) : 5min);
        for (SoldOutOffer& earlier : m_ledger.soldOut) {
            earlier.until = std::max(earlier.until, until);
        }
        if (addition.sending.tries > 0) {
            // It may yet be delivered, so nothing is bought in its place. The next scale-out goes past spot.
            alert("fell_short",
                  tr("The provider did not confirm %1, and none has come. %2").arg(nodes, addition.problem));
            m_ledger.soldOut.push_back(
                {expected.offer, 0, expected.offer.market == Market::Spot ? m_now + 30min : until, addition.problem});
            return;
        }
        note("refused", tr("The provider did not add %1. %2").arg(nodes, addition.problem));
        // Providers grant all or nothing, and may have some.
        m_ledger.soldOut.push_back({expected.offer, addition.order.count / 2, until, addition.problem});
        if (m_now - expected.since < makeUpWithin) {
            m_audit.refused.push_back(expected);
        }
    }

    void ageExpectations()
    {
        using enum Expected::Phase;
        const Duration patience = bootTimeoutOf(m_policy);
        std::erase_if(m_ledger.expected, [&](Expected& one) {
            if (one.count == 0 || m_now - one.since < (one.phase == Excused ? excusedFor : patience)) {
                return one.count == 0;
            }
            if (one.phase == Awaited && one.driven) {
                alert("fell_short",
                      tr("After %1, the provider has not delivered %2 (%3).")
                          .arg(Words::duration(patience), Words::nodes(one.count), OperationWords::of(one.offer)));
            }
            one.since = m_now;
            return std::exchange(one.phase, one.phase == Awaited ? Doubted : Excused) == Excused;
        });
    }

    Ledger& m_ledger;
    const Policy& m_policy;
    const Cluster& m_listed;
    Instant m_now;
    bool m_isFirstEver; ///< No node can be told to be new, so an open addition says itself which are its own.
    QHash<QString, const Node*> m_present; ///< Those that the ledger has are taken out.
    QHash<QString, int> m_newlyInSize; ///< By pool.
    std::vector<const Node*> m_adopted;
    Audit m_audit;
};

} // namespace

Audit audit(Ledger& ledger, const Policy& policy, const Cluster& listed, std::span<const Operation> operations,
            Instant now)
{
    return Auditor(ledger, policy, listed, now).run(operations);
}

} // namespace headroom
