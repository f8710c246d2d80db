#include "app/command.h"
#include "core/control/clusterfolder.h"
#include "core/control/drive/driveremote.h"
#include "core/formats/jsonwriting.h"

#include <QEventLoop>

namespace headroom {
namespace {

struct SteerCommand {
    Q_DECLARE_TR_FUNCTIONS(SteerCommand)

public:
    QString verb;
    QString connectionPath;
    QString dataDir = defaultDataDir();
    double minutes = 0;
    bool asJson = false;

    void run(Console& console) const
    {
        const ClusterFolder::Use use = verb == u"status" ? ClusterFolder::Use::Look : ClusterFolder::Use::Change;
        const Connection connection = orFail(ClusterFolder::check(dataDir, connectionPath, use));
        const ClusterFolder folder = ClusterFolder::of(dataDir, connection.name);
        DriveRemote remote(folder.path());
        QEventLoop loop;
        QString problem;
        QObject::connect(&remote, &DriveRemote::failed, [&](const QString& text) {
            problem = text;
            loop.quit();
        });
        const auto firstLook = QObject::connect(&remote, &DriveRemote::changed, &loop, &QEventLoop::quit);
        loop.exec();
        QObject::disconnect(firstLook);
        // A pause or a hold also binds a driver that is about to be started again.
        const bool needsDriver = verb == u"reload" || verb == u"stop" || remote.sighting().status.policyPath.isEmpty();
        if (!remote.sighting().isRunning() && needsDriver) {
            fail(connectionPath, {},
                 tr("Nothing is driving “%1” from %2.")
                     .arg(connection.name, QDir::cleanPath(folder.path() + u"/../.."_s)));
        }
        if (verb != u"status") {
            remote.steer([*this, now = console.now()](DriveControls& controls) { apply(controls, now); },
                         [&] { loop.quit(); });
            loop.exec();
        }
        if (!problem.isEmpty()) {
            fail({}, {}, problem);
        }
        print(remote.sighting(), console);
    }

private:
    void apply(DriveControls& controls, Instant now) const
    {
        const Instant until = minutes > 0 ? now + std::chrono::round<Duration>(1min * minutes) : never;
        if (verb == u"pause") {
            controls.pause(until);
        } else if (verb == u"hold") {
            controls.heldUntil = until;
        } else if (verb == u"resume") {
            controls.resume();
        } else {
            ++(verb == u"reload" ? controls.reloads : controls.stops);
        }
    }

    void print(const DriveSighting& sighting, Console& console) const
    {
        const DriveStatus& status = sighting.status;
        const QString restraint = describe(sighting.controls, console.now());
        if (asJson) {
            console.printJson({{"running", sighting.isRunning()},
                               {"policy", toJson(status.policy)},
                               {"updated", toJson(status.updated)},
                               {"paused", console.now() < sighting.controls.pausedUntil},
                               {"scale_in_held", console.now() < sighting.controls.heldUntil},
                               {"restraint", toJson(restraint)},
                               {"trouble", toJson(status.trouble)},
                               {"outlook", toJson(status.outlook)}});
            return;
        }
        if (verb == u"reload" || verb == u"stop") {
            console.print(tr("%1 has been asked to. Its log says how that went.").arg(sighting.holder));
            return;
        }
        QStringList lines{sighting.isRunning() ? tr("%1 drives “%2”.").arg(sighting.holder, status.policy)
                                               : tr("No driver is running."),
                          restraint};
        if (sighting.isRunning() && sighting.controls.pausedUntil <= console.now()) {
            lines << status.trouble << status.outlook;
        }
        lines.removeAll(QString());
        console.print(lines);
    }
};

} // namespace

void addSteer(CLI::App& program, Console& console)
{
    const auto command = std::make_shared<SteerCommand>();
    Options options(program, "steer", SteerCommand::tr("Show, pause, hold, resume, reload or stop a cluster's driver"),
                    u"hold --minutes 120 --connection prod.json"_s);
    options
        .choice("WHAT", {u"status"_s, u"pause"_s, u"hold"_s, u"resume"_s, u"reload"_s, u"stop"_s}, command->verb,
                SteerCommand::tr("A pause stops all decisions, and a hold only scale-in"))
        ->required();
    options.connection(command->connectionPath)->required();
    options.text("--data-dir", "DIR", command->dataDir, SteerCommand::tr("The driver's, if it was given one"));
    options.number("--minutes", "N", command->minutes, {0.01, 527'040},
                   SteerCommand::tr("How long a pause or a hold lasts; otherwise until resumed"));
    options.json(command->asJson);
    options.run(command, console);
}

} // namespace headroom
