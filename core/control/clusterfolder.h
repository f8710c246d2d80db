#pragma once

#include "core/control/change/operations.h"
#include "core/control/recorder.h"
#include "core/domain/connection.h"
#include "core/domain/fileerror.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

namespace headroom {

/// The workstation's time. Only this layer reads a clock.
[[nodiscard]] Instant wallClock();

/// Where Headroom keeps its data unless told otherwise; the same for the window and the command line.
[[nodiscard]] QString defaultDataDir();

/// One cluster's place in the data directory: its connection file, its store, its journal and its locks. Its name
/// identifies it.
class ClusterFolder {
    Q_DECLARE_TR_FUNCTIONS(ClusterFolder)

public:
    struct LockError {
        bool isHeld; ///< By another process, which `text` then names.
        QString text;
    };

    /// The right to poll the cluster and write its history, to carry out its journal, or to run a policy on it.
    enum class Lock { Recorder, Executor, Driver };
    enum class IfKnown { Replace, Keep };

    explicit ClusterFolder(const QString& path)
        : m_dir(path)
    {
    }
    [[nodiscard]] static ClusterFolder of(const QString& dataDir, const QString& clusterName);
    /// Those that have a connection file, in order of name.
    [[nodiscard]] static std::vector<ClusterFolder> allIn(const QString& dataDir);

    [[nodiscard]] QString path() const { return m_dir.path(); }
    [[nodiscard]] QString connectionPath() const;
    [[nodiscard]] QString storePath() const;
    [[nodiscard]] QString journalPath() const;

    [[nodiscard]] FileResult<Connection> connection() const;
    [[nodiscard]] FileResult<void> save(const Connection& connection) const;
    /// Keeps a copy of the connection at `file`, unless another cluster has its name: their histories would mix.
    [[nodiscard]] static FileResult<Connection> adopt(const QString& dataDir, const QString& file,
                                                      IfKnown ifKnown = IfKnown::Replace);

    [[nodiscard]] tl::expected<std::unique_ptr<QLockFile>, LockError> lock(Lock which = Lock::Recorder,
                                                                           Duration patience = {}) const;
    /// The process that has the lock; empty if none has.
    [[nodiscard]] QString lockHolder(Lock which = Lock::Recorder) const;

    // With no `pacer`, they go by the workstation's clock.
    [[nodiscard]] RecorderSetup recorderSetup(const Connection& connection, std::shared_ptr<Pacer> pacer = {}) const;
    [[nodiscard]] ChangeSetup changeSetup(const Connection& connection, std::shared_ptr<Pacer> pacer = {}) const;

private:
    [[nodiscard]] QString lockPath(Lock which) const;

    QDir m_dir;
};

} // namespace headroom
