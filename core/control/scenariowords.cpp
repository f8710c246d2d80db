#include "core/control/scenariowords.h"

#include "core/domain/words.h"
#include "core/simulation/masterlabels.h"

namespace headroom {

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
    return tr("It starts with %1, idle. A new node boots in %2. Every node is billed by the second, from its request.")
        .arg(Words::nodes(std::ssize(scenario.cluster.nodes)), Words::duration(scenario.cluster.boot));
}

QString ScenarioWords::scheduler(const Scenario& scenario, const Policy& policy)
{
    if (const auto* capacity = std::get_if<CapacityPolicy>(&policy)) {
        return tr("%1, by vCPUs, memory, ENIs, GPUs and ports, beside the daemons. None is moved once it runs.")
            .arg(capacity->placement == PlacementStrategy::Binpack ? tr("Tasks are packed") : tr("Tasks are spread"));
    }
    return scenario.scheduler == SchedulerKind::Fifo && mastersOnOf(policy) == AppMastersOn::Any
             ? tr("Containers start in order of submission, on the first node with room. Queue shares, stages and "
                  "labels are not simulated, so waits are estimates.")
             : tr("Queues with their shares and caps, application masters, reservations, stages, shuffle data and "
                  "labels. Heartbeats, preemption, user limits and failures are not simulated, so waits are "
                  "estimates.");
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
