#include "core/simulation/backtest.h"

#include "app/command.h"
#include "app/report.h"
#include "core/domain/replay.h"
#include "core/domain/words.h"
#include "core/formats/clusterfile.h"
#include "core/formats/jsonwriting.h"
#include "core/formats/metricsfile.h"
#include "core/formats/spelling.h"

namespace headroom {
namespace {

struct BacktestCommand {
    Q_DECLARE_TR_FUNCTIONS(BacktestCommand)

public:
    QString policyPath;
    QString clusterPath;
    QString metricsPath;
    QString metricsZone;
    Instant until;
    bool asJson = false;

    void run(Console& console) const
    {
        const ClusterWithAssumptions file = orFail(readClusterWithAssumptions(clusterPath));
        const Cluster cluster = withTypesAtAnyTime(file.atItsTime, file.typesAtAnyTime);
        if (until < cluster.time || until - cluster.time > limits::simulatedTime) {
            fail(clusterPath, u"time"_s,
                 tr("The backtest starts at the cluster's time, %1, so --until must be from then to %2, not %3.")
                     .arg(isoText(cluster.time), isoText(cluster.time + limits::simulatedTime), isoText(until)));
        }
        const RulesPolicy policy = readSoundRules(policyPath, &cluster, cluster.time, console);
        const RecordedMetrics recorded = readMetrics(console);
        const Backtest result = backtest(policy, cluster, recorded.metrics, until);
        if (!result.missingMetrics.empty()) {
            failFor(result.missingMetrics, recorded);
        }
        warnIfNoSampleCounts(recorded.metrics, cluster.time, console);

        if (asJson) {
            console.printJson({{"actions", toJson(result.actions, actionJson)}});
            return;
        }
        const QTimeZone zone = zoneNamed(policy.timeZone);
        console.print(tr("From %1 through %2:").arg(Words::time(cluster.time, zone), Words::time(until, zone)));
        console.print();
        console.print(result.actions.empty() ? QStringList{tr("No rule would have changed anything.")}
                                             : actionLines(result.actions, zone));
        if (!policy.rules.empty()) {
            console.print();
            console.print(ruleSummaryLines(policy, result.actions));
        }
    }

    RecordedMetrics readMetrics(Console& console) const
    {
        const QTimeZone zone = metricsZone.isEmpty() ? QTimeZone::utc() : zoneNamed(metricsZone);
        if (!zone.isValid()) {
            const QString cause = tr("%1 is not a time zone such as Europe/Paris.").arg(quoted(metricsZone));
            throw CLI::ValidationError("--metrics-zone", printable(cause).toStdString());
        }
        RecordedMetrics recorded
            = metricsPath.isEmpty() ? RecordedMetrics() : orFail(readMetricsFile(metricsPath, zone));
        if (recorded.lacksZone && metricsZone.isEmpty()) {
            warn(console, metricsPath, {},
                 tr("Its times give no zone, and are taken as UTC. If Grafana or a spreadsheet wrote local time, give "
                    "--metrics-zone."));
        }
        return recorded;
    }

    [[noreturn]] void failFor(std::span<const MetricKey> missing, const RecordedMetrics& recorded) const
    {
        if (!metricsPath.isEmpty()) {
            fail(metricsPath, {}, recorded.lackMessage(missing));
        }
        QStringList wanted;
        std::ranges::transform(missing, std::back_inserter(wanted), &MetricKey::text);
        fail(policyPath, {}, tr("The rules read %1. Give a recording with --metrics.").arg(wanted.join(u", ")));
    }

    void warnIfNoSampleCounts(std::span<const RecordedMetric> metrics, Instant from, Console& console) const
    {
        const auto counts = [&](const RecordedMetric& metric) {
            const auto first = std::ranges::lower_bound(metric.samples, from, {}, &Sample::time);
            return first != metric.samples.end() && first->time <= until;
        };
        if (!metrics.empty() && std::ranges::none_of(metrics, counts)) {
            warn(console, metricsPath, {},
                 tr("No sample lies between the cluster's time, %1, and %2.").arg(isoText(from), isoText(until)));
        }
    }
};

} // namespace

void addBacktest(CLI::App& program, Console& console)
{
    const auto command = std::make_shared<BacktestCommand>();
    Options options(program, "backtest",
                    BacktestCommand::tr("Show when the rules would have fired on recorded metrics"),
                    u"etl.json --cluster prod.json --metrics week.csv --until 2027-01-11T00:00:00Z"_s);
    options.policy(command->policyPath)->required();
    options.cluster(command->clusterPath)->required();
    options.file("--metrics", command->metricsPath,
                 BacktestCommand::tr("Recorded metrics as CSV, which load rules need"));
    options.text("--metrics-zone", "ZONE", command->metricsZone,
                 BacktestCommand::tr("The zone of its times that give none; UTC by default"));
    options.time("--until", command->until, BacktestCommand::tr("Replay from the cluster's time through this one"))
        ->required();
    options.json(command->asJson);
    options.run(command, console);
}

} // namespace headroom
