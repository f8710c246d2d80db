#include "core/control/recorder.h"

#include "core/control/await.h"
#include "core/control/clusterfolder.h"
#include "core/control/lazyfile.h"
#include "core/control/shadow.h"
#include "core/domain/words.h"
#include "core/engine/check.h"
#include "core/providers/cloud/cloudmonitor.h"
#include "core/simulation/demandtracker.h"
#include "core/store/journal.h"

#include <QDeadlineTimer>

namespace headroom {
namespace {

template<typename Why>
bool isBecause(const Reason& reason)
{
    return std::holds_alternative<Why>(reason.cause);
}

/// Empty if the action got all that it asked for. At the maximum, more stock would not have helped.
QString causesOfShortfall(const Action& action)
{
    const bool isFull = std::ranges::any_of(action.reasons, isBecause<why::AtMaximum>);
    std::vector<Reason> causes;
    std::ranges::copy_if(action.reasons, std::back_inserter(causes), [&](const Reason& reason) {
        return (isFull ? isBecause<why::AtMaximum>(reason) : isBecause<why::SoldOut>(reason))
            || isBecause<why::FellShort>(reason);
    });
    return std::ranges::any_of(causes, isBecause<why::FellShort>) ? describe(causes, QTimeZone::utc()) : QString();
}

QString shadowStartText(const Policy& policy, const Cluster& cluster)
{
    const auto* rules = std::get_if<RulesPolicy>(&policy);
    if (!rules) {
        return Recorder::tr("“%1” starts in shadow.").arg(nameOf(policy));
    }
    const auto pool = std::ranges::count_if(cluster.nodes, [&](const Node& node) { return rules->governs(node); });
    return Recorder::tr("“%1” starts in shadow, with %2 in its pool.").arg(rules->name, Words::nodes(pool));
}

} // namespace

struct Recorder::Parts {
    explicit Parts(const ClusterFolder& folder)
        : journal(folder.journalPath())
    {
    }

    std::unique_ptr<ProcessLock> lock;
    std::unique_ptr<Store> store;
    LazyFile<Journal> journal;
    std::shared_ptr<Monitor> monitor;
    DemandTracker tracker;
    StoreEntry
        unstored; ///< Its demand and its log will not be given again, so they are kept until the store takes them.
    std::optional<Shadow> shadow;
    std::int64_t shadowVersion = 0;
    Instant newest; ///< The latest time that has been stored.
    std::optional<Instant> prunedAsOf;
    QDeadlineTimer nextPrune;
    bool isPolling = false;
    bool isInOutage = false;
    bool hasAlerted = false;
    QString storeProblem;
};

Recorder::Recorder(RecorderSetup setup, QObject* parent)
    : QObject(parent)
    , m_setup(std::move(setup))
    , m_parts(std::make_unique<Parts>(ClusterFolder(m_setup.folder)))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Recorder::tick);
}

Recorder::~Recorder() = default;

void Recorder::start()
{
    m_timer.start(m_setup.interval);
    tick();
}

bool Recorder::prepare()
{
    Parts& parts = *m_parts;
    const ClusterFolder folder(m_setup.folder);
    if (!parts.lock) {
        auto lock = folder.lock();
        if (!lock) {
            lock.error().isHeld ? emit lockedOut(lock.error().text) : setStoreProblem(lock.error().text);
            return false;
        }
        parts.lock = std::move(*lock);
    }
    parts.lock->noteProgress();
    if (!parts.store) {
        auto store = Store::open(folder.storePath());
        if (!store) {
            setStoreProblem(store.error().text);
            return false;
        }
        parts.store = std::move(*store);
        if (const StoreResult<Latest> latest = parts.store->latest(); latest && latest->cluster) {
            parts.prunedAsOf = parts.newest = latest->cluster->time;
            parts.tracker.resume(parts.store->running().value_or(std::vector<RunningApplication>()), parts.newest);
        }
    }
    return true;
}

void Recorder::tick()
{
    if (m_parts->isPolling) {
        return;
    }
    const bool records = prepare();
    if (!records && !m_setup.witness) {
        return;
    }
    if (!m_parts->monitor) {
        m_parts->monitor = m_setup.makeMonitor();
    }
    m_parts->isPolling = true;
    await(m_parts->monitor->poll(), this, [this, records](ProviderResult<Report> report) {
        m_parts->isPolling = false;
        if (m_setup.witness) {
            m_setup.witness(report);
        }
        if (!records) {
            return;
        }
        if (report) {
            keep(std::move(*report));
        } else {
            noteOutage(report.error().detail);
        }
        emit polled(report ? m_parts->storeProblem : report.error().detail);
    });
}

