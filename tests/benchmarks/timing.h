#pragma once

#include <QFile>
#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <functional>
#include <vector>

namespace headroom::bench {

using namespace Qt::StringLiterals;

/// Does something, and returns the milliseconds that it took.
using Measurement = std::function<double()>;

inline double millisecondsOf(const std::function<void()>& work)
{
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

/// Of all threads. A busy machine disturbs it less than the time on the clock.
inline double cpuMillisecondsOf(const std::function<void()>& work)
{
    const std::clock_t began = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

inline Measurement inProcessorTime(const std::function<void()>& work)
{
    return [work] { return cpuMillisecondsOf(work); };
}

inline double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// The two take turns, so that a busy machine slows both alike.
inline std::pair<double, double> mediansInTurns(int rounds, const Measurement& first, const Measurement& second)
{
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (int round = 0; round < rounds; ++round) {
        firsts.push_back(first());
        seconds.push_back(second());
    }
    return {medianOf(firsts), medianOf(seconds)};
}

/// Not getrusage, whose figure a child inherits from its parent.
inline double mostResidentMb()
{
    QFile status(QStringLiteral("/proc/self/status"));
    status.open(QIODevice::ReadOnly);
    const QByteArray text = status.readAll();
    return text.sliced(text.indexOf("VmHWM:")).simplified().split(' ').at(1).toDouble() / 1024;
}

// The output is the tables of docs/performance.md.

inline void printRow(const QStringList& cells)
{
    std::printf("| %s |\n", qUtf8Printable(cells.join(u" | ")));
    std::fflush(stdout);
}

inline void heading(const QString& text)
{
    std::printf("\n## %s\n\n| What | Headroom | Baseline | Ratio | Target |\n|---|---|---|---|---|\n",
                qUtf8Printable(text));
}

inline QString figure(double value, const char* unit)
{
    return QLocale(QLocale::English).toString(value, 'f', value < 20 ? 1 : 0) + u' ' + QLatin1String(unit);
}

inline QString ratioText(double ratio)
{
    return QString::number(ratio, 'f', ratio < 5 ? 2 : 1) + u'×';
}

inline void report(const QString& what, double value, const char* unit, const QString& target = {})
{
    printRow({what, figure(value, unit), {}, {}, target});
}

inline void reportBeside(const QString& what, double value, const QString& baselineName, double baseline,
                         const char* unit, const QString& target = {})
{
    printRow({what, figure(value, unit), baselineName + u", "_s + figure(baseline, unit), ratioText(value / baseline),
              target});
}

} // namespace headroom::bench
