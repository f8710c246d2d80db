#include "core/providers/yarn/waiting.h"

namespace headroom::yarn {
namespace {

bool isAtMaximum(const QString& path, const Ask& ask, const QueueLoads& loads, const QueueTree& tree, Resources whole)
{
    for (QString queue = path; !queue.isEmpty(); queue = parentOf(queue)) {
        const QueueTree::Shares shares = tree.sharesOf(queue, ask.label).value_or(QueueTree::Shares());
        const auto passes = [&](Metric used, double asked, double cap, double all) {
            return cap < 1 && loads.value(queue)[used] + asked > std::round(cap * all);
        };
        if (passes(Metric::AllocatedMB, static_cast<double>(ask.size.memoryMb), shares.memoryCap,
                   static_cast<double>(whole.memoryMb))
            || (tree.countsCores
                && passes(Metric::AllocatedVCores, ask.size.cores(), shares.coresCap, whole.cores()))) {
            return true;
        }
    }
    return false;
}

WaitCause causeOf(const AppInfo& app, const Readout& reading, const PartitionLoads& loads, const QueueTree* tree)
{
    const bool isAtMasterLimit = app.isAtMasterLimit && !app.hasMaster();
    if (app.asks.empty()) {
        return isAtMasterLimit ? WaitCause::MasterLimit : WaitCause::Unknown;
    }
    const Ask ask = std::ranges::min(app.asks, {}, [](const Ask& one) { return one.size.memoryMb; });
    const Room room = roomsOf(reading.nodes).value(ask.label);
    if (room.readyNodes == 0) {
        return ask.label.isEmpty() ? WaitCause::ClusterFull : WaitCause::NoNodeWithLabel;
    }
    if (isAtMasterLimit) {
        return WaitCause::MasterLimit;
    }
    if (tree != nullptr && isAtMaximum(app.application.queue, ask, loads.value(ask.label), *tree, room.capacity)) {
        return WaitCause::QueueAtMaximum;
    }
    const bool fits = std::ranges::any_of(reading.nodes, [&](const NodeInfo& node) {
        const Resources wanted = node.used + ask.size;
        return node.state == NodeState::Ready && node.label == ask.label
            && (tree != nullptr && tree->countsCores ? node.size.holds(wanted) : node.size.memoryMb >= wanted.memoryMb);
    });
    return fits ? WaitCause::Unknown : WaitCause::ClusterFull;
}

/// The last in order is a leaf, since parents include their children.
QString someWaitingQueue(const PartitionLoads& loads)
{
    QString found;
    for (const QueueLoads& queues : loads) {
        for (const auto& [path, load] : queues.asKeyValueRange()) {
            found = load[Metric::PendingContainers] > 0 ? path : found;
        }
    }
    return found;
}

} // namespace

std::optional<WaitingWork> WaitWatch::oldest(const Readout& reading, const PartitionLoads& loads, const QueueTree* tree)
{
    QHash<QString, Wait> waits;
    const AppInfo* oldest = nullptr;
    Instant since = never;
    for (const AppInfo& app : reading.listedApps()) {
        const bool isForMaster = !app.hasMaster() && !app.isUnmanaged && !app.isHidden;
        if (!isForMaster && app.asks.empty()) {
            continue;
        }
        // A master that has run before, and failed, has not been waiting since its application came.
        const bool isFirstMaster = isForMaster && !app.application.launched;
        Wait wait{isFirstMaster ? std::min(app.application.submitted - reading.clockLead, reading.time) : reading.time,
                  isForMaster};
        if (const auto known = m_waits.constFind(app.application.id);
            known != m_waits.cend() && known->isForMaster == isForMaster) {
            wait.since = std::min(known->since, reading.time); // The clock may have been set back.
        }
        waits.insert(app.application.id, wait);
        if (wait.since < since) {
            since = wait.since;
            oldest = &app;
        }
    }
    if (valueOf(reading.apps)) {
        m_waits = std::move(waits);
    }
    const QString queue = reading.seesAllAsks() ? QString() : someWaitingQueue(loads);
    Instant unattributed = std::min(m_unattributedSince.value_or(reading.time), reading.time);
    if (!valueOf(reading.apps)) {
        // Work does not stop waiting because the list of applications cannot be read.
        for (const Wait& wait : std::as_const(m_waits)) {
            unattributed = std::min(unattributed, wait.since);
        }
    }
    m_unattributedSince = queue.isEmpty() ? std::nullopt : std::optional(unattributed);
    if (oldest) {
        return WaitingWork{since, oldest->application.queue, causeOf(*oldest, reading, loads, tree)};
    }
    return m_unattributedSince ? std::optional(WaitingWork{*m_unattributedSince, queue}) : std::nullopt;
}

QStringList labelsHeldByShares(const Readout& reading, const PartitionLoads& loads, const QueueTree* tree)
{
    const auto rooms = roomsOf(reading.nodes);
    QStringList labels;
    for (const AppInfo& app : reading.listedApps()) {
        const bool isAtMasterLimit = app.isAtMasterLimit && !app.hasMaster();
        if (isAtMasterLimit && app.asks.empty()) {
            labels << QString();
        }
        for (const Ask& ask : app.asks) {
            const Resources whole = rooms.value(ask.label).capacity;
            if (isAtMasterLimit
                || (tree != nullptr && isAtMaximum(app.application.queue, ask, loads.value(ask.label), *tree, whole))) {
                labels << ask.label;
            }
        }
    }
    labels.removeDuplicates();
    return labels;
}

} // namespace headroom::yarn
