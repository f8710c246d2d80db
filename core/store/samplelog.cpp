#include "core/store/samplelog.h"

#include "core/store/records.h"

#include <QSet>

#include <set>

namespace headroom::storage {
namespace {

constexpr Instant timeMost = std::chrono::sys_days(10'000y / 1 / 1);

Tick tickOf(const LoadSample& sample)
{
    constexpr Duration usualInterval = 10s;
    return {sample.time, sample.interval > 0ms ? std::min<Duration>(sample.interval, 366 * 24h) : usualInterval};
}

/// Absent if the row is damaged.
std::optional<OpenSample> soundSampleIn(const Rows& rows)
{
    try {
        return unpackOpenSample(rows.integer(0), rows.bytes(1));
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// Those after the newest row that is sound. Gives how many.
int dropNewestIfDamaged(Database& database)
{
    std::vector<std::int64_t> damaged;
    for (Rows rows = database.select("SELECT time, record FROM open_samples ORDER BY time DESC");
         rows.next() && !soundSampleIn(rows);) {
        damaged.push_back(rows.integer(0));
    }
    for (const std::int64_t time : damaged) {
        database.run("DELETE FROM open_samples WHERE time = ?", time);
    }
    return static_cast<int>(damaged.size());
}

/// The time that a sample must be later than.
Instant storedUntil(Database& database)
{
    if (const auto newest = database.integer("SELECT max(time) FROM open_samples")) {
        return Instant(Duration(*newest));
    }
    const std::int64_t sealedHour = database.integer("SELECT max(hour) FROM hours").value_or(-1);
    return Instant(std::chrono::hours(sealedHour + 1)) - 1ms;
}

/// Turns the rows of an hour into its columns.
class HourWriter {
public:
    void add(Tick tick, const SeriesIds& ids, std::span<const double> values)
    {
        if (ids != m_ids) {
            m_ids = ids;
            m_columns.clear();
            for (const std::int64_t id : ids) {
                m_columns.push_back(&m_blocks[id]);
            }
        }
        for (std::size_t index = 0; index < std::min(ids.size(), values.size()); ++index) {
            m_columns[index]->add({m_ticks.size(), values[index]});
        }
        m_ticks.push_back(tick);
    }

    void write(Database& database)
    {
        if (m_ticks.empty()) {
            return;
        }
        const std::int64_t hour = hourOf(m_ticks.front().time);
        SeriesIds written;
        for (auto& [series, block] : m_blocks) {
            if (!block.isEmpty()) {
                const std::int64_t id = blockId(hour, series);
                database.run("INSERT INTO blocks VALUES (?, ?)", id, block.finish(id, m_ticks.size()));
                written.push_back(series);
            }
        }
        database.run("INSERT INTO hours VALUES (?, ?)", hour, packHour(m_ticks, written));
    }

private:
    std::vector<Tick> m_ticks;
    std::map<std::int64_t, BlockWriter> m_blocks;
    SeriesIds m_ids;
    std::vector<BlockWriter*> m_columns;
};

QSet<std::int64_t> seriesInUse(Database& database)
{
    // Nearly every hour has the same runs, so each is expanded only once.
    std::set<std::pair<std::int64_t, std::int64_t>> runs;
    for (Rows rows = database.select("SELECT hour, record FROM hours"); rows.next();) {
        for (const IdRun& run : unpackHour(rows.integer(0), rows.bytes(1)).series) {
            runs.emplace(run.first, run.first + run.count);
        }
    }
    QSet<std::int64_t> used;
    std::int64_t id = 0;
    for (const auto& [first, end] : runs) {
        for (id = std::max(id, first); id < end; ++id) {
            used << id;
        }
    }
    SeriesIds previous;
    for (Rows rows = database.select("SELECT time, record FROM open_samples"); rows.next();) {
        if (SeriesIds ids = soundSampleIn(rows).value_or(OpenSample()).ids; ids != previous) {
            used.unite({ids.begin(), ids.end()});
            previous = std::move(ids);
        }
    }
    return used;
}

} // namespace

int SampleLog::append(Database& database, std::span<const LoadSample> samples)
{
    int dropped = dropNewestIfDamaged(database);
    Instant last = storedUntil(database);
    std::vector<const LoadSample*> ofLastHour;
    for (const LoadSample& sample : samples) {
        if (sample.time <= last || sample.time >= timeMost) {
            continue;
        }
        if (hourOf(sample.time) != hourOf(last)) {
            dropped += seal(database, ofLastHour);
            ofLastHour.clear();
        }
        ofLastHour.push_back(&sample);
        last = sample.time;
    }
    for (const LoadSample* sample : ofLastHour) {
        database.run("INSERT INTO open_samples VALUES (?, ?)", sample->time,
                     packOpenSample(tickOf(*sample), idsOf(database, sample->names), sample->values));
    }
    return dropped;
}

int SampleLog::seal(Database& database, std::span<const LoadSample* const> samples)
{
    HourWriter hour;
    int dropped = 0;
    for (Rows rows = database.select("SELECT time, record FROM open_samples ORDER BY time"); rows.next();) {
        if (const std::optional<OpenSample> sample = soundSampleIn(rows)) {
            hour.add(sample->tick, sample->ids, sample->values);
        } else {
            ++dropped;
        }
    }
    database.run("DELETE FROM open_samples");
    for (const LoadSample* sample : samples) {
        hour.add(tickOf(*sample), idsOf(database, sample->names), sample->values);
    }
    hour.write(database);
    return dropped;
}

const SeriesIds& SampleLog::idsOf(Database& database, const std::shared_ptr<const QStringList>& names)
{
    if (names == m_lastNames) {
        return m_lastIds;
    }
    if (m_ids.isEmpty()) {
        for (const auto& [id, name] : storedSeries(database)) {
            m_ids.insert(name, id);
        }
    }
    m_lastNames = names;
    m_lastIds.clear();
    for (const QString& name : names ? *names : QStringList()) {
        std::int64_t& id = m_ids[name];
        if (id == 0) {
            id = database.integer("SELECT max(id) FROM series").value_or(0) + 1;
            database.run("INSERT INTO series VALUES (?, ?)", id, pack({id}, name));
        }
        m_lastIds.push_back(id);
    }
    return m_lastIds;
}

std::vector<std::pair<std::int64_t, QString>> storedSeries(Database& database)
{
    std::vector<std::pair<std::int64_t, QString>> all;
    for (Rows rows = database.select("SELECT id, record FROM series ORDER BY id"); rows.next();) {
        auto& [id, name] = all.emplace_back(rows.integer(0), QString());
        unpack(rows.bytes(1), {id}, name);
    }
    return all;
}

std::optional<Instant> oldestSampleTime(Database& database)
{
    if (Rows rows = database.select("SELECT hour, record FROM hours ORDER BY hour LIMIT 1"); rows.next()) {
        return unpackHour(rows.integer(0), rows.bytes(1)).ticks.front().time;
    }
    for (Rows rows = database.select("SELECT time, record FROM open_samples ORDER BY time"); rows.next();) {
        if (const std::optional<OpenSample> sample = soundSampleIn(rows)) {
            return sample->tick.time;
        }
    }
    return std::nullopt;
}

bool pruneSomeSamples(Database& database, Instant cutoff)
{
    const std::optional<Instant> oldest = oldestSampleTime(database);
    if (!oldest || hourOf(*oldest) >= hourOf(cutoff)) {
        return false;
    }
    const Instant keptFrom = floorTo(std::min(cutoff, *oldest + 24h), 1h);
    database.run("DELETE FROM blocks WHERE id < ?", blockId(hourOf(keptFrom), 0));
    database.run("DELETE FROM hours WHERE hour < ?", hourOf(keptFrom));
    database.run("DELETE FROM open_samples WHERE time < ?", keptFrom);
    if (oldestSampleTime(database) == oldest) {
        failAsDamaged();
    }
    return true;
}

void pruneSeries(Database& database)
{
    const QSet<std::int64_t> used = seriesInUse(database);
    for (const auto& [id, name] : storedSeries(database)) {
        if (!used.contains(id)) {
            database.run("DELETE FROM series WHERE id = ?", id);
        }
    }
}

} // namespace headroom::storage