void Recorder::keep(Report report)
{
    Parts& parts = *m_parts;
    const Instant now = report.cluster.time;
    markDrivenNodes(report.cluster);
    if (report.applications) {
        DemandUpdate update = parts.tracker.observe(now, *report.applications);
        std::ranges::move(update.applications, std::back_inserter(parts.unstored.demand.applications));
        std::ranges::move(update.containers, std::back_inserter(parts.unstored.demand.containers));
        std::ranges::move(parts.tracker.takeRunning(), std::back_inserter(parts.unstored.running));
    }
    const StoreResult<StoreSettings> settings = parts.store->settings();
    if (!settings) {
        setStoreProblem(settings.error().text);
        return;
    }

    parts.newest = std::max(parts.newest, now);
    if (now < parts.newest) {
        report.status.blindSpots << tr("This computer's clock has gone back, so metrics are not recorded until %1.")
                                        .arg(Words::time(parts.newest, QTimeZone::utc()));
    }

    std::vector<Activity>& log = parts.unstored.activity;
    for (const Action& action : report.actions) {
        log.push_back({action.time, Activity::Kind::Scaled, action.rule, action.added - action.removed,
                       describe(action.reasons, QTimeZone::utc())});
        if (const QString causes = causesOfShortfall(action); !causes.isEmpty()) {
            log.push_back(
                {action.time, Activity::Kind::Alert, action.rule, 0, tr("A scale-out fell short. %1").arg(causes)});
        }
    }
    auto* cloud = dynamic_cast<HistoryMonitor*>(parts.monitor.get());
    std::vector<Activity> history = cloud ? cloud->takeScalingHistory() : std::vector<Activity>();
    // What is past the retention would be dropped and come back.
    std::erase_if(history, [&](const Activity& line) {
        return line.time < now - settings->retention || std::ranges::count(log, line) > 0;
    });
    if (!history.empty()) {
        std::ranges::move(parts.store->unlogged(std::move(history)).value_or(std::vector<Activity>()),
                          std::back_inserter(log));
    }
    runShadow(settings->shadowVersion, report, log);
    if (std::exchange(parts.isInOutage, false)) {
        log.push_back({.time = now, .text = tr("Data are coming again.")});
    }
    const std::optional<WaitingWork>& waiting = report.status.waiting;
    const bool waitsTooLong = waiting && now - waiting->since > settings->waitAlert;
    if (!std::exchange(parts.hasAlerted, waitsTooLong) && waitsTooLong) {
        log.push_back({.time = now, .kind = Activity::Kind::Alert, .text = describe(*waiting, now)});
    }
    std::ranges::stable_sort(log, {}, &Activity::time);

    StoreEntry& entry = parts.unstored;
    entry.received = wallClock();
    entry.cluster = std::move(report.cluster);
    entry.status = std::move(report.status);
    entry.samples = std::move(report.samples);
    StoreResult<void> stored = parts.store->append(entry);
    if (stored) {
        for (const Activity& activity : std::exchange(entry, {}).activity) {
            emit logged(activity);
        }
    }
    // Also when the disk is full, since that is how room is made.
    if (parts.nextPrune.hasExpired()) {
        parts.nextPrune.setRemainingTime(1h);
        // By a day at most each time, so that a clock set far ahead does not wipe the history.
        parts.prunedAsOf = std::min(now, parts.prunedAsOf.value_or(now) + 24h);
        const StoreResult<void> pruned = parts.store->prune(*parts.prunedAsOf);
        stored = stored ? pruned : stored;
    }
    setStoreProblem(stored ? QString() : stored.error().text);
}

void Recorder::markDrivenNodes(Cluster& cluster)
{
    if (m_parts->journal.exists()) {
        applyOrigins(m_parts->journal.use(&Journal::driveStatus).value_or(DriveStatus()).origins, cluster.nodes);
    }
}

void Recorder::runShadow(std::int64_t version, const Report& report, std::vector<Activity>& log)
{
    Parts& parts = *m_parts;
    const Instant now = report.cluster.time;
    const std::size_t first = log.size();
    if (std::exchange(parts.shadowVersion, version) != version) {
        parts.shadow.reset();
        const std::vector<PolicyVersion> versions = parts.store->versions().value_or(std::vector<PolicyVersion>());
        const auto found = std::ranges::find(versions, version, &PolicyVersion::id);
        if (found == versions.end()) {
            log.push_back({.time = now, .text = tr("No policy runs in shadow now.")});
        } else if (const std::vector<Finding> findings = check(found->policy, &report.cluster, now);
                   hasError(findings)) {
            log.push_back(
                {.time = now,
                 .kind = Activity::Kind::Alert,
                 .text = tr("“%1” cannot run in shadow. %2").arg(nameOf(found->policy), findings.front().message)});
        } else {
            parts.shadow.emplace(found->policy, report.cluster,
                                 report.samples.empty() ? m_setup.interval : report.samples.back().interval);
            log.push_back({.time = now, .text = shadowStartText(found->policy, report.cluster)});
        }
    }
    if (parts.shadow) {
        std::ranges::move(parts.shadow->take(report), std::back_inserter(log));
    }
    for (Activity& activity : std::span(log).subspan(first)) {
        activity.policyVersion = version;
    }
}

void Recorder::noteOutage(const QString& problem)
{
    StoreResult<void> stored = m_parts->store->setProblem(problem);
    if (stored && !std::exchange(m_parts->isInOutage, true)) {
        const Activity activity{.time = wallClock(), .text = tr("No data. %1").arg(problem)};
        stored = m_parts->store->addActivity(activity);
        emit logged(activity);
    }
    setStoreProblem(stored ? QString() : stored.error().text);
}

void Recorder::setStoreProblem(const QString& problem)
{
    if (std::exchange(m_parts->storeProblem, problem) != problem) {
        emit storeProblemChanged(problem);
    }
}

} // namespace headroom
