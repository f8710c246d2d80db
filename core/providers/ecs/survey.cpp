#include "core/providers/ecs/survey.h"

namespace headroom::ecs {
namespace {

constexpr aws::Operation describeInstances{aws::Service::Ec2, "DescribeInstances", {100, 20}, false, "ec2 reads"};

Machine machineOf(const aws::XmlElement& xml)
{
    const QString lifecycle = xml[u"instanceLifecycle"].text;
    const QDateTime launched = QDateTime::fromString(xml[u"launchTime"].text, Qt::ISODateWithMs);
    Machine machine{.type = xml[u"instanceType"].text,
                    .launched = launched.isValid() ? std::optional(toInstant(launched)) : std::nullopt,
                    .hasEnded = xml[u"instanceState"][u"name"].text == u"terminated"};
    if (lifecycle.isEmpty() || lifecycle == u"spot") {
        machine.market = lifecycle.isEmpty() ? Market::OnDemand : Market::Spot;
    }
    return machine;
}

void describeMachines(aws::Client& client, const QStringList& ids, QHash<QString, Machine>& machines)
{
    for (const QStringList& batch : batchesOf(ids, 100)) {
        // As a filter, since one id that EC2 does not know would otherwise fail them all.
        const aws::Form form
            = aws::Form{{u"Filter.1.Name"_s, u"instance-id"_s}} + aws::numbered(u"Filter.1.Value"_s, batch);
        for (const aws::XmlElement& reservation : client.queryPages(describeInstances, form, u"reservationSet")) {
            for (const aws::XmlElement& xml : reservation[u"instancesSet"].children) {
                Machine& machine = machines[xml[u"instanceId"].text];
                const bool wasInGroup = machine.wasInGroup;
                machine = machineOf(xml);
                machine.wasInGroup = wasInGroup;
            }
        }
    }
}

} // namespace

Surveyor::Surveyor(const Connection& connection, std::shared_ptr<Pacer> pacer)
    : client(connection, std::move(pacer))
    , cluster(client, connection.account.cluster)
    , groups(client)
{
}

const Survey& Surveyor::survey()
{
    Survey next;
    const std::vector<CapacityProvider> providers = cluster.capacityProviders(next.lostProviders);
    next.account = cluster.account();
    // Instances come first: one that has registered is then in its group, and one that is draining gains no task.
    next.instances = cluster.containerInstances();
    for (const CapacityProvider& provider : providers) {
        if (std::optional<Group> group = groups.find(provider.group)) {
            next.pools.push_back({provider, std::move(*group), rulesOf(provider.group, next.blindSpots)});
        } else {
            next.lostProviders << provider.name;
        }
    }
    next.tasks = cluster.tasks();
    if (const auto daemons = attempt([this] { return cluster.daemonServices(); })) {
        next.daemons = *daemons;
    } else {
        next.blindSpots << tr("Daemon tasks count as work. %1").arg(daemons.error().detail);
    }
    readMachines(next);
    readTypes(next);
    if (!historyTrouble.isEmpty()) {
        next.blindSpots << historyTrouble;
    }
    next.time = client.now();
    return m_latest.emplace(std::move(next));
}

const Survey& Surveyor::latest()
{
    return m_latest ? *m_latest : survey();
}

CapacityProvider Surveyor::providerNamed(const QString& name)
{
    QStringList missing;
    for (const CapacityProvider& provider : cluster.capacityProviders(missing)) {
        if (provider.name == name) {
            return provider;
        }
    }
    reject(tr("The cluster has no capacity provider \"%1\" with an Auto Scaling group.").arg(name));
}

GroupRules Surveyor::rulesOf(const QString& group, QStringList& blindSpots)
{
    const ProviderResult<GroupRules> rules = attempt([&] { return groups.rulesOf(group); });
    if (!rules) {
        blindSpots
            << tr("The group %1 is taken to have scaling policies and schedules. %2").arg(group, rules.error().detail);
    }
    return rules.value_or(GroupRules{.hasAlarmPolicy = true, .hasSchedule = true});
}

// EC2's descriptions are long and a market never changes, so it is asked only about what is new or may have ended.
void Surveyor::readMachines(Survey& next)
{
    const QHash<QString, Machine> known = m_latest ? m_latest->machines : QHash<QString, Machine>();
    QSet<QString> asked;
    const auto consider = [&](const QString& id, bool mayHaveEnded) {
        if (known.contains(id)) {
            next.machines.insert(id, known[id]);
        }
        if (id.startsWith(u"i-") && (!known.contains(id) || (mayHaveEnded && !known[id].hasEnded))) {
            asked << id;
        }
    };
    QSet<QString> members;
    for (const ProviderPool& pool : next.pools) {
        for (const GroupInstance& instance : pool.group.instances) {
            members << instance.id;
            consider(instance.id, instance.stage == GroupInstance::Stage::Ending);
        }
    }
    for (const ContainerInstance& instance : next.instances) {
        const QString& id = instance.instanceId;
        consider(id, !instance.isConnected || (known[id].wasInGroup && !members.contains(id)));
    }
    if (const auto result = attempt([&] { describeMachines(client, asked.values(), next.machines); }); !result) {
        next.machineTrouble = result.error().detail;
        next.blindSpots << tr("EC2 did not describe the instances. %1").arg(next.machineTrouble);
    }
    for (auto&& [id, machine] : next.machines.asKeyValueRange()) {
        machine.wasInGroup |= members.contains(id);
    }
    // ECS goes on listing an instance for a while after it has ended.
    std::erase_if(next.instances,
                  [&](const ContainerInstance& instance) { return next.machines.value(instance.instanceId).hasEnded; });
}

void Surveyor::readTypes(Survey& next)
{
    QStringList names;
    QStringList zones;
    for (const ProviderPool& pool : next.pools) {
        names << pool.group.type;
        zones << pool.group.zones;
        for (const GroupInstance& instance : pool.group.instances) {
            names << instance.type;
        }
    }
    for (const ContainerInstance& instance : next.instances) {
        names << instance.type << next.machines.value(instance.instanceId).type;
    }
    names.removeDuplicates();
    names.removeAll(QString());
    names.sort();
    zones.removeDuplicates();
    next.types = m_types.read(client, names, zones.size() == 1 ? zones.first() : QString(), next.blindSpots);
}

} // namespace headroom::ecs
