#include "core/simulation/backtest.h"
#include "support/policies.h"
#include "support/suite.h"
#include "support/summaries.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace backtest_suite {

namespace {

using Metrics = std::vector<RecordedMetric>;

const char* const pending = "PendingVCores#root";
constexpr double gap = noSample;

/// A sample a minute.
RecordedMetric minutes(const char* key, const std::vector<double>& values, Instant time = start)
{
    RecordedMetric column{metric(key), {}};
    for (const double value : values) {
        if (!std::isnan(value)) {
            column.samples.push_back({time, value});
        }
        time += 1min;
    }
    return column;
}

/// Each value holds for five minutes.
RecordedMetric windows(const char* key, const std::vector<double>& values)
{
    std::vector<double> samples;
    for (const double value : values) {
        samples.insert(samples.end(), 5, value);
    }
    return minutes(key, samples);
}

Cluster startingAt(Instant time)
{
    Cluster state = cluster();
    state.time = time;
    return state;
}

Cluster bootingFor(std::chrono::seconds boot)
{
    Cluster state = cluster();
    state.boot = boot;
    return state;
}

void row(const char* name, const RulesPolicy& rules, const Metrics& metrics, const char* actions,
         const Cluster& state = cluster())
{
    QTest::newRow(name) << rules << metrics << actions << state;
}

void loadWindowRows()
{
    const Metrics uneven{minutes(pending, {0, 0, 200, 0, 0, 40, 60, 60, 60, 60, 51, 51, 51, 51, 51})};
    row("the average is compared", policy({loadRule("r")}), uneven, "600 r +1, 900 r +1");
    row("or the highest", policy({loadRule("r").statistic(Statistic::Max)}), uneven, "300 r +1, 600 r +1, 900 r +1");
    row("or the lowest", policy({loadRule("r").statistic(Statistic::Min)}), uneven, "900 r +1");

    const Metrics around{windows(pending, {0.09, 0.1, 0.11})};
    row("over leaves the threshold out", policy({loadRule("r", above(pending, 0.1))}), around, "900 r +1");
    row("at least takes it in", policy({loadRule("r", atLeast(pending, 0.1))}), around, "600 r +1, 900 r +1");
    row("under leaves it out", policy({loadRule("r", below(pending, 0.1))}), around, "300 r +1");
    row("at most takes it in", policy({loadRule("r", atMost(pending, 0.1))}), around, "300 r +1, 600 r +1");

    row("a window has its start and not its end", policy({loadRule("r")}), {minutes(pending, {99}, start + 5min)},
        "600 r +1");
    row("windows are aligned to the epoch, not to the start", policy({loadRule("r").period(7min)}),
        {minutes(pending, {99})}, "60 r +1");
    row("samples from before the first window do not count", policy({loadRule("r")}),
        {minutes(pending, {999, 0, 0}, start - 1min)}, "");
    row("one metric's history does not erase another's samples",
        policy({loadRule("r").when({above(pending, 50), above("PendingMB#root", 50)})}),
        {minutes(pending, {99}), minutes("PendingMB#root", {99, 99}, start - 1min)}, "300 r +1",
        startingAt(start + 2min));

    const RulesPolicy twice = policy({loadRule("r").repeat(2)});
    row("a miss restarts the count", twice, {windows(pending, {99, 0, 99, 99})}, "1200 r +1");
    row("so does a window with no sample", twice, {windows(pending, {99, gap, 99, 99})}, "1200 r +1");
    row("so does the rule's own action", twice, {windows(pending, {99, 99, 99, 99, 99})}, "600 r +1, 1200 r +1");
    row("an action that changes nothing does not",
        policy({loadRule("r").repeat(2), timeRule("in", "00:11").removes(1)}).limits(0, 1),
        {windows(pending, {99, 99, 99})}, "660 in -1, 900 r +1", cluster({node("t")}));
    row("windows keep counting during a cooldown",
        policy({timeRule("first", "00:00").cooldown(700s), loadRule("r").repeat(3)}), {windows(pending, {99, 99, 99})},
        "0 first +1, 900 r +1");

    const std::vector<Condition> two{above(pending, 50), below("AvailableMB#root.etl", 10)};
    const Metrics both{windows(pending, {99, 0, 99, 99, 0}), windows("AvailableMB#root.etl", {99, 0, 0, gap, 99})};
    row("all needs every condition", policy({loadRule("r").when(two)}), both, "900 r +1");
    row("any needs one", policy({loadRule("r").when(two, Match::Any)}), both,
        "300 r +1, 600 r +1, 900 r +1, 1200 r +1");

    const Metrics busy{windows(pending, {99, 99, 99, 99})};
    row("a window may fill the validity exactly", policy({loadRule("r").valid(start + 300s, start + 600s)}), busy,
        "600 r +1");
    row("one partly outside it does not count", policy({loadRule("r").valid(start + 1s, start + 899s)}), busy,
        "600 r +1");

    const char* const killed = "AppsKilled#root";
    const RulesPolicy counter = policy({loadRule("r", atLeast(killed, 4))});
    row("a counter is its increase, not its value", counter,
        {minutes(killed, {40, 40, 41, 42, 43, 44, 45, 46, 47, 47})}, "600 r +1");
    row("its baseline is the last sample before the window", counter, {windows(killed, {40, gap, 44})}, "900 r +1");
    row("even one from before the start", counter, {minutes(killed, {1, 40, 44}, start - 2min)}, "300 r +1");
    row("a decrease starts a new baseline", counter, {minutes(killed, {40, 40, 9, 9, 9, 0, 1, 2, 3, 4})}, "600 r +1");
    row("a counter with no sample has not stood still", policy({loadRule("r", below(killed, 1))}),
        {windows(killed, {5, gap})}, "300 r +1");

    const Rule shrink = loadRule("r", below(pending, 1)).removes(1);
    const Metrics thinning{minutes(pending, {0, 0, 0, gap, gap, 0, 0, gap, gap, gap})};
    const Cluster three = cluster(copies(3, node("t").appMaster()));
    row("thin data is judged by the file's usual interval", policy({shrink}), thinning, "300 r -1", three);
    row("and the provider acts on it", policy({shrink}).tencent(), thinning, "300 r -1, 600 r -1", three);
}

void turnRows()
{
    const Metrics once{windows(pending, {99})};
    const Metrics busy{windows(pending, {99, 99, 99, 99})};
    row("the first due rule runs", policy({loadRule("a").adds(3), loadRule("b")}), once, "300 a +3");
    row("load and time rules share one order", policy({timeRule("t", "00:05"), loadRule("l")}), once, "300 t +1");
    row("a rule at a limit lets the next try", policy({loadRule("in").removes(1).cooldown(1h), loadRule("out")}), once,
        "300 out +1");
    row("so does one with no stock", policy({loadRule("out").cooldown(1h), loadRule("in").removes(1)}), once,
        "300 in -1", cluster({node("t")}, {stocked(nodeType("a"), 0)}));
    row("a cooldown runs from when the nodes are ready", policy({loadRule("r").cooldown(181s)}), busy,
        "300 r +1, 900 r +1");
    row("and a provider's rule may run as it ends", policy({loadRule("r").cooldown(180s)}).tencent(), busy,
        "300 r +1, 600 r +1, 900 r +1, 1200 r +1");
    row("Headroom sees them ready a poll later", policy({loadRule("r").cooldown(171s)}), busy, "300 r +1, 900 r +1");
    row("and then runs a rule as the cooldown ends", policy({loadRule("r").cooldown(170s)}), busy,
        "300 r +1, 600 r +1, 900 r +1, 1200 r +1");
    row("no rule runs while nodes boot", policy({loadRule("r")}), busy, "300 r +1, 1200 r +1", bootingFor(700s));

    const std::vector<Rule> kinds{loadRule("off").disabled(), loadRule("l"), timeRule("t", "01:00")};
    row("both kinds are active by default", policy(kinds), once, "300 l +1, 3600 t +1");
    row("only load rules", policy(kinds).set(&RulesPolicy::active, ActiveRules::Load), once, "300 l +1");
    row("only time rules", policy(kinds).set(&RulesPolicy::active, ActiveRules::Time), once, "3600 t +1");

    row("a node that does not boot is released, which ends the action",
        policy({timeRule("r", "00:00"), timeRule("next", "00:10").retry(1h)}), {},
        "0 r +1, 1810 r -1, 1860 next +1, 3670 next -1", bootingFor(1h));
    row("one that boots just in time stays", policy({timeRule("r", "00:00")}), {}, "0 r +1", bootingFor(1800s));
    row("the provider waits for it", policy({timeRule("r", "00:00"), timeRule("next", "00:10").retry(1h)}).tencent(),
        {}, "0 r +1, 3660 next +1", bootingFor(1h));
}

void timeRuleRows()
{
    const Rule blocker = timeRule("a", "00:00").cooldown(470s);
    row("a time rule follows the policy's zone", policy({timeRule("r", "09:00")}).zone("Asia/Shanghai"), {},
        "3600 r +1");
    row("a held-up rule is tried every 30 s, to the end of its retry period",
        policy({blocker, timeRule("b", "00:05").retry(300s)}), {}, "0 a +1, 600 b +1");
    row("and not after it", policy({blocker, timeRule("b", "00:05").retry(299s)}), {}, "0 a +1");
    row("with no retry period a scale-out is missed", policy({blocker, timeRule("b", "00:05")}), {}, "0 a +1");
    row("but a scale-in is kept", policy({blocker, timeRule("b", "00:05").removes(1)}), {}, "0 a +1, 600 b -1");
    row("unless the provider runs it", policy({blocker, timeRule("b", "00:05").removes(1)}).tencent(), {}, "0 a +1");
    row("or it has a retry period of its own", policy({blocker, timeRule("b", "00:05").removes(1).retry(60s)}), {},
        "0 a +1");
    row("or a later time rule runs first",
        policy({blocker, timeRule("later", "00:10"), timeRule("b", "00:05").removes(1)}), {}, "0 a +1, 600 later +1");

    const Rule burst = timeRule("burst", "00:10").adds(3).terminateAfter(1h);
    row("a termination ignores the minimum, and scale-in passes over its nodes",
        policy({burst, timeRule("in", "00:30").removes(1)}).limits(2, 9), {}, "600 burst +3, 4200 burst -3");
    row("it ignores a cooldown", policy({burst, timeRule("slow", "01:00").cooldown(1h)}), {},
        "600 burst +3, 3600 slow +1, 4200 burst -3");
    row("it starts none, and at a provider makes room at once",
        policy({burst, timeRule("next", "01:10")}).limits(0, 3).tencent(), {},
        "600 burst +3, 4200 burst -3, 4200 next +1");
    row("under Headroom the room is there a moment later",
        policy({burst, timeRule("next", "01:10"), timeRule("later", "01:11")}).limits(0, 3), {},
        "600 burst +3, 4200 burst -3, 4260 later +1");
    row("it counts from when the rule ran", policy({blocker, timeRule("b", "00:05").retry(1h).terminateAfter(1h)}), {},
        "0 a +1, 600 b +1, 4200 b -1");
    row("a supplement takes stock that has come back",
        policy({burst, timeRule("more", "01:09").adds(2).supplemented()}), {},
        "600 burst +3, 4140 more +1, 4200 burst -3, 4230 more +1", cluster({}, {stocked(nodeType("a"), 4)}));
}

} // namespace

