#include "core/control/clusterwatch.h"

#include "core/control/await.h"
#include "core/control/clusterfolder.h"
#include "core/control/storeclient.h"
#include "core/control/storedpolicy.h"
#include "core/domain/words.h"
#include "core/formats/seriesfile.h"

namespace headroom {
namespace {

constexpr int activityLines = 20'000;

QStringList queuesAmong(const QStringList& seriesNames)
{
    const QString prefix = MetricKey{Metric::PendingVCores, {}}.text() + u'#';
    QStringList queues;
    for (const QString& name : seriesNames) {
        if (name.startsWith(prefix)) {
            queues << name.sliced(prefix.size());
        }
    }
    queues.sort();
    return queues;
}

StoreResult<std::vector<double>> latestTracks(Store& store, const Latest& latest)
{
    if (!latest.cluster || latest.unstoredTracks.size() == trackCount) {
        return latest.unstoredTracks;
    }
    const Instant time = latest.cluster->time;
    return store.series(trackNames(), time, time, 0ms).map([time](const std::vector<Series>& all) {
        std::vector<double> values;
        std::ranges::transform(all, std::back_inserter(values), [time](const Series& one) { return one.at(time); });
        return values;
    });
}

/// Keeps the first error, so that several reads can be written one after another.
struct Reads {
    std::optional<StoreError> error;

    template<typename T>
    T operator()(StoreResult<T> result)
    {
        if (!result && !error) {
            error = result.error();
        }
        return std::move(result).value_or(T{});
    }

