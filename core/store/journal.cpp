#include "core/store/journal.h"

#include "core/store/journalrecords.h"
#include "core/store/schema.h"
#include "core/store/state.h"

namespace headroom {

namespace {

using namespace storage;

void createJournal1(Database& database)
{
    database.run("CREATE TABLE operations (id INTEGER PRIMARY KEY, has_ended INTEGER NOT NULL DEFAULT 0, "
                 "is_stopping INTEGER NOT NULL DEFAULT 0, record BLOB NOT NULL)");
    database.run("CREATE TABLE nodes (operation INTEGER NOT NULL, place INTEGER NOT NULL, record BLOB NOT NULL, "
                 "PRIMARY KEY (operation, place))");
    database.run("CREATE TABLE steps (id INTEGER PRIMARY KEY, operation INTEGER NOT NULL, record BLOB NOT NULL)");
    database.run("CREATE TABLE suspensions (id INTEGER PRIMARY KEY, record BLOB NOT NULL)");
    database.run("PRAGMA application_id = 0x4864726D");
    database.run("PRAGMA user_version = 1");
}

/// Records gain fields, which an older program would take for damage.
void allowPublications(Database& database)
{
    database.run("PRAGMA user_version = 2");
}

/// A driver gives orders for months, so nothing may have to read them all.
void allowDriving(Database& database)
{
    database.run("CREATE TABLE state (slot INTEGER PRIMARY KEY, record BLOB NOT NULL)");
    database.run("ALTER TABLE operations ADD COLUMN is_driven INTEGER NOT NULL DEFAULT 0");
    database.run("CREATE INDEX open_operations ON operations (id) WHERE NOT has_ended");
    database.run("CREATE INDEX steps_by_operation ON steps (operation)");
    database.run("PRAGMA user_version = 3");
}

constexpr std::array<Migration, 3> journalMigrations{createJournal1, allowPublications, allowDriving};

void writeNodes(Database& database, std::int64_t id, std::span<const OperationNode> nodes,
                std::span<const OperationNode> stored)
{
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        if (place >= stored.size() || nodes[place] != stored[place]) {
            database.run("INSERT OR REPLACE INTO nodes VALUES (?, ?, ?)", id, static_cast<std::int64_t>(place),
                         pack({id}, nodes[place]));
        }
    }
}

std::int64_t lastOperationIn(Database& database)
{
    return database.integer("SELECT max(id) FROM operations").value_or(0);
}

std::int64_t insertOperation(Database& database, const Operation& operation)
{
    const std::int64_t id = lastOperationIn(database) + 1;
    database.run("INSERT INTO operations (id, is_driven, record) VALUES (?, ?, ?)", id,
                 std::int64_t{operation.order.driven ? 1 : 0}, pack({id}, operation));
    writeNodes(database, id, operation.nodes, {});
    return id;
}

void readOperations(Database& database, Rows rows, std::vector<Operation>& all)
{
    while (rows.next()) {
        Operation& operation = all.emplace_back(Operation{.id = rows.integer(0), .isStopping = rows.integer(1) != 0});
        unpack(rows.bytes(2), {operation.id}, operation);
        for (Rows nodes = database.select("SELECT record FROM nodes WHERE operation = ? ORDER BY place", operation.id);
             nodes.next();) {
            unpack(nodes.bytes(0), {operation.id}, operation.nodes.emplace_back());
        }
    }
}

template<typename T>
T stateIn(Database& database, Slot slot)
{
    T value;
    readState(database, slot, value);
    return value;
}

} // namespace

Journal::Journal(QString path, std::unique_ptr<Database> database)
    : m_path(std::move(path))
    , m_database(std::move(database))
{
}

Journal::~Journal() = default;

StoreResult<std::unique_ptr<Journal>> Journal::open(const QString& path)
{
    try {
        std::unique_ptr<Database> database = openDatabase(path, journalMigrations);
        database->run("PRAGMA synchronous = FULL");
        return std::unique_ptr<Journal>(new Journal(path, std::move(database)));
    } catch (const Failure& failure) {
        return tl::unexpected(errorOf(failure, path));
    }
}

template<typename Work>
auto Journal::transact(bool writes, const Work& work)
{
    using Value = std::invoke_result_t<Work, Database&>;
    StoreResult<Value> result;
    try {
        m_database->transact(writes ? Database::Access::Write : Database::Access::Read, [&] {
            // Another process may have migrated the file.
            if (const std::int64_t revision = m_database->integer("PRAGMA data_version").value_or(0);
                revision != m_revision) {
                checkedVersion(*m_database, journalMigrations.size());
                m_revision = revision;
            }
            if constexpr (std::is_void_v<Value>) {
                work(*m_database);
            } else {
                result = work(*m_database);
            }
        });
    } catch (const Failure& failure) {
        result = tl::unexpected(errorOf(failure, m_path));
    }
    return result;
}

StoreResult<std::int64_t> Journal::submit(const Operation& operation)
{
    return transact(true, [&](Database& database) { return insertOperation(database, operation); });
}

