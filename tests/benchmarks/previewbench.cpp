#include "benchmarks/benchmarks.h"
#include "benchmarks/timing.h"
#include "core/simulation/simulator.h"

namespace headroom::bench {

void benchPreviews()
{
    heading(u"Previews"_s);
    constexpr int nodes = LoadSize().nodes;
    const Scenario fifo = fortnight();
    Scenario yarn = fifo;
    yarn.scheduler = SchedulerKind::Yarn;
    Scenario sharing = yarn;
    sharing.cluster.scheduling.sharesWithinQueue = true;
    Scenario fixed = fifo;
    fixed.cluster.nodes.assign(nodes, fifo.cluster.nodes.back());

    const double fixedWait = Simulator(fixed, {}, {}).run()->meanWaitSeconds.value();
    const Measurement bare = inProcessorTime([&] {
        if (std::abs(bareLoop(*fifo.workload, nodes, fixed.cluster.nodes.back().size) - fixedWait) > 1e-6) {
            qFatal("The bare loop and the simulator disagree on a fixed cluster.");
        }
    });
    const auto preview = [](const Scenario& scenario, const Policy& policy) {
        return inProcessorTime([=] { std::ignore = Simulator(scenario, policy, {.charts = true}).run(); });
    };
    const auto compare = [](const QString& what, const Measurement& measured, const QString& baselineName,
                            const Measurement& baseline, const QString& target) {
        const auto [baselineTime, time] = mediansInTurns(9, baseline, measured);
        reportBeside(what, time, baselineName, baselineTime, "ms", target);
    };
    const Measurement rules = preview(fifo, fortnightPolicy());
    compare(u"Rules, `fifo`"_s, rules, u"Bare loop"_s, bare, u"At most 2"_s);
    compare(u"Rules, `yarn`"_s, preview(yarn, fortnightPolicy()), u"Bare loop"_s, bare, u"At most 4"_s);
    compare(u"The same with `shares_within_queue`"_s, preview(sharing, fortnightPolicy()), u"Bare loop"_s, bare,
            u"At most 4"_s);
    compare(u"Managed, `fifo`"_s, preview(fifo, fortnightManaged()), u"Rules"_s, rules, u"At most 1.5"_s);
    compare(u"Capacity"_s, preview(fifo, fortnightCapacity()), u"Rules"_s, rules, u"At most 1.5"_s);
}

} // namespace headroom::bench
