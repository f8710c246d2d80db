#include "app/command.h"
#include "app/texttable.h"
#include "core/control/clusterfolder.h"
#include "core/control/connectiontest.h"
#include "core/domain/words.h"
#include "core/formats/connectionfile.h"
#include "core/formats/jsonwriting.h"
#include "core/store/store.h"

#include <QEventLoop>

namespace headroom {
namespace {

Json checkJson(const ConnectionCheck& check)
{
    return {{"result", std::array{"works", "missing", "fails"}.at(static_cast<std::size_t>(check.result))},
            {"subject", toJson(check.subject)},
            {"finding", toJson(check.finding)},
            {"remedy", toJson(check.remedy)}};
}

struct StatusCommand {
    Q_DECLARE_TR_FUNCTIONS(StatusCommand)

public:
    QString connectionPath;
    QString dataDir = defaultDataDir();
    bool asJson = false;

    void run(Console& console) const
    {
        const Connection connection = orFail(ClusterFolder::check(dataDir, connectionPath));
        const ClusterFolder folder = ClusterFolder::of(dataDir, connection.name);
        TriedConnection tried;
        QEventLoop loop;
        tryConnection(connection, std::nullopt, &loop, [&](TriedConnection answer) {
            tried = std::move(answer);
            loop.quit();
        });
        loop.exec();

        // Looking must not create a store.
        const StoreResult<Latest> latest
            = QFile::exists(folder.storePath())
                ? Store::open(folder.storePath()).and_then([](const std::unique_ptr<Store>& store) {
                      return store->latest();
                  })
                : Latest();
        const Latest recorded = latest.value_or(Latest());
        if (asJson) {
            printJson(tried, recorded, folder, console);
        } else {
            printChecks(tried, console);
            printHistory(recorded, folder, console);
        }
        if (!latest) {
            fail({}, {}, latest.error().text);
        }
        if (!tried.canWatch) {
            fail(connectionPath, {}, tr("The cluster cannot be watched through this connection."));
        }
    }

    static void printJson(const TriedConnection& tried, const Latest& recorded, const ClusterFolder& folder,
                          Console& console)
    {
        const auto textOrNull = [](const QString& text) { return text.isEmpty() ? Json() : toJson(text); };
        const auto timeOrNull = [&](Instant time) { return recorded.cluster ? toJson(isoText(time)) : Json(); };
        console.printJson({{"can_watch", tried.canWatch},
                           {"checks", toJson(tried.checks, checkJson)},
                           {"store", toJson(folder.storePath())},
                           {"recorded_by", textOrNull(folder.lockHolder())},
                           {"history_from", timeOrNull(recorded.historyFrom)},
                           {"history_until", timeOrNull(recorded.received)},
                           {"problem", textOrNull(recorded.problem)}});
    }

    static void printChecks(const TriedConnection& tried, Console& console)
    {
        TextTable table({{}, {}, {}});
        for (const ConnectionCheck& check : tried.checks) {
            table.add({QStringList{tr("works"), tr("missing"), tr("FAILS")}.at(static_cast<int>(check.result)),
                       check.subject, check.finding});
            if (!check.remedy.isEmpty()) {
                table.add({{}, {}, check.remedy});
            }
        }
        console.print(table.lines());
        console.print();
    }

    static void printHistory(const Latest& recorded, const ClusterFolder& folder, Console& console)
    {
        const QString holder = folder.lockHolder();
        console.print(holder.isEmpty() ? tr("Nothing is recording this cluster.")
                                       : tr("Being recorded by %1.").arg(holder));
        if (recorded.cluster) {
            console.print(tr("History from %1 until %2 ago, in %3.")
                              .arg(Words::time(floorTo(recorded.historyFrom, 1min), QTimeZone::utc()),
                                   Words::duration(console.now() - recorded.received), folder.storePath()));
        }
        if (!recorded.problem.isEmpty()) {
            console.print(tr("The last poll failed: %1").arg(recorded.problem));
        }
    }
};

} // namespace

void addStatus(CLI::App& program, Console& console)
{
    const auto command = std::make_shared<StatusCommand>();
    Options options(program, "status", StatusCommand::tr("Test a connection, and say how its recording stands"),
                    u"--connection prod.json"_s);
    options.connection(command->connectionPath)->required();
    options.dataDir(command->dataDir);
    options.json(command->asJson);
    options.run(command, console);
}

} // namespace headroom
