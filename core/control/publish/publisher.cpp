#include "core/control/publish/publisher.h"

#include "core/control/await.h"
#include "core/control/clusterfolder.h"
#include "core/providers/backend.h"
#include "core/providers/cloud/workerthread.h"

namespace headroom {
namespace {

/// Gives the obstacle, if the back end cannot even be made.
template<typename Result, typename Work>
Result withBackend(const ChangeSetup& setup, const Work& work)
{
    const ProviderResult<Result> result = attempt([&] { return work(setup.makeBackend()); });
    return result ? *result : Result{.obstacle = result.error().detail};
}

} // namespace

PublishContext publishContextOf(const Operations& operations)
{
    PublishContext context{.suspensions = operations.suspensions(),
                           .storePath = ClusterFolder(operations.setup().folder).storePath(),
                           .now = operations.setup().pacer->now(),
                           .folder = operations.setup().folder};
    std::ranges::copy_if(operations.all(), std::back_inserter(context.operations),
                         [](const Operation& one) { return one.order.kind == Order::Kind::Publish; });
    return context;
}

Publisher::Publisher(const Operations& operations, QObject* parent)
    : QObject(parent)
    , m_operations(operations)
    , m_thread(std::make_unique<WorkerThread>())
{
    connect(&m_timer, &QTimer::timeout, this, &Publisher::checkDrift);
    connect(&operations, &Operations::changed, this, &Publisher::followJournal);
    m_timer.start(5min);
    followJournal();
}

Publisher::~Publisher() = default;

void Publisher::plan(PublishRequest request, std::optional<Cluster> cluster, QObject* context,
                     std::function<void(PublishPlan)> answer)
{
    PublishContext known = publishContextOf(m_operations);
    known.cluster = std::move(cluster);
    await(m_thread->ask([setup = m_operations.setup(), asked = std::move(request), known] {
        return withBackend<PublishPlan>(
            setup, [&](const Backend& backend) { return planOfPublishing(backend, asked, known); });
    }),
          context, std::move(answer));
}

void Publisher::read(const QString& place, QObject* context, std::function<void(ClusterImport)> answer)
{
    await(m_thread->ask([setup = m_operations.setup(), place, suspensions = m_operations.suspensions()] {
        return withBackend<ClusterImport>(
            setup, [&](const Backend& backend) { return importFromCluster(backend, place, suspensions); });
    }),
          context, std::move(answer));
}

void Publisher::checkDrift()
{
    if (m_journalState.first == 0) {
        return;
    }
    const auto look = [setup = m_operations.setup(), known = publishContextOf(m_operations)] {
        return attempt([&] { return findDrift(setup.makeBackend(), known.operations, known.suspensions, known.now); });
    };
    await(m_thread->ask(look), this, [this](const ProviderResult<std::vector<Drift>>& found) {
        m_drift = found.value_or(m_drift);
        m_driftProblem = found ? QString() : found.error().detail;
        emit driftChecked();
    });
}

void Publisher::followJournal()
{
    const auto hasEnded = [](const Operation& one) { return one.order.kind == Order::Kind::Publish && one.ended; };
    const std::pair<qsizetype, qsizetype> state(std::ranges::count_if(m_operations.all(), hasEnded),
                                                std::ssize(m_operations.suspensions()));
    if (std::exchange(m_journalState, state) != state) {
        checkDrift();
    }
}

} // namespace headroom
