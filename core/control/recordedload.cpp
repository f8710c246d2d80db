#include "core/control/recordedload.h"

#include "core/control/clusterfolder.h"
#include "core/control/clusterwatch.h"
#include "core/domain/replay.h"
#include "core/simulation/ownload.h"
#include "core/store/store.h"

namespace headroom {

namespace {

/// Streaming jobs never end, and would otherwise never count. Each is cut off at the end of the recording.
Recording withRunning(Recording recording, std::span<const RunningApplication> running)
{
    QHash<QString, qsizetype> places;
    for (const Application& application : recording.applications) {
        places.insert(application.id, places.size());
    }
    for (const RunningApplication& one : running) {
        Application& application = places.contains(one.application.id)
                                     ? recording.applications[static_cast<std::size_t>(places[one.application.id])]
                                     : recording.applications.emplace_back(one.application);
        application.finished = recording.until;
        application.vcoreSeconds = application.memoryMbSeconds = std::nullopt;
        for (const auto& [id, run] : one.containers) {
            recording.containers.emplace_back(run).ended = std::max(recording.until, run.started);
        }
    }
    std::ranges::stable_sort(recording.applications, {}, &Application::submitted);
    return recording;
}

} // namespace

struct RecordedLoad::Loaded {
    QString problem;
    Recording recording;
    Scenario scenario;
};

RecordedLoad::RecordedLoad(const ClusterWatch& watch, QObject* parent)
    : QObject(parent)
    , m_watch(watch)
{
}

void RecordedLoad::read(Duration period)
{
    m_fidelityJob.cancel();
    const auto load = [path = ClusterFolder(m_watch.folder()).storePath(), cluster = m_watch.cluster().value(),
                       period](const Progress& /*progress*/) {
        // A connection of its own, so that a long read does not hold the live view up.
        std::vector<RunningApplication> running;
        StoreResult<Recording> recording = Store::open(path).and_then([&](const std::unique_ptr<Store>& store) {
            return store->running().and_then([&](std::vector<RunningApplication> found) {
                running = std::move(found);
                return store->recording(cluster.time - period, cluster.time);
            });
        });
        if (!recording) {
            return std::make_shared<const Loaded>(Loaded{recording.error().text});
        }
        Recording whole = withRunning(std::move(*recording), running);
        // Time before anything is known to have run would be billed as idle.
        whole.from
            = std::max(whole.from,
                       floorTo(whole.applications.empty() ? cluster.time : whole.applications.front().submitted, 1min));
        Workload workload = workloadOf(whole, cluster);
        if (!running.empty()) {
            workload.estimates << tr("Applications that are still running count only with what has started so far: %1.")
                                      .arg(running.size());
        }
        Scenario scenario{.cluster = atStartOf(workload, withoutStock(cluster)), .scheduler = SchedulerKind::Automatic};
        scenario.workload = std::make_shared<const Workload>(std::move(workload));
        return std::make_shared<const Loaded>(Loaded{{}, std::move(whole), std::move(scenario)});
    };
    m_readJob.start(load, [this](const std::shared_ptr<const Loaded>& loaded) {
        if (!loaded->problem.isEmpty()) {
            emit failed(loaded->problem);
            return;
        }
        emit ready(loaded->scenario);
        m_fidelityJob.start(
            [loaded](const Progress& progress) {
                return std::make_optional(measureFidelity(loaded->recording, loaded->scenario.cluster, progress));
            },
            [this](const std::optional<Fidelity>& fidelity) { emit measured(fidelity); });
    });
}

} // namespace headroom