class TestBacktest : public QObject {
    Q_OBJECT

private slots:
    void rulesFire_data()
    {
        QTest::addColumn<RulesPolicy>("rules");
        QTest::addColumn<Metrics>("metrics");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<Cluster>("state");
        loadWindowRows();
        turnRows();
        timeRuleRows();
    }

    void rulesFire()
    {
        QFETCH(RulesPolicy, rules);
        QFETCH(Metrics, metrics);
        QFETCH(Cluster, state);

        QTEST(summaryOf(backtest(rules, state, metrics, start + 3h).actions), "actions");
    }

    void itRunsThroughItsLastInstant()
    {
        const RulesPolicy rules = policy({timeRule("r", "01:00")});

        QCOMPARE(summaryOf(backtest(rules, cluster(), {}, start + 25h).actions), u"3600 r +1, 90000 r +1");
        QCOMPARE(summaryOf(backtest(rules, cluster(), {}, start + 25h - 1ms).actions), u"3600 r +1");
    }

    void itNamesTheMetricsThatRunningRulesLack()
    {
        const RulesPolicy rules = policy({loadRule("has"), loadRule("lacks", above("PendingMB#root", 1)),
                                          loadRule("off", above("AppsPending#root", 1)).disabled()});

        const Backtest result = backtest(rules, cluster(), Metrics{windows(pending, {0})}, start + 1h);

        QCOMPARE(result.missingMetrics, std::vector{metric("PendingMB#root")});
    }
};

HEADROOM_SUITE(TestBacktest)

} // namespace backtest_suite

#include "tst_backtest.moc"
