#include "core/engine/releasesteps.h"

#include "core/engine/safeguards.h"

#include <QHash>
#include <QSet>

#include <map>

namespace headroom {
namespace {

using Stage = OperationNode::Stage;
using Remark = OperationNode::Remark;

/// For a node to be gone, once the provider has no more reason to wait.
constexpr Duration departureTime = 10min;

bool isUnbegun(const OperationNode& item)
{
    return item.stage == Stage::Waiting || item.stage == Stage::Held;
}

class NodeReview {
public:
    NodeReview(const Operation& release, const Listing& listing, OperationNode& item)
        : m_release(release)
        , m_listing(listing)
        , m_item(item)
    {
    }

    void noteAbsence()
    {
        const bool wasAskedFor = m_item.sending.tries > 0 && (m_item.stage == Stage::Terminating || exit().drainCap);
        // One listing that lacks a node for no reason is not taken at its word.
        if (std::exchange(m_item.wasMissing, true) || wasAskedFor) {
            enter(Stage::Released, isUnbegun(m_item) ? Remark::WentByItself : Remark::None);
        }
    }

    void notePresence(const Node& node)
    {
        if (node.work.containers != m_item.node.work.containers) {
            m_item.progressed = m_listing.now;
        }
        // A drain has no hold on a node that had not yet joined.
        if (m_item.stage == Stage::Draining && m_item.node.state == NodeState::Booting && node.state == NodeState::Ready
            && !exit().drainCap) {
            m_item.sending = {.tries = 1, .first = m_item.sending.first};
        }
        m_item.node = node;
        m_item.wasMissing = false;
        if (isUnbegun(m_item)) {
            reviewUnbegun();
        } else if (m_item.stage == Stage::Draining) {
            exit().drainCap ? reviewProvidersDrain() : reviewOwnDrain();
        } else if (m_item.stage == Stage::Cancelling && m_item.sending.accepted) {
            const QString problem = m_item.problem;
            enter(m_item.remark == Remark::TerminationRefused ? Stage::Failed : Stage::Kept, m_item.remark);
            m_item.problem = problem;
        } else if (m_item.stage == Stage::Terminating) {
            reviewTermination();
        }
        if (!m_item.isSettled() && !m_item.sending.accepted && m_item.sending.tries >= triesAtMost) {
            giveUp();
        }
        const bool awaitsApplication = m_item.stage == Stage::Held && node.work.appMaster.has_value();
        m_item.isStalled = !m_item.isSettled() && !awaitsApplication && m_listing.now - m_item.progressed >= stallTime;
    }

private:
    [[nodiscard]] const PoolExit& exit() const { return poolOf(m_listing.cluster, m_item.node).exit; }
    void enter(Stage stage, Remark remark = {}) { enterStage(m_item, stage, m_listing.now, remark); }

    /// Why it must stay, if it must.
    [[nodiscard]] std::optional<Remark> bar() const
    {
        const Node& node = m_item.node;
        const std::optional<Market> market = m_release.order.market;
        // While it is in doubt, nothing is sent and nothing concluded.
        const bool isElastic = node.isElastic() || !m_listing.cluster.elasticDoubt.isEmpty();
        if (!isElastic || (market && node.marketIsKnown && node.market != *market)) {
            return Remark::NoLongerElastic;
        }
        if (node.isProtected) {
            return Remark::Protected;
        }
        if (m_release.order.takesBack()) {
            return Remark::TakenBack;
        }
        return m_release.isStopping ? std::optional(Remark::Stopped) : std::nullopt;
    }

    /// A policy chose it for being free, and will choose again.
    [[nodiscard]] bool hasGotWork() const
    {
        const Order& order = m_release.order;
        return order.driven && !order.includeAppMasters
            && (mayHostAppMaster(m_item.node)
                || (order.driven->onlyIdle && !isIdle(m_item.node, m_listing.cluster.time)));
    }

    void reviewUnbegun()
    {
        const Order& order = m_release.order;
        const bool isHeld = mayHostAppMaster(m_item.node) && !order.includeAppMasters;
        m_item.wasDrainingBefore = m_item.node.state == NodeState::Draining;
        if (const std::optional<Remark> remark = bar()) {
            enter(Stage::Kept, *remark);
        } else if (order.drains && !exit().canDrain) {
            enter(Stage::Kept, Remark::CannotDrain);
        } else if (!exit().canEndAtOnce && !(order.drains && exit().drainCap)) {
            enter(Stage::Kept, Remark::CannotEndAtOnce);
        } else if (hasGotWork() && !m_item.wasDrainingBefore) {
            enter(Stage::Kept, Remark::GotWork);
        } else if (isHeld) {
            m_listing.seesWork ? enter(Stage::Held) : enter(Stage::Kept, Remark::MasterUnseen);
        } else {
            enter(order.drains ? Stage::Waiting : Stage::Terminating);
        }
    }

