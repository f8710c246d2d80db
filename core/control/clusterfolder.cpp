#include "core/control/clusterfolder.h"

#include "core/control/backends.h"
#include "core/control/privatefolder.h"
#include "core/formats/connectionfile.h"

#include <QStandardPaths>

namespace headroom {
namespace {

QDir clustersIn(const QString& dataDir)
{
    return QDir(dataDir).filePath(u"clusters"_s);
}

bool isSameCluster(const Connection& known, const Connection& other)
{
    if (known.provider != ProviderKind::Yarn && other.provider != ProviderKind::Yarn) {
        return identityOf(known) == identityOf(other);
    }
    return std::ranges::find_first_of(known.resourceManagers, other.resourceManagers) != known.resourceManagers.end();
}

PolicyKind policyKindFor(ProviderKind provider)
{
    if (provider == ProviderKind::AmazonEcs) {
        return PolicyKind::Capacity;
    }
    return provider == ProviderKind::AmazonEmr ? PolicyKind::Managed : PolicyKind::Rules;
}

} // namespace

Instant wallClock()
{
    return Pacer::system()->now();
}

QString defaultDataDir()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filePath(u"headroom"_s);
}

ClusterFolder ClusterFolder::of(const QString& dataDir, const QString& clusterName)
{
    // Letters of any script stay readable; a dot or a slash could lead out of the folder.
    QString name;
    for (const QChar character : clusterName) {
        const bool isPlain
            = character.isLetterOrNumber() || character.isSurrogate() || character == u'-' || character == u'_';
        name += isPlain ? QString(character) : QString::fromLatin1(QUrl::toPercentEncoding(character, {}, ".~"));
    }
    return ClusterFolder(clustersIn(dataDir).absoluteFilePath(name));
}

std::vector<ClusterFolder> ClusterFolder::allIn(const QString& dataDir)
{
    std::vector<ClusterFolder> folders;
    for (const QFileInfo& entry : clustersIn(dataDir).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const ClusterFolder folder(entry.absoluteFilePath()); QFile::exists(folder.connectionPath())) {
            folders.push_back(folder);
        }
    }
    return folders;
}

QString ClusterFolder::connectionPath() const
{
    return m_dir.filePath(u"connection.json"_s);
}

QString ClusterFolder::storePath() const
{
    return m_dir.filePath(u"history.sqlite"_s);
}

QString ClusterFolder::journalPath() const
{
    return m_dir.filePath(u"journal.sqlite"_s);
}

FileResult<Connection> ClusterFolder::connection() const
{
    return readConnectionFile(connectionPath());
}

FileResult<void> ClusterFolder::save(const Connection& connection) const
{
    makePrivateFolder(m_dir);
    return writeConnectionFile(connectionPath(), connection);
}

FileResult<Connection> ClusterFolder::adopt(const QString& dataDir, const QString& file, IfKnown ifKnown)
{
    return readConnectionFile(file).and_then([&](const Connection& connection) -> FileResult<Connection> {
        const ClusterFolder folder = of(dataDir, connection.name);
        const FileResult<Connection> known = folder.connection();
        if (known && !isSameCluster(*known, connection)) {
            return tl::unexpected(FileError{file,
                                            {{FindingCode::Conflict, u"name"_s,
                                              tr("Another cluster is already named “%1”. Choose another "
                                                 "name or, if it has moved, correct %2.")
                                                  .arg(connection.name, folder.connectionPath())}}});
        }
        return known && (ifKnown == IfKnown::Keep || known == connection)
                 ? FileResult<Connection>(connection)
                 : folder.save(connection).map([&] { return connection; });
    });
}

tl::expected<std::unique_ptr<QLockFile>, ClusterFolder::LockError> ClusterFolder::lock(Lock which,
                                                                                       Duration patience) const
{
    makePrivateFolder(m_dir);
    auto file = std::make_unique<QLockFile>(lockPath(which));
    file->setStaleLockTime(0); // Only the death of its holder frees it, however old it is.
    qint64 process = 0;
    QString host;
    QString program;
    // A power cut can leave a lock that names no holder, which would never be found dead.
    if (const QFileInfo info(file->fileName()); info.exists() && !file->getLockInfo(&process, &host, &program)
                                                && info.lastModified().secsTo(QDateTime::currentDateTime()) > 10) {
        file->removeStaleLockFile();
    }
    if (file->tryLock(patience)) {
        return file;
    }
    if (file->error() != QLockFile::LockFailedError) {
        return tl::unexpected(LockError{
            false, tr("%1 cannot be written to. Check its permissions and the room on its disk.").arg(path())});
    }
    const bool isKnown = file->getLockInfo(&process, &host, &program);
    return tl::unexpected(LockError{true, isKnown
                                              ? tr("%1 (process %2 on %3)").arg(program, QString::number(process), host)
                                              : tr("another process")});
}

QString ClusterFolder::lockPath(Lock which) const
{
    return m_dir.filePath(
        QStringList{u"recorder.lock"_s, u"executor.lock"_s, u"driver.lock"_s}.at(static_cast<int>(which)));
}

QString ClusterFolder::lockHolder(Lock which) const
{
    if (!QFile::exists(lockPath(which))) {
        return {};
    }
    const auto attempt = lock(which);
    return !attempt && attempt.error().isHeld ? attempt.error().text : QString();
}

RecorderSetup ClusterFolder::recorderSetup(const Connection& connection, std::shared_ptr<Pacer> pacer) const
{
    return {path(), connection.pollInterval,
            [connection, pacer = pacer ? std::move(pacer) : Pacer::system()] { return monitorFor(connection, pacer); },
            policyKindFor(connection.provider)};
}

ChangeSetup ClusterFolder::changeSetup(const Connection& connection, std::shared_ptr<Pacer> pacer) const
{
    using enum ChangeSetup::Mode;
    ChangeSetup setup{
        .folder = path(),
        .mode = connection.readOnly ? ReadOnly : Live,
        .target = identityOf(connection),
        .seesWork = !connection.resourceManagers.isEmpty()
                 || (connection.provider != ProviderKind::TencentEmr && connection.provider != ProviderKind::AmazonEmr),
        .recheck = connection.pollInterval,
        .pacer = pacer ? std::move(pacer) : Pacer::system(),
        .hostsPolicies = isVendor(connection.provider)};
    setup.mode = connection.provider == ProviderKind::Yarn ? WatchOnly : setup.mode;
    setup.makeBackend = [connection, clock = setup.pacer] { return backendFor(connection, clock); };
    return setup;
}

} // namespace headroom
