#pragma once

#include "core/store/database.h"
#include "core/store/sampleformat.h"

#include <QHash>

namespace headroom::storage {

/// Writes samples: a row for each of the newest hour, and a block for each series of every hour before it.
/// It remembers what it has read, so it must be replaced when the file changes under it.
class SampleLog {
public:
    /// Gives how many rows of the open hour it found damaged and dropped, since they would block every later sample.
    [[nodiscard]] int append(Database& database, std::span<const LoadSample> samples);

private:
    const SeriesIds& idsOf(Database& database, const std::shared_ptr<const QStringList>& names);
    /// Seals the open rows, if any, together with `samples`, which are of the same hour. Gives how many it dropped.
    [[nodiscard]] int seal(Database& database, std::span<const LoadSample* const> samples);

    QHash<QString, std::int64_t> m_ids;
    std::shared_ptr<const QStringList> m_lastNames;
    SeriesIds m_lastIds;
};

/// In the order in which they first came.
[[nodiscard]] std::vector<std::pair<std::int64_t, QString>> storedSeries(Database& database);
[[nodiscard]] std::optional<Instant> oldestSampleTime(Database& database);

/// Drops up to a day of the hours that ended by `cutoff`, so that no other writer waits long. True if there were any.
bool pruneSomeSamples(Database& database, Instant cutoff);
/// Drops the names of series that have no values left.
void pruneSeries(Database& database);

} // namespace headroom::storage