    void reviewOwnDrain()
    {
        const Node& node = m_item.node;
        if (node.state == NodeState::Draining) {
            m_item.wasSeenDraining = true;
            if (!m_item.sending.accepted && !m_item.wasDrainingBefore) {
                m_item.sending.accepted = m_listing.now; // Only the reply was lost.
                m_item.problem.clear();
            }
        }
        if (const std::optional<Remark> remark = bar()) {
            const bool mayCancel = exit().canCancelDrain && !m_item.wasDrainingBefore;
            mayCancel ? enter(Stage::Cancelling, *remark) : enter(Stage::Kept, Remark::LeftDraining);
        } else if (m_item.wasSeenDraining && node.state == NodeState::Ready && node.work.containers) {
            enter(Stage::Kept, Remark::ReturnedToService);
        } else if (m_item.sending.accepted && isDrained(node, m_listing.cluster.time)) {
            enter(Stage::Terminating);
        }
    }

    void reviewProvidersDrain()
    {
        const Sending& sending = m_item.sending;
        const Instant began = sending.accepted.value_or(sending.first.value_or(m_listing.now));
        const bool isOverdue = m_listing.now - began > *exit().drainCap + departureTime;
        const std::optional<Remark> remark = bar();
        const bool isDraining = m_item.node.state == NodeState::Draining;
        const bool wasCalledOff = std::exchange(m_item.wasSeenDraining, isDraining)
                               && m_item.node.state == NodeState::Ready && exit().canCancelDrain;
        if (remark && exit().canCancelDrain) {
            enter(Stage::Cancelling, *remark);
        } else if (remark && isOverdue) {
            enter(Stage::Kept, *remark);
        } else if (remark) {
            m_item.remark = Remark::CannotBeCancelled;
        } else if (sending.accepted && (isOverdue || wasCalledOff)) {
            askAgain();
        }
        // It has gone on taking work, so a request that is sent again could end an application.
        if (m_item.stage != Stage::Draining || sending.accepted || m_item.node.state != NodeState::Ready) {
            return;
        }
        if (hasGotWork()) {
            enter(Stage::Kept, Remark::GotWork);
        } else if (m_item.node.work.appMaster == true && !m_release.order.includeAppMasters) {
            enter(Stage::Held);
        }
    }

    void reviewTermination()
    {
        const Sending& sending = m_item.sending;
        if (sending.accepted) {
            if (m_listing.now - *sending.accepted > departureTime) {
                askAgain();
            }
            return;
        }
        // The request has not gone through, so all that allowed it must still hold.
        const bool isAllowed = m_release.order.drains ? isDrained(m_item.node, m_listing.cluster.time)
                                                      : m_release.order.includeAppMasters
                                                            || (!mayHostAppMaster(m_item.node) && !hasGotWork());
        if (isAllowed && !bar()) {
            return;
        }
        if (isAllowed && sending.tries > 0 && (bar() == Remark::Stopped || bar() == Remark::TakenBack)) {
            return; // It may be on its way out, so it cannot be offered work again.
        }
        enter(m_release.order.drains ? Stage::Draining : Stage::Waiting);
        if (m_release.order.drains) {
            m_item.sending = {1, m_listing.now, m_listing.now};
            reviewOwnDrain();
        } else {
            reviewUnbegun();
        }
    }

    void askAgain()
    {
        m_item.sending.accepted.reset();
        m_item.remark = Remark::NotGone;
    }

    void giveUp()
    {
        const QString problem = m_item.problem;
        const bool mayBeDraining = m_release.order.drains && m_item.remark != Remark::NotGone;
        enter(Stage::Failed, mayBeDraining ? Remark::LeftDraining : m_item.remark);
        m_item.problem = problem;
    }