StoreResult<void> Journal::askToStop(std::int64_t operation)
{
    return transact(true, [&](Database& database) {
        database.run("UPDATE operations SET is_stopping = 1 WHERE id = ? AND NOT has_ended", operation);
    });
}

StoreResult<void> Journal::save(const Operation& operation, Operation& stored,
                                const std::optional<std::pair<std::int64_t, Step>>& step)
{
    const std::int64_t id = operation.id;
    return transact(true,
                    [&](Database& database) {
                        database.run("UPDATE operations SET has_ended = ?, record = ? WHERE id = ?",
                                     std::int64_t{operation.ended ? 1 : 0}, pack({id}, operation), id);
                        writeNodes(database, id, operation.nodes, stored.nodes);
                        if (step) {
                            database.run("INSERT OR REPLACE INTO steps VALUES (?, ?, ?)", step->first, id,
                                         pack({id}, step->second));
                        }
                    })
        .map([&] { stored = operation; });
}

StoreResult<std::int64_t> Journal::nextStepNumber()
{
    return transact(false,
                    [](Database& database) { return database.integer("SELECT max(id) FROM steps").value_or(0) + 1; });
}

StoreResult<std::int64_t> Journal::lastOperation()
{
    return transact(false, lastOperationIn);
}

StoreResult<void> Journal::keepSuspension(const Suspension& suspension)
{
    return transact(true, [&](Database& database) {
        database.run("INSERT INTO suspensions (record) VALUES (?)", pack({}, suspension));
    });
}

StoreResult<void> Journal::dropSuspension(std::int64_t id)
{
    return transact(true, [&](Database& database) { database.run("DELETE FROM suspensions WHERE id = ?", id); });
}

StoreResult<std::int64_t> Journal::revision()
{
    return transact(false, [this](Database& /*database*/) { return m_revision; });
}

StoreResult<std::vector<Operation>> Journal::operations(std::int64_t from, std::span<const std::int64_t> others)
{
    return transact(false, [&](Database& database) {
        std::vector<Operation> all;
        readOperations(
            database,
            database.select("SELECT id, is_stopping, record FROM operations WHERE id IN (SELECT id FROM operations "
                            "WHERE NOT has_ended UNION ALL SELECT id FROM operations WHERE id >= ?)",
                            from),
            all);
        for (const std::int64_t id : others) {
            if (std::ranges::count(all, id, &Operation::id) == 0) {
                readOperations(database,
                               database.select("SELECT id, is_stopping, record FROM operations WHERE id = ?", id), all);
            }
        }
        std::ranges::sort(all, {}, &Operation::id);
        return all;
    });
}

StoreResult<std::vector<Step>> Journal::steps(std::int64_t operation)
{
    return transact(false, [&](Database& database) {
        std::vector<Step> all;
        for (Rows rows = database.select("SELECT record FROM steps WHERE operation = ? ORDER BY id", operation);
             rows.next();) {
            unpack(rows.bytes(0), {operation}, all.emplace_back());
        }
        return all;
    });
}

StoreResult<std::vector<Suspension>> Journal::suspensions()
{
    return transact(false, [](Database& database) {
        std::vector<Suspension> all;
        for (Rows rows = database.select("SELECT id, record FROM suspensions ORDER BY id"); rows.next();) {
            unpack(rows.bytes(1), {}, all.emplace_back(Suspension{rows.integer(0)}));
        }
        return all;
    });
}

StoreResult<void> Journal::saveDriving(const QByteArray& state, const DriveStatus& status,
                                       std::span<const Operation> orders)
{
    return transact(true, [&](Database& database) {
        for (const Operation& order : orders) {
            insertOperation(database, order);
        }
        writeState(database, Slot::DriveState, state);
        writeState(database, Slot::DriveStatus, status);
    });
}

StoreResult<QByteArray> Journal::driveState()
{
    return transact(false, [](Database& database) { return stateIn<QByteArray>(database, Slot::DriveState); });
}

StoreResult<DriveStatus> Journal::driveStatus()
{
    return transact(false, [](Database& database) { return stateIn<DriveStatus>(database, Slot::DriveStatus); });
}

StoreResult<DriveControls> Journal::driveControls()
{
    return transact(false, [](Database& database) { return stateIn<DriveControls>(database, Slot::DriveControls); });
}

StoreResult<DriveControls> Journal::changeControls(const std::function<void(DriveControls&)>& change)
{
    return transact(true, [&](Database& database) {
        auto controls = stateIn<DriveControls>(database, Slot::DriveControls);
        change(controls);
        writeState(database, Slot::DriveControls, controls);
        return controls;
    });
}

StoreResult<void> Journal::forgetDrivenOrders(std::int64_t kept)
{
    return transact(true, [&](Database& database) {
        const std::int64_t last = lastOperationIn(database) - kept;
        database.run("DELETE FROM operations WHERE id <= ? AND is_driven AND has_ended", last);
        database.run("DELETE FROM nodes WHERE operation <= ? AND operation NOT IN (SELECT id FROM operations)", last);
        database.run("DELETE FROM steps WHERE operation <= ? AND operation NOT IN (SELECT id FROM operations)", last);
    });
}

} // namespace headroom
