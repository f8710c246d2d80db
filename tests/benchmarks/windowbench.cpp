#include "benchmarks/benchmarks.h"
#include "benchmarks/timing.h"
#include "core/simulation/simulator.h"
#include "ui/charts/timechart.h"
#include "ui/mainwindow.h"
#include "ui/policypage.h"
#include "ui/preview/previewpanel.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

namespace headroom::bench {
namespace {

/// The real window on its Policy page, with a timer that notices whenever its thread is kept from events.
class TimedWindow {
public:
    TimedWindow()
    {
        m_window.resize(1366, 768);
        m_window.showPage(ClusterView::Policy);
        m_window.show();
        QTest::qWait(2000);
        m_pulse.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_pulse, &QTimer::timeout, [this] {
            m_longestStall = std::max(m_longestStall, static_cast<double>(m_sincePulse.nsecsElapsed()) / 1e6);
            m_sincePulse.start();
        });
        m_pulse.start(1ms);
    }

    PolicyPage& page() { return m_window.policyPage(); }

    /// From `action` until the preview that answers it has been painted.
    double untilRedrawn(const std::function<void()>& action)
    {
        QEventLoop loop;
        QObject::connect(m_window.findChild<PreviewPanel*>(), &PreviewPanel::caughtUp, &loop, [&] {
            if (!page().inputs().isReading()) {
                loop.quit();
            }
        });
        QObject::connect(&page().inputs(), &PreviewInputs::failed, &loop,
                         [](const FileError& error) { qFatal("%s", qUtf8Printable(error.text())); });
        m_sincePulse.start();
        const double milliseconds = millisecondsOf([&] {
            action();
            loop.exec();
            QApplication::processEvents(); // The chart's queued frame,
            QApplication::processEvents(); // and the repaint that it asks for.
        });
        QTest::qWait(150); // Lets the baselines finish.
        return milliseconds;
    }

    double typeMaximum(int round)
    {
        auto* field = m_window.findChild<QWidget*>(u"maxNodes"_s);
        field->setFocus();
        return untilRedrawn([&] { QTest::keyClick(field, round % 2 == 0 ? Qt::Key_Down : Qt::Key_Up); });
    }

    double frame()
    {
        return millisecondsOf([&] {
            m_window.findChild<TimeChart*>(u"previewChart"_s)->redraw();
            m_window.repaint();
        });
    }

    double takeLongestStall() { return std::exchange(m_longestStall, 0); }

private:
    QTemporaryDir m_dataDir;
    MainWindow m_window{m_dataDir.path(), {.today = Instant(std::chrono::sys_days(std::chrono::January / 18 / 2027))}};
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    double m_longestStall = 0;
};

void typeOver(const QString& name, LoadSize size, int rounds)
{
    const Scenario scenario = fortnight(size);
    const RulesPolicy policy = fortnightPolicy(size.nodes);
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"load.csv"_s);
    writeWorkload(*scenario.workload, path);
    TimedWindow window;
    window.untilRedrawn([&] { window.page().document().reset(policy, policy, {}); });
    report(name + u": opening the CSV file and previewing it"_s,
           window.untilRedrawn([&] { window.page().inputs().openWorkload(path); }), "ms");
    window.takeLongestStall();

    const auto simulate = [&] { std::ignore = Simulator(scenario, policy, {.charts = true}).run(); };
    int round = 0;
    const auto [keystroke, floor] = mediansInTurns(
        rounds, [&] { return window.typeMaximum(round++); }, [&] { return millisecondsOf(simulate) + window.frame(); });
    reportBeside(u"Keystroke to redrawn preview"_s, keystroke, u"The simulation and a frame"_s, floor, "ms",
                 u"About 1"_s);
    report(u"Longest pause"_s, window.takeLongestStall(), "ms");
}

} // namespace

void benchKeystrokes()
{
    heading(u"Typing"_s);
    typeOver(u"The fortnight"_s, {}, 11);
    typeOver(u"Ten times the nodes and containers"_s, {.nodes = 3000, .containers = 10'000'000}, 3);
}

void benchFiles(const QStringList& paths)
{
    if (!paths.isEmpty()) {
        heading(u"Real traces in the window"_s);
    }
    for (const QString& path : paths) {
        TimedWindow window;
        report(QFileInfo(path).fileName() + u": opening and previewing it"_s,
               window.untilRedrawn([&] { window.page().inputs().openWorkload(path); }), "ms");
        std::vector<double> keystrokes(9);
        std::ranges::generate(keystrokes, [&, round = 0]() mutable { return window.typeMaximum(round++); });
        report(u"Keystroke to redrawn preview"_s, medianOf(keystrokes), "ms");
        report(u"Longest pause"_s, window.takeLongestStall(), "ms");
        report(u"Most memory so far"_s, mostResidentMb(), "MB", u"Under 250 MB"_s);
    }
}

} // namespace headroom::bench
