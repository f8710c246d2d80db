#include "core/providers/ecs/inventory.h"

#include "core/providers/ecs/scalers.h"

#include <map>

namespace headroom::ecs {
namespace {

/// An instance that has not registered by then may be working for something else.
constexpr Duration registrationAtMost = 30min;

/// One instance, as its group and ECS know it. Either may not.
struct Sighting {
    const ProviderPool* pool = nullptr;
    const GroupInstance* member = nullptr;
    const ContainerInstance* registration = nullptr;
    std::vector<const Task*> tasks;
    int tasksCounted = 0; ///< By ECS itself.
    bool mayHaveOtherTasks = false;
};

/// An instance whose agent was set up afresh has registered more than once.
bool isLivelier(const ContainerInstance& first, const ContainerInstance& second)
{
    return std::pair(first.isConnected, first.status == u"ACTIVE")
         > std::pair(second.isConnected, second.status == u"ACTIVE");
}

std::map<QString, Sighting> sightingsOf(const Survey& survey)
{
    std::map<QString, Sighting> sightings;
    for (const ProviderPool& pool : survey.pools) {
        for (const GroupInstance& member : pool.group.instances) {
            sightings[member.id] = {&pool, &member};
        }
    }
    QHash<QString, Sighting*> byArn;
    for (const ContainerInstance& instance : survey.instances) {
        Sighting& sighting = sightings[instance.instanceId];
        if (sighting.registration == nullptr || isLivelier(instance, *sighting.registration)) {
            sighting.registration = &instance;
        }
        sighting.tasksCounted += instance.taskCount;
        byArn.insert(instance.arn, &sighting);
    }
    bool hasStrayTasks = false;
    for (const Task& task : survey.tasks) {
        if (Sighting* sighting = byArn.value(task.containerInstance)) {
            sighting->tasks.push_back(&task);
        } else {
            hasStrayTasks |= !task.containerInstance.isEmpty();
        }
    }
    // A task on a container instance that was not listed could be on any that seems not to have registered.
    for (auto& [id, sighting] : sightings) {
        sighting.mayHaveOtherTasks = hasStrayTasks && sighting.registration == nullptr;
    }
    return sightings;
}

NodeState stateOf(const Sighting& sighting, bool isOverdue)
{
    const QString status = sighting.registration ? sighting.registration->status : QString();
    if (status == u"DRAINING" || status == u"DEREGISTERING"
        || (sighting.member != nullptr && sighting.member->stage == GroupInstance::Stage::Ending)) {
        return NodeState::Draining;
    }
    if (sighting.registration == nullptr || status == u"REGISTERING") {
        return isOverdue ? NodeState::Unhealthy : NodeState::Booting;
    }
    return status == u"ACTIVE" && sighting.registration->isConnected ? NodeState::Ready : NodeState::Unhealthy;
}

bool isDaemon(const Task& task, const Survey& survey)
{
    return task.isOfService && survey.daemons.contains(task.name);
}

NodeWork workOf(const Sighting& sighting, const Survey& survey)
{
    NodeWork work;
    for (const Task* task : sighting.tasks) {
        if (!isDaemon(*task, survey)) {
            work.applications << task->name;
        }
    }
    // ECS's lists lag behind its counts, and a task that was not seen may be anything.
    const qsizetype unseen = std::max<qsizetype>(0, sighting.tasksCounted - std::ssize(sighting.tasks));
    work.containers = static_cast<int>(work.applications.size() + unseen);
    work.applications.removeDuplicates();
    work.applications.sort();
    return work;
}

Node nodeOf(const QString& id, const Sighting& sighting, const Survey& survey)
{
    const Machine machine = survey.machines.value(id);
    const bool isOverdue = machine.launched && survey.time - *machine.launched > registrationAtMost;
    Node node{.state = stateOf(sighting, isOverdue),
              .market = machine.market.value_or(Market::OnDemand),
              .marketIsKnown = machine.market.has_value(),
              .work = workOf(sighting, survey),
              .started = machine.launched,
              .id = id,
              .type = machine.type,
              .size = {1, 1}};
    if (const GroupInstance* member = sighting.member) {
        node.elastic = true;
        node.pool = sighting.pool->provider.name;
        node.isProtected = isBarred(*member, sighting.pool->provider);
        node.type = member->type.isEmpty() ? node.type : member->type;
    }
    if (sighting.registration) {
        node.type = node.type.isEmpty() ? sighting.registration->type : node.type;
        node.size = sighting.registration->registered.holds(node.size) ? sighting.registration->registered : node.size;
    } else if (node.state == NodeState::Unhealthy || sighting.mayHaveOtherTasks) {
        node.work.containers.reset();
    }
    if (const NodeType* type = findType(survey.types, node.type)) {
        node.size = type->size == Resources{1, 1} ? node.size : type->size;
        node.price = node.marketIsKnown ? type->price[node.market] : std::nullopt;
    }
    return node;
}

Pool listedPool(const ProviderPool& pool)
{
    Pool listed{.id = pool.provider.name, .name = pool.provider.name, .autoscaler = autoscalerOf(pool)};
    if (pool.group.countsInstances) {
        listed.offers.push_back({pool.group.type, pool.group.market, pool.group.desired});
    }
    return listed;
}

void addWaiting(const Survey& survey, Inventory& inventory)
{
    std::vector<PendingTasks>& groups = inventory.cluster.pendingTasks;
    const Task* oldest = nullptr;
    for (const Task& task : survey.tasks) {
        if (!task.isWaiting) {
            continue;
        }
        oldest = oldest == nullptr || task.created < oldest->created ? &task : oldest;
        const auto alike = std::ranges::find_if(groups, [&](PendingTasks group) {
            group.count = 1;
            return group == task.needs;
        });
        if (alike == groups.end()) {
            groups.push_back(task.needs);
        } else {
            ++alike->count;
        }
    }
    if (oldest) {
        const bool isAtMaximum = std::ranges::any_of(survey.pools, [&](const ProviderPool& pool) {
            return pool.provider.name == oldest->provider && pool.group.desired >= pool.group.maxSize;
        });
        inventory.status.waiting
            = {oldest->created, oldest->name, isAtMaximum ? WaitCause::PoolAtMaximum : WaitCause::ClusterFull};
    }
}

void addDoubts(const Survey& survey, Cluster& cluster)
{
    if (!survey.lostProviders.isEmpty()) {
        cluster.elasticDoubt = Surveyor::tr("No Auto Scaling group was found for the capacity provider %1.")
                                   .arg(survey.lostProviders.join(u", "));
    }
    const auto unsure
        = std::ranges::find_if(cluster.nodes, [](const Node& node) { return node.elastic && !node.marketIsKnown; });
    if (unsure != cluster.nodes.end()) {
        cluster.marketDoubt = Surveyor::tr("EC2 has not said whether %1 is spot or on-demand. %2")
                                  .arg(unsure->id, survey.machineTrouble)
                                  .trimmed();
    }
}

} // namespace

bool isBarred(const GroupInstance& instance, const CapacityProvider& provider)
{
    return instance.stage == GroupInstance::Stage::Parked || (instance.isProtected && !provider.managesProtection());
}

Inventory inventoryOf(const Survey& survey, const Connection& connection)
{
    Inventory inventory{
        .cluster = {.time = survey.time, .boot = connection.boot, .currency = connection.currency},
        .status = {.description = u"Amazon ECS · "_s + connection.account.region, .blindSpots = survey.blindSpots},
        .seesWork = true,
        .account = survey.account};
    Cluster& cluster = inventory.cluster;
    cluster.nodeTypes = survey.types;
    std::ranges::transform(survey.pools, std::back_inserter(cluster.pools), listedPool);
    for (const auto& [id, sighting] : sightingsOf(survey)) {
        if (survey.machines.value(id).hasEnded) {
            continue;
        }
        cluster.nodes.push_back(nodeOf(id, sighting, survey));
        for (const Task* task : sighting.tasks) {
            cluster.runningTasks.push_back({id, task->name, isDaemon(*task, survey), task->needs});
        }
    }
    addWaiting(survey, inventory);
    addDoubts(survey, cluster);
    return inventory;
}

} // namespace headroom::ecs
