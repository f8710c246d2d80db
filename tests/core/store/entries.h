#pragma once

#include "core/store/store.h"
#include "support/clusters.h"

#include <stdexcept>

namespace headroom {

using test::start;

/// Qt Test and RapidCheck both report the exception's text.
template<typename T>
T must(StoreResult<T> result)
{
    if (!result) {
        throw std::runtime_error(result.error().text.toStdString());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

inline LoadSample sampleOf(Instant time, const QStringList& names, std::vector<double> values, Duration interval = 10s)
{
    return {time, interval, std::make_shared<const QStringList>(names), std::move(values)};
}

inline StoreEntry entryOf(std::vector<LoadSample> samples)
{
    const Instant time = samples.back().time;
    return {.received = time, .cluster = {time}, .samples = std::move(samples)};
}

/// "0=1 20=nan": seconds from `start`, and values in full.
inline QString textOf(const Series& series)
{
    QStringList steps;
    for (const Sample& step : series.steps()) {
        steps << u"%1=%2"_s.arg(QString::number(toSeconds(step.time - start), 'g', 12),
                                QString::number(step.value, 'g', QLocale::FloatingPointShortest));
    }
    return steps.join(u' ');
}

inline QString seriesText(Store& store, const QString& name, Instant from = start, Instant until = never,
                          Duration resolution = 0ms)
{
    return textOf(must(store.series({name}, from, until, resolution)).at(0));
}

} // namespace headroom
