#include "core/control/drive/driveremote.h"

#include "core/control/await.h"
#include "core/control/clusterfolder.h"
#include "core/control/drive/fitness.h"
#include "core/control/drive/stallwatch.h"
#include "core/control/lazyfile.h"
#include "core/domain/words.h"
#include "core/formats/policyfile.h"
#include "core/providers/cloud/workerthread.h"
#include "core/store/journal.h"

#include <QProcess>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>

namespace headroom {
namespace {

constexpr QStringView policyCopy = u"driven-policy.json";
constexpr QStringView webhookFile = u"webhook.txt";
constexpr QStringView optionsFile = u"drive.ini";
constexpr QStringView complaintsFile = u"drive-errors.txt";
/// The first listing of a large cluster takes minutes.
constexpr Duration startPatience = 5min;

QString commandLineProgram()
{
    const QString name = u"headroomctl"_s;
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? name : beside;
}

QString textIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(4096)).trimmed() : QString();
}

struct JournalGlance {
    explicit JournalGlance(const QString& path)
        : folder(path)
        , journal(folder.journalPath())
    {
    }

    /// It makes no file. A journal that cannot be read is reported with the operations.
    DriveSighting look()
    {
        DriveSighting sighting{folder.lockHolder(ClusterFolder::Lock::Driver)};
        if (journal.exists()) {
            sighting.status = journal.use(&Journal::driveStatus).value_or(DriveStatus());
            sighting.controls = journal.use(&Journal::driveControls).value_or(DriveControls());
        }
        return sighting;
    }

    ClusterFolder folder;
    LazyFile<Journal> journal;
};

} // namespace

struct DriveRemote::Looker {
    explicit Looker(const QString& path)
        : glance(path)
    {
    }
    ~Looker()
    {
        thread.post([this] { glance.journal.close(); });
    }
    Q_DISABLE_COPY_MOVE(Looker)

    JournalGlance glance;
    WorkerThread thread; ///< Last, so that it finishes before the rest is destroyed.
};

DriveRemote::DriveRemote(const QString& folder, QObject* parent)
    : QObject(parent)
    , m_folder(folder)
    , m_looker(std::make_unique<Looker>(folder))
{
    connect(&m_timer, &QTimer::timeout, this, &DriveRemote::refresh);
    m_timer.start(1s);
    refresh();
}

DriveRemote::~DriveRemote() = default;

QString DriveRemote::pathOf(QStringView name) const
{
    return QDir(m_folder).absoluteFilePath(name.toString());
}

bool DriveRemote::runsOwnCopy() const
{
    return m_sighting.status.policyPath == pathOf(policyCopy);
}

DriveOptions DriveRemote::lastOptions() const
{
    const QSettings kept(pathOf(optionsFile), QSettings::IniFormat);
    DriveOptions options{.webhook = textIn(pathOf(webhookFile)), .metricsPort = kept.value("metrics_port").toInt()};
    if (kept.contains("spending_cap")) {
        options.spendingCap = kept.value("spending_cap").toDouble();
    }
    return options;
}

bool DriveRemote::keepCopy(const Policy& policy)
{
    const FileResult<void> written = writePolicyFile(pathOf(policyCopy), policy);
    if (!written) {
        emit failed(written.error().text());
    }
    return written.has_value();
}

void DriveRemote::start(const Policy& policy, const DriveOptions& options)
{
    if (keepCopy(policy)) {
        // Whoever starts it has seen the cluster as it is, so an earlier pause is over.
        steer([](DriveControls& controls) { controls.resume(); }, [this, options] { launch(options); });
    }
}

void DriveRemote::launch(const DriveOptions& options)
{
    QSettings kept(pathOf(optionsFile), QSettings::IniFormat);
    kept.clear();
    QStringList arguments{u"drive"_s,        pathOf(policyCopy),
                          u"--connection"_s, ClusterFolder(m_folder).connectionPath(),
                          u"--data-dir"_s,   QDir::cleanPath(pathOf(u"../.."))};
    if (options.spendingCap) {
        arguments << u"--max-hourly-cost"_s << QString::number(*options.spendingCap, 'f', 4);
        kept.setValue("spending_cap", *options.spendingCap);
    }
    if (options.metricsPort > 0) {
        arguments << u"--metrics"_s << QString::number(options.metricsPort);
        kept.setValue("metrics_port", options.metricsPort);
    }
    // Such an address is often a secret, which a command line would show to every user.
    if (QSaveFile file(pathOf(webhookFile)); options.webhook.isEmpty()) {
        QFile::remove(file.fileName());
    } else if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
               && file.write(options.webhook.toUtf8()) > 0 && file.commit()) {
        arguments << u"--webhook-file"_s << file.fileName();
    } else {
        emit failed(tr("%1 cannot be written: %2").arg(file.fileName(), file.errorString()));
        return;
    }
    QProcess process;
    process.setProgram(commandLineProgram());
    process.setArguments(arguments);
    process.setWorkingDirectory(m_folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice()); // The same lines are on the Activity page.
    process.setStandardErrorFile(pathOf(complaintsFile));
    m_startedAt = wallClock();
    if (!process.startDetached()) {
        m_startedAt.reset();
        emit failed(tr("%1 cannot be started: %2").arg(process.program(), process.errorString()));
    }
    emit changed();
}