    const Operation& m_release;
    const Listing& m_listing;
    OperationNode& m_item;
};

/// Where the provider picks the nodes, those of one market go only if every one of them may.
void keepFleetsTogether(Operation& release, const Listing& listing)
{
    QHash<QString, const OperationNode*> items;
    for (const OperationNode& item : release.nodes) {
        items.insert(item.node.id, &item);
    }
    std::map<std::pair<QString, Market>, Remark> obstacles;
    for (const Node& node : listing.cluster.nodes) {
        if (!poolOf(listing.cluster, node).exit.providerPicksNodes) {
            continue;
        }
        const OperationNode* item = items.value(node.id);
        Remark& obstacle = obstacles[{node.pool, node.market}];
        if (item == nullptr || item->isSettled()) {
            obstacle = Remark::FleetHasOthers;
        } else if (item->stage == Stage::Held && obstacle == Remark::None) {
            obstacle = Remark::HeldWithItsFleet;
        }
    }
    for (OperationNode& item : release.nodes) {
        const auto obstacle = obstacles.find({item.node.pool, item.node.market});
        if (obstacle == obstacles.end() || !isUnbegun(item)) {
            continue;
        }
        if (obstacle->second == Remark::FleetHasOthers) {
            enterStage(item, Stage::Kept, listing.now, obstacle->second);
        } else if (obstacle->second == Remark::HeldWithItsFleet && item.stage != Stage::Held) {
            enterStage(item, Stage::Held, listing.now, obstacle->second);
        }
    }
}

} // namespace

void enterStage(OperationNode& item, Stage stage, Instant now, Remark remark)
{
    item.remark = remark;
    if (std::exchange(item.stage, stage) != stage) {
        item.sending = {};
        item.problem.clear();
        item.progressed = now;
        item.isStalled = false;
    }
}

void reviewRelease(Operation& release, const Listing& listing)
{
    QHash<QString, const Node*> present;
    for (const Node& node : listing.cluster.nodes) {
        present.insert(node.id, node.state == NodeState::Gone ? nullptr : &node);
    }
    for (OperationNode& item : release.nodes) {
        if (!item.isSettled()) {
            NodeReview review(release, listing, item);
            const Node* node = present.value(item.node.id);
            node ? review.notePresence(*node) : review.noteAbsence();
        }
    }
    keepFleetsTogether(release, listing);
}

std::optional<Step::Verb> requestDue(const OperationNode& item, const PoolExit& exit, bool isStopping)
{
    if (item.sending.accepted || item.wasMissing) {
        return std::nullopt;
    }
    switch (item.stage) {
    case Stage::Waiting:
    case Stage::Draining:
        return exit.drainCap && (isStopping || item.remark == Remark::CannotBeCancelled)
                 ? std::nullopt
                 : std::optional(Step::Verb::Drain);
    case Stage::Cancelling:
        return Step::Verb::CancelDrain;
    case Stage::Terminating:
        return Step::Verb::Terminate;
    default:
        return std::nullopt;
    }
}

void beginRequest(OperationNode& item, Step::Verb verb, Instant now)
{
    if (verb == Step::Verb::Drain) {
        item.stage = Stage::Draining;
    }
    ++item.sending.tries;
    item.sending.first = item.sending.first.value_or(now);
}

void refuseRequest(OperationNode& item, bool isFinal, const Order& order, const PoolExit& exit, Instant now)
{
    if (--item.sending.tries == 0) {
        item.sending = {};
        item.stage = item.stage == Stage::Draining ? Stage::Waiting : item.stage;
    }
    // After a try whose outcome is unknown, a refusal may only mean that the node is already leaving.
    if (isFinal && item.sending.tries > 0) {
        ++item.sending.tries;
    } else if (isFinal && item.stage == Stage::Terminating && order.drains && exit.canCancelDrain
               && !item.wasDrainingBefore) {
        enterStage(item, Stage::Cancelling, now, Remark::TerminationRefused); // Or it would be paid for and do nothing.
    } else if (isFinal) {
        enterStage(item, Stage::Failed, now, order.drains && !isUnbegun(item) ? Remark::LeftDraining : Remark::None);
    }
}

void keepUnbegun(Operation& release, Remark remark, Instant now)
{
    for (OperationNode& item : release.nodes) {
        if (isUnbegun(item) || (!release.order.drains && item.stage == Stage::Terminating && item.sending.tries == 0)) {
            enterStage(item, Stage::Kept, now, remark);
        }
    }
}

bool isRepeatOf(const Operation& wanted, const Operation& open, Instant now)
{
    Order order = wanted.order;
    order.offer.requested = open.order.offer.requested;
    // One that is already suspended is no longer listed.
    const bool suspendsAsMuch = std::ranges::all_of(order.autoscalers, [&](const PoolAutoscaler& autoscaler) {
        return std::ranges::count(open.order.autoscalers, autoscaler.id, &PoolAutoscaler::id) > 0;
    });
    order.autoscalers = open.order.autoscalers;
    QSet<QString> covered;
    for (const OperationNode& item : open.nodes) {
        covered << (item.isSettled() ? QString() : item.node.id);
    }
    const bool coversAll = std::ranges::all_of(
        wanted.nodes, [&](const OperationNode& item) { return item.isSettled() || covered.contains(item.node.id); });
    const bool wouldGoOn = order.kind == Order::Kind::Add || now - open.worked <= pauseAtMost;
    return order == open.order && suspendsAsMuch && coversAll && wouldGoOn && !open.isStopping;
}

void handOver(Operation& earlier, Operation& later, Instant now)
{
    QHash<QString, OperationNode*> successors;
    for (OperationNode& item : later.nodes) {
        successors.insert(item.node.id, item.isSettled() ? nullptr : &item);
    }
    for (OperationNode& item : earlier.nodes) {
        OperationNode* successor = item.isSettled() ? nullptr : successors.value(item.node.id);
        if (!successor) {
            continue;
        }
        if (later.order.driven && !earlier.order.driven) {
            enterStage(*successor, Stage::Kept, now, Remark::TakenOver); // A policy never overrules a person.
            continue;
        }
        if (isUnbegun(*successor) && !isUnbegun(item) && item.stage != Stage::Cancelling
            && later.order.drains == earlier.order.drains) {
            *successor = item;
        }
        enterStage(item, Stage::Kept, now, Remark::TakenOver);
    }
}

} // namespace headroom
