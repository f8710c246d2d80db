#include "core/control/scenariowords.h"

#include "core/domain/firstfew.h"
#include "core/domain/words.h"
#include "core/formats/spelling.h"

namespace headroom {
namespace {

/// The end of a sentence; empty if the metric has samples.
QString whyNoSamples(const MetricKey& key, const Workload& workload, SchedulerKind scheduler)
{
    const QString queue = key.queue.section(u'@', 0, 0);
    const QString label = key.queue.section(u'@', 1);
    const auto isRead = [&](const QString& known) { return isWithinQueue(known, queue); };
    if (!queue.isEmpty() && std::ranges::none_of(workload.queues, isRead)) {
        return ScenarioWords::tr("no work is in that queue. %1").arg(suggestion(queue, workload.queues));
    }
    if (label.isEmpty()) {
        return {};
    }
    if (!workload.labels.contains(label)) {
        return ScenarioWords::tr("no work has that label.");
    }
    return scheduler == SchedulerKind::Fifo ? ScenarioWords::tr("the fifo scheduler has no labels.") : QString();
}

} // namespace

QString ScenarioWords::load(const Scenario& scenario, const QTimeZone& zone)
{
    const Workload& workload = *scenario.workload;
    QString text = tr("%1 in %2 jobs, replayed from %3.")
                       .arg(Words::containers(workload.containers()), Words::count(workload.jobs),
                            Words::time(scenario.cluster.time, zone));
    if (workload.skippedRows > 0) {
        text += u' '
              + tr("Rows skipped for lack of a run time or processors: %1.").arg(Words::count(workload.skippedRows));
    }
    return text;
}

QString ScenarioWords::cluster(const Scenario& scenario)
{
    const QString stock = assumedStock(scenario.cluster);
    return tr("It starts with %1, idle. A new node boots in %2. Every node is billed by the second, from its request.")
               .arg(Words::nodes(std::ssize(scenario.cluster.nodes)), Words::duration(scenario.cluster.boot))
         + u' ' + (stock.isEmpty() ? tr("No node type is ever out of stock.") : stock);
}

QString ScenarioWords::assumedStock(const Cluster& cluster)
{
    QStringList limited;
    for (const NodeType& type : cluster.nodeTypes) {
        for (const Market market : {Market::OnDemand, Market::Spot}) {
            if (const std::optional<int> stock = type.stock[market]) {
                limited << tr("%1 of %2 %3").arg(Words::count(*stock), type.name, Words::of(market));
            }
        }
    }
    return limited.isEmpty() ? QString()
                             : tr("Stock is assumed to be limited throughout: %1.").arg(firstFewOf(limited));
}

QString ScenarioWords::scheduler(const SchedulerChoice& choice, const Policy& policy)
{
    if (const auto* capacity = std::get_if<CapacityPolicy>(&policy)) {
        return tr("%1, by vCPUs, memory, ENIs, GPUs and ports, beside the daemons. None is moved once it runs.")
            .arg(capacity->placement == PlacementStrategy::Binpack ? tr("Tasks are packed") : tr("Tasks are spread"));
    }
    const QString model
        = choice.kind == SchedulerKind::Fifo
            ? tr("Containers start in order of submission, on the first node with room, so waits are estimates.")
            : tr("Heartbeats, preemption, user limits and failures are not simulated, so waits are estimates. A "
                 "container's wait includes its job's wait for its master.");
    return describe(choice) + u' ' + model;
}

QStringList ScenarioWords::ignored(const Scenario& scenario, const SchedulerChoice& choice, const Policy& policy)
{
    QStringList warnings;
    if (kindOf(policy) == PolicyKind::Capacity) {
        if (!choice.beyondEcs.isEmpty()) {
            warnings << tr("ECS takes no notice of %1.").arg(choice.beyondEcs.join(tr(", ")));
        }
        return warnings;
    }
    if (choice.kind == SchedulerKind::Fifo && !choice.beyondFifo.isEmpty()) {
        warnings << describe(choice) + u' ' + tr("Real waits can be far longer; yarn simulates them.");
    }
    if (scenario.workload->extras.size() > 1) {
        warnings << tr("Only a capacity policy takes notice of enis, gpus, ports or distinct_instance.");
    }
    return warnings;
}

QStringList ScenarioWords::rulesWithoutSamples(const Scenario& scenario, const SchedulerChoice& choice,
                                               const Policy& policy)
{
    QStringList warnings;
    const auto* rules = std::get_if<RulesPolicy>(&policy);
    if (!rules) {
        return warnings;
    }
    for (const Rule& rule : rules->rules) {
        if (!rules->runs(rule) || !rule.load()) {
            continue;
        }
        for (const Condition& condition : rule.load()->conditions) {
            const QString cause = whyNoSamples(condition.metric, *scenario.workload, choice.kind);
            if (!cause.isEmpty()) {
                warnings << tr("The rule %1 reads %2, but %3").arg(quoted(rule.name), condition.metric.text(), cause);
            }
        }
    }
    warnings.removeDuplicates();
    return warnings;
}

QString ScenarioWords::runner(const Policy& policy)
{
    return runByOf(policy) == RunBy::Headroom ? tr("Headroom, with its safeguards.")
                                              : tr("The provider's own autoscaler, with no safeguards.");
}

QString ScenarioWords::fixedCluster(int nodes, const QString& type)
{
    return tr("The nodes that are not elastic, and %1 of type %2, pay-as-you-go, all the time.")
        .arg(Words::nodes(nodes), type);
}

QStringList ScenarioWords::whatIfs(const WhatIf& whatIf)
{
    QStringList parts;
    if (whatIf.spotSoldOut) {
        parts << tr("spot sold out");
    }
    if (whatIf.spotReclaimPercent > 0) {
        parts << tr("%1% reclaimed").arg(Words::number(whatIf.spotReclaimPercent));
    }
    if (whatIf.bootFactor != 1) {
        parts << tr("boot × %1").arg(Words::number(whatIf.bootFactor));
    }
    if (whatIf.loadFactor != 1) {
        parts << tr("load × %1").arg(Words::number(whatIf.loadFactor));
    }
    return parts;
}

} // namespace headroom