void DriveRemote::handOver(const Policy& policy)
{
    if (keepCopy(policy)) {
        steer([](DriveControls& controls) { ++controls.reloads; });
    }
}

void DriveRemote::steer(std::function<void(DriveControls&)> change, std::function<void()> done)
{
    const auto write = [looker = m_looker.get(), change = std::move(change)] {
        return looker->glance.journal.use([&](Journal& journal) { return journal.changeControls(change); });
    };
    await(m_looker->thread.ask(write), this,
          [this, done = std::move(done)](const StoreResult<DriveControls>& controls) {
              if (!controls) {
                  emit failed(controls.error().text);
                  return;
              }
              m_sighting.controls = *controls;
              emit changed();
              if (done) {
                  done();
              }
          });
}

void DriveRemote::refresh()
{
    if (std::exchange(m_isLooking, true)) {
        return;
    }
    await(m_looker->thread.ask([looker = m_looker.get()] { return looker->glance.look(); }), this,
          [this](DriveSighting found) {
              m_isLooking = false;
              const bool hasChanged = found != m_sighting || !std::exchange(m_hasLooked, true) || isStarting();
              m_sighting = std::move(found);
              followStart();
              if (hasChanged) {
                  emit changed();
              }
          });
}

void DriveRemote::followStart()
{
    if (!m_startedAt) {
        return;
    }
    if (m_sighting.isRunning() && m_sighting.status.updated >= *m_startedAt) {
        m_startedAt.reset();
        return;
    }
    const QString complaint = m_sighting.isRunning() ? QString() : textIn(pathOf(complaintsFile));
    if (!complaint.isEmpty() || wallClock() - *m_startedAt > startPatience) {
        m_startedAt.reset();
        emit failed(complaint.isEmpty() ? tr("The driver has not reported.") : complaint);
    }
}

std::vector<Stall> DriveSighting::stalls(Instant now) const
{
    if (!isRunning()) {
        return {};
    }
    std::vector<Stall> current = status.stalls;
    if (controls.pausedUntil <= now) {
        std::erase_if(current, [](const Stall& stall) {
            return stall.code == QLatin1StringView(stalls::paused.code)
                || stall.code == QLatin1StringView(stalls::invariantBroken.code);
        });
    }
    return current;
}

QStringList DriveSighting::cautions(Instant now) const
{
    const std::vector<Stall> current = stalls(now);
    QStringList lines;
    if (!hasStall(current, stalls::paused.code)) {
        lines << describe(controls, now);
    }
    if (isRunning() && !hasStall(current, stalls::dataLost.code)) {
        lines << status.trouble;
    }
    lines.removeAll(QString());
    return lines;
}

DriveSighting sightDriver(const QString& folder)
{
    return JournalGlance(folder).look();
}

QString buyBackByDriver(const DriveSighting& driver)
{
    return driver.isRunning() && driver.controls.pausedUntil != never
             ? DriveRemote::tr("Headroom is driving “%1”, which may buy nodes straight back.").arg(driver.status.policy)
             : QString();
}

DriveBriefing briefingFor(const QString& folder, const Policy& policy, const Cluster& cluster)
{
    const FileResult<Connection> connection = ClusterFolder(folder).connection();
    if (!connection) {
        return {connection.error().text()};
    }
    const QString obstacle = obstacleToDriving(policy, cluster, loadFeedOf(*connection));
    std::vector<Node> counted;
    std::ranges::copy_if(cluster.nodes, std::back_inserter(counted),
                         [&](const Node& node) { return isCounted(policy, node); });
    const QString scope
        = DriveRemote::tr("The policy counts %1 here now. Their cost per hour: %2. It removes only elastic task nodes, "
                          "and pauses if anything else changes their number.")
              .arg(Words::nodes(std::ssize(counted)), Words::money(hourlyCost(counted), cluster.currency));
    return {obstacle, scope, obstacle.isEmpty() ? caveatsOfDriving(policy, cluster) : QStringList()};
}

} // namespace headroom