    template<typename T>
    StoreResult<T> give(T value) const
    {
        return error ? StoreResult<T>(tl::unexpected(*error)) : std::move(value);
    }
};

} // namespace

struct ClusterWatch::Update {
    std::int64_t revision = 0;
    Latest latest;
    std::vector<double> tracks;
    QStringList queues;
    StoreSettings settings;
    std::vector<std::pair<std::int64_t, Activity>> activity;
};

ClusterWatch::ClusterWatch(RecorderSetup setup, ChangeSetup changes, QObject* parent)
    : QObject(parent)
    , m_setup(std::move(setup))
    , m_operations(std::move(changes))
    , m_driving(m_setup.folder)
    , m_store(std::make_unique<StoreClient>(ClusterFolder(m_setup.folder).storePath()))
{
    connect(&m_refreshTimer, &QTimer::timeout, this, &ClusterWatch::refresh);
    connect(&m_operations, &Operations::alerted, this, &ClusterWatch::alerted);
    m_refreshTimer.start(1s);
    startRecorder();
    refresh();
}

ClusterWatch::~ClusterWatch()
{
    stopRecorder();
}

void ClusterWatch::startRecorder()
{
    m_began = wallClock();
    auto* recorder = new Recorder(m_setup);
    recorder->moveToThread(&m_recorderThread);
    connect(&m_recorderThread, &QThread::started, recorder, &Recorder::start);
    connect(&m_recorderThread, &QThread::finished, recorder, &QObject::deleteLater);
    connect(recorder, &Recorder::lockedOut, this, [this](const QString& holder) { m_recordedBy = holder; });
    connect(recorder, &Recorder::storeProblemChanged, this,
            [this](const QString& problem) { m_writeProblem = problem; });
    connect(recorder, &Recorder::polled, this, [this] {
        m_recordedBy.clear();
        refresh();
    });
    m_recorderThread.start();
}

void ClusterWatch::stopRecorder()
{
    m_recorderThread.quit();
    m_recorderThread.wait();
}

void ClusterWatch::reconnect(RecorderSetup setup, ChangeSetup changes)
{
    m_operations.reconnect(std::move(changes));
    stopRecorder();
    m_setup = std::move(setup);
    m_writeProblem.clear();
    startRecorder();
}

double ClusterWatch::valueOf(Track track) const
{
    return m_tracks.empty() ? noSample : m_tracks.at(static_cast<std::size_t>(track));
}

std::optional<Duration> ClusterWatch::dataAge() const
{
    return cluster() ? std::optional(std::max(wallClock() - m_latest.received, 0ms)) : std::nullopt;
}

bool ClusterWatch::isStale() const
{
    return dataAge() > staleAfter(interval());
}

Instant ClusterWatch::now() const
{
    return cluster() ? cluster()->time + (isStale() ? *dataAge() : 0ms) : wallClock();
}

QString ClusterWatch::problem() const
{
    for (const QString* problem : {&m_readProblem, &m_writeProblem, &m_latest.problem}) {
        if (!problem->isEmpty()) {
            return *problem;
        }
    }
    return {};
}

void ClusterWatch::refresh()
{
    if (m_isRefreshing) {
        announce(false);
        return;
    }
    m_isRefreshing = true;
    await(m_store->run([folder = folder()] { return readLockSigns(folder); }), this,
          [this](LockSigns locks) { m_locks = std::move(locks); });
    const auto read = [known = m_revision, afterId = m_lastActivityId.value_or(0)](Store& store) {
        Reads get;
        std::optional<Update> update;
        if (const std::int64_t revision = get(store.revision()); revision != known) {
            update = {revision,
                      get(store.latest()),
                      {},
                      queuesAmong(get(store.seriesNames())),
                      get(store.settings()),
                      get(store.activity(afterId, activityLines))};
            update->tracks = get(latestTracks(store, update->latest));
        }
        return get.give(std::move(update));
    };
    await(m_store->ask(read), this, [this](StoreResult<std::optional<Update>> update) {
        m_isRefreshing = false;
        m_readProblem = update ? QString() : update.error().text;
        const bool hasNewData = update && *update;
        if (hasNewData) {
            take(std::move(**update));
        }
        announce(hasNewData);
    });
}

void ClusterWatch::take(Update update)
{
    m_revision = update.revision;
    m_latest = std::move(update.latest);
    m_tracks = std::move(update.tracks);
    m_queues = std::move(update.queues);
    m_settings = update.settings;

    // What was in the log before the window opened is no news.
    const bool isNews = m_lastActivityId.has_value();
    m_lastActivityId = update.activity.empty() ? m_lastActivityId.value_or(0) : update.activity.back().first;
    for (auto& [id, activity] : update.activity) {
        // One failed poll is not worth a notification; `alertOfOutage` gives one if it lasts.
        const bool isOfFailedPoll = !m_latest.problem.isEmpty() && activity.text.endsWith(m_latest.problem);
        if (isNews && activity.kind == Activity::Kind::Alert && !isOfFailedPoll) {
            emit alerted(activity.text);
        }
        m_activity.push_back(std::move(activity));
    }
    m_activity.erase(m_activity.begin(),
                     m_activity.end() - std::min<std::ptrdiff_t>(std::ssize(m_activity), activityLines));
    if (!update.activity.empty()) {
        emit activityAdded(static_cast<int>(update.activity.size()));
    }
}

void ClusterWatch::announce(bool hasNewData)
{
    std::vector<Stall> stalls = findStalls();
    const bool hasChanged
        = hasNewData || isStale() || m_wasStale || problem() != m_announcedProblem || stalls != m_stalls;
    m_stalls = std::move(stalls);
    m_wasStale = isStale();
    m_announcedProblem = problem();
    alertOfOutage();
    if (hasChanged) {
        emit changed();
    }
}

std::vector<Stall> ClusterWatch::findStalls() const
{
    return stallsOf({.now = wallClock(),
                     .latest = m_latest,
                     .staleFor = isStale() ? dataAge() : std::nullopt,
                     .waitAlert = m_settings.waitAlert,
                     .driver = m_driving.sighting(),
                     .locks = m_locks,
                     .operations = m_operations.all()});
}

/// The recorder raises all other alerts, but it cannot tell of its own silence.
void ClusterWatch::alertOfOutage()
{
    if (m_locks.isRecorderStuck) {
        for (const Stall& stall : m_lockAlerts.newAmong(m_locks.stalls, wallClock())) {
            const Activity alert{.time = now(), .kind = Activity::Kind::Alert, .text = stall.inFull()};
            write([alert](Store& store) { return store.addActivity(alert); });
        }
        return;
    }
    // Old data at start-up are no outage until the recorder has had its chance.
    const bool isOut = isStale() && wallClock() - m_began > staleAfter(interval());
    if (isOut && !m_hasAlertedOfOutage && m_nextOutageAlert.hasExpired()) {
        m_nextOutageAlert.setRemainingTime(5min); // A feed that comes and goes is one trouble.
        emit alerted(tr("No data for %1. %2").arg(Words::duration(dataAge().value_or(0ms)), problem()).trimmed());
    }
    m_hasAlertedOfOutage = isOut;
}

template<typename Work, typename Answer>
void ClusterWatch::ask(Work work, QObject* context, Answer answer)
{
    await(m_store->ask(std::move(work)), context, [this, answer = std::move(answer)](auto result) {
        if (result) {
            answer(std::move(*result));
        } else {
            emit storeFailed(result.error().text);
        }
    });
}

template<typename Work>
void ClusterWatch::write(Work work)
{
    ask([work = std::move(work)](Store& store) { return work(store).map([](auto&&...) { return true; }); }, this,
        [this](bool /*done*/) {
            m_revision.reset(); // A connection's own changes leave its revision as it was.
            refresh();
        });
}

void ClusterWatch::readSeries(std::vector<SeriesQuery> queries, Instant from, Instant until, QObject* context,
                              std::function<void(SeriesByName)> answer)
{
    const auto read = [queries = std::move(queries), from, until](Store& store) {
        Reads get;
        SeriesByName all;
        for (const SeriesQuery& query : queries) {
            for (qsizetype index = 0; Series & series : get(store.series(query.names, from, until, query.resolution))) {
                all.insert(query.names.at(index++), std::make_shared<const Series>(std::move(series)));
            }
        }
        return get.give(std::move(all));
    };
    // A chart asks again with the next data, so a failure is shown as the cluster's problem and not in a box.
    await(m_store->ask(read), context, [this, answer = std::move(answer)](StoreResult<SeriesByName> result) {
        if (!result) {
            m_readProblem = result.error().text;
            announce(false);
        }
        answer(std::move(result).value_or(SeriesByName()));
    });
}

void ClusterWatch::exportSeries(const QString& path, const QStringList& names, Instant from, Instant until,
                                QObject* context, std::function<void(QString)> answer)
{
    const Duration step = interval() < 1s ? 10s : interval();
    until = ceilTo(until, step); // So that the newest sample has its row.
    const auto work = [path, names, from, until, step](Store& store) {
        return store.series(names, from, until, 0ms).map([&](std::vector<Series> all) {
            std::vector<NamedSeries> columns;
            columns.reserve(all.size());
            for (qsizetype index = 0; Series & series : all) {
                columns.push_back({names.at(index++), std::make_shared<const Series>(std::move(series))});
            }
            const FileResult<void> written = writeSeriesFile(path, columns, from, until, step);
            return written ? QString() : written.error().text();
        });
    };
    ask(work, context, std::move(answer));
}

void ClusterWatch::readDraft(QObject* context, std::function<void(std::optional<Draft>)> answer)
{
    await(m_store->ask([](Store& store) { return store.draft(); }), context,
          [answer = std::move(answer)](const StoreResult<std::optional<Draft>>& draft) {
              answer(draft.value_or(std::nullopt));
          });
}

void ClusterWatch::readVersions(QObject* context, std::function<void(std::vector<PolicyVersion>)> answer)
{
    ask([](Store& store) { return store.versions(); }, context, std::move(answer));
}

void ClusterWatch::keepDraft(const Draft& draft)
{
    write([draft](Store& store) { return store.setDraft(draft); });
}

void ClusterWatch::keepVersion(const Policy& policy, const QString& note)
{
    write([policy, note, time = now()](Store& store) { return store.addVersion(policy, time, note); });
}

void ClusterWatch::runInShadow(const std::optional<Policy>& policy)
{
    write([policy, time = now()](Store& store) { return setShadowPolicy(store, policy, time); });
}

void ClusterWatch::setRetentionAndAlert(std::chrono::days retention, std::chrono::seconds waitAlert)
{
    write([=](Store& store) {
        return store.settings().and_then(
            [&](const StoreSettings& old) { return store.setSettings({retention, waitAlert, old.shadowVersion}); });
    });
}

} // namespace headroom
