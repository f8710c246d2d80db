#include "core/control/filebacktest.h"

#include "core/domain/limits.h"
#include "core/engine/check.h"
#include "core/formats/metricsfile.h"
#include "core/simulation/backtest.h"

#include <QCoreApplication>

namespace headroom {
namespace {

class FileBacktestText {
    Q_DECLARE_TR_FUNCTIONS(FileBacktest)
};

} // namespace

FileResult<FileBacktest> backtestOnFile(const Policy& policy, Cluster cluster, const QString& path,
                                        const QTimeZone& zone)
{
    const auto refusal = [](const QString& file, const QString& cause) {
        return tl::make_unexpected(FileError{file, {{FindingCode::Conflict, {}, cause}}});
    };
    const auto* rules = std::get_if<RulesPolicy>(&policy);
    if (!rules) {
        return refusal({}, FileBacktestText::tr("Metrics can drive only a policy of rules. Open one, or a workload."));
    }
    const FileResult<RecordedMetrics> recorded = readMetricsFile(path, zone);
    if (!recorded) {
        return tl::make_unexpected(recorded.error());
    }
    FileBacktest result{.from = never, .lacksZone = recorded->lacksZone};
    for (const RecordedMetric& metric : recorded->metrics) {
        if (!metric.samples.empty()) {
            result.from = std::min(result.from, metric.samples.front().time);
            result.until = std::max(result.until, metric.samples.back().time);
        }
    }
    if (result.from == never || result.from < Instant() || result.until - result.from > limits::simulatedTime) {
        return refusal(path, FileBacktestText::tr("There must be samples, from 1970 on and within ten years."));
    }

    cluster.time = result.from;
    std::erase_if(cluster.nodes, [](const Node& node) { return node.elastic || node.state != NodeState::Ready; });
    for (Node& node : cluster.nodes) {
        node.started.reset();
    }
    if (std::vector<Finding> findings = check(*rules, &cluster, cluster.time); hasError(findings)) {
        std::erase_if(findings, std::not_fn(&Finding::isError));
        return tl::make_unexpected(FileError{FileBacktestText::tr("The draft"), std::move(findings)});
    }
    Backtest run = backtest(*rules, cluster, recorded->metrics, result.until);
    if (!run.missingMetrics.empty()) {
        return refusal(path, recorded->lackMessage(run.missingMetrics));
    }
    result.actions = std::move(run.actions);
    return result;
}

} // namespace headroom
