#include "core/control/drive/stallcheck.h"

namespace headroom::test {
namespace {

bool reportsAnyOf(const DriveTurn& turn, const QStringList& codes)
{
    return std::ranges::any_of(turn.figures.stalls,
                               [&](const Stall& stall) { return codes.isEmpty() || codes.contains(stall.code); });
}

} // namespace

std::vector<StallCheck::Trouble> StallCheck::troublesOf(const DriveTrial& trial, const DriveTurn& turn)
{
    const FaultyCloud& cloud = *trial.cloud;
    const Instant now = trial.clock.real;
    std::vector<Trouble> troubles;
    if (now < trial.executorLockStuckUntil) {
        troubles.push_back({u"the lock is stuck"_s, 5min, {u"executor_locked"_s}});
    }
    if (now < cloud.faults.yarnDownUntil || now < cloud.faults.metricsGoneUntil) {
        troubles.push_back({u"the load is unknown"_s, 6min, {u"data_lost"_s}});
        return troubles;
    }
    if (!turn.figures.nodes) {
        return troubles;
    }
    for (const FaultyCloud::Machine& machine : cloud.machines) {
        const QString name = u"%1 (machine %2)"_s.arg(machine.node.id).arg(machine.serial);
        if (cloud.isLeftOutOfListings(machine)) {
            // One that has never been listed is only known as an order that has not come.
            troubles.push_back({name + u" is not listed"_s, 35min, {u"listing_contradicted"_s, u"nodes_in_doubt"_s}});
        } else if (machine.node.state == NodeState::Unhealthy && machine.wasListedReady) {
            troubles.push_back({name + u" is lost"_s, 15min, {u"node_unhealthy"_s}});
        } else if (machine.node.state == NodeState::Draining) {
            troubles.push_back({name + u" drains"_s, 70min, {u"drain_stalled"_s, u"node_held"_s}});
        } else if (machine.node.state != NodeState::Ready) {
            // A NodeManager that is lost before any listing showed it looks like one that has not started yet.
            troubles.push_back({name + u" boots"_s, 40min, {}});
        }
    }
    if (!cloud.waiting.empty() && !turn.figures.isPaused) {
        // A rule needs up to two periods of five minutes to run again.
        troubles.push_back({u"work waits, and the pool has kept its %1 nodes"_s.arg(cloud.count()), 45min, {}, 12min});
    }
    return troubles;
}

QStringList StallCheck::unalerted(const DriveTurn& turn)
{
    for (const DriveEvent& event : turn.events) {
        if (event.line.kind == Activity::Kind::Alert) {
            m_alerted << QString::fromLatin1(event.code);
        }
    }
    QStringList faults;
    QSet<QString> lasting;
    for (const Stall& stall : turn.figures.stalls) {
        lasting << stall.code;
        if (!m_alerted.contains(stall.code) || stall.remedy.isEmpty()) {
            faults << stall.code + u" has no alert or no remedy"_s;
        }
    }
    m_alerted.intersect(lasting);
    return faults;
}

bool StallCheck::hasMissedFailedPurchase(const DriveTrial& trial, const DriveTurn& turn)
{
    if (trial.cloud->failedPurchases > m_failedPurchases && !m_unreportedFailureAt) {
        m_unreportedFailureAt = trial.clock.real;
    }
    m_failedPurchases = trial.cloud->failedPurchases;
    if (reportsAnyOf(turn, {u"purchase_failed"_s, u"data_lost"_s})) {
        m_unreportedFailureAt.reset();
    }
    return turn.figures.nodes.has_value() && m_unreportedFailureAt && trial.clock.real - *m_unreportedFailureAt > 2min;
}

QStringList StallCheck::afterTurn(const DriveTrial& trial, const DriveTurn& turn)
{
    const Instant now = trial.clock.real;
    // A driver that was not running could report nothing.
    if (now - m_lastTurn > 2min) {
        m_due.clear();
        m_unreportedFailureAt.reset();
    }
    m_lastTurn = now;
    QStringList faults = unalerted(turn);
    if (hasMissedFailedPurchase(trial, turn)) {
        faults << u"a purchase failed"_s;
    }
    std::map<QString, Instant> lasting;
    for (const Trouble& trouble : troublesOf(trial, turn)) {
        Instant due = m_due.try_emplace(trouble.subject, now + trouble.patience).first->second;
        if (reportsAnyOf(turn, trouble.codes)) {
            due = std::max(due, now + trouble.grace);
        } else if (now > due) {
            faults << trouble.subject;
        }
        lasting[trouble.subject] = due;
    }
    m_due = std::move(lasting);
    return faults;
}

} // namespace headroom::test
