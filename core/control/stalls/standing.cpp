#include "core/control/stalls/standing.h"

#include "core/control/clockrecord.h"
#include "core/control/clusterfolder.h"
#include "core/control/stalls/worksigns.h"
#include "core/store/journal.h"

namespace headroom {
namespace {

/// What the store would hold if the test had been a poll.
Latest latestAfter(const TriedConnection& tried, const Latest& recorded, bool isRecordFresh)
{
    Latest latest = recorded;
    if (!tried.cluster) {
        latest.problem = firstFailureOf(tried.checks);
        latest.cluster.reset();
        return latest;
    }
    latest.problem.clear();
    latest.clock = clockAfter(recorded.clock, std::nullopt, {*tried.cluster, tried.status});
    if (!isRecordFresh) {
        latest.cluster = tried.cluster;
        latest.status = tried.status;
        return latest;
    }
    // Only a recorder matches the provider's nodes with YARN's and knows how long work has waited, so those stay.
    latest.status.yarnProblem = tried.status.yarnProblem;
    latest.status.unhealthyNodes = tried.status.unhealthyNodes;
    latest.status.hdfs = tried.status.hdfs;
    return latest;
}

} // namespace

ClusterStanding standingOf(const QString& folder, const TriedConnection& tried, Duration pollInterval)
{
    ClusterStanding standing;
    StoreSettings settings;
    if (LazyFile<Store> store(ClusterFolder(folder).storePath()); store.exists()) {
        const StoreResult<Latest> latest = store.use(&Store::latest);
        standing.recorded = latest.value_or(Latest());
        standing.problem = latest ? QString() : latest.error().text;
        settings = store.use(&Store::settings).value_or(settings);
    }
    LazyFile<Journal> journal(ClusterFolder(folder).journalPath());
    const WorkSigns work = readWorkSigns(folder, journal);
    if (standing.problem.isEmpty()) {
        standing.problem = work.problem;
    }

    const Instant now = wallClock();
    const bool isRecordFresh = std::chrono::abs(now - standing.recorded.received) <= staleAfter(pollInterval);
    const Latest latest = latestAfter(tried, standing.recorded, isRecordFresh);
    standing.stalls = stallsOf({.now = now,
                                .latest = latest,
                                .waitAlert = settings.waitAlert,
                                .driver = work.driver,
                                .locks = work.locks,
                                .operations = work.operations});
    return standing;
}

} // namespace headroom
