#include "benchmarks/benchmarks.h"
#include "benchmarks/timing.h"
#include "core/simulation/random.h"
#include "ui/charts/timechart.h"

#include <QTest>

#include <qcustomplot.h>

namespace headroom::bench {
namespace {

constexpr QSize chartSize(1400, 400);

Series noisySeries(Random& random, Duration length)
{
    Series series;
    for (Instant time; time < Instant(length); time += 10s) {
        series.set(time, 100 + 50 * std::sin(toHours(time.time_since_epoch()) / 4) + 40 * random.fraction());
    }
    return series;
}

/// Adaptive sampling, no antialiasing and a pen of one pixel: QCustomPlot at its fastest.
void addPlainGraph(QCustomPlot& plot, const Series& series)
{
    QVector<QCPGraphData> points;
    for (const Sample& sample : series.steps()) {
        points.append({toSeconds(sample.time.time_since_epoch()), sample.value});
    }
    plot.addGraph()->data()->set(points, true);
    plot.graph()->setAntialiased(false);
    plot.setPlottingHint(QCP::phFastPolylines);
    plot.yAxis->setRange(0, 200);
}

void panOver(int days, std::initializer_list<std::pair<QString, Duration>> views)
{
    const Duration length = days * 24h;
    Random random(3);
    QCustomPlot plain;
    Lane lane;
    for (int index = 0; index < 8; ++index) {
        lane.series.push_back({QString::number(index), std::make_shared<Series>(noisySeries(random, length))});
        addPlainGraph(plain, *lane.series.back().values);
    }
    TimeChart chart;
    chart.setData({lane}, {Instant(), Instant(length)}, QTimeZone::utc());
    for (QWidget* widget : std::initializer_list<QWidget*>{&plain, &chart}) {
        widget->resize(chartSize);
        widget->show();
        std::ignore = QTest::qWaitForWindowExposed(widget);
    }

    for (const auto& view : views) {
        const Duration span = view.second;
        Instant from;
        const auto drawPlain = [&] {
            from += 1h;
            plain.xAxis->setRange(toSeconds(from.time_since_epoch()), toSeconds((from + span).time_since_epoch()));
            plain.replot(QCustomPlot::rpImmediateRefresh);
        };
        const auto drawOurs = [&] {
            chart.setView({from, from + span});
            chart.redraw();
        };
        const auto [plainFrame, ourFrame] = mediansInTurns(15, inProcessorTime(drawPlain), inProcessorTime(drawOurs));
        reportBeside(u"A frame of %1 out of %2 days"_s.arg(view.first).arg(days), ourFrame, u"Plain QCustomPlot"_s,
                     plainFrame, "ms", u"At most 2"_s);
    }
}

} // namespace

void benchPanAndZoom()
{
    heading(u"Pan and zoom"_s);
    panOver(30, {{u"29 days"_s, 29 * 24h}, {u"1 day"_s, 24h}, {u"1 hour"_s, 1h}});
    panOver(300, {{u"299 days"_s, 299 * 24h}, {u"1 hour"_s, 1h}});
}

} // namespace headroom::bench
