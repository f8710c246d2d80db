#pragma once

#include "core/control/processlock.h"
#include "core/domain/operation.h"

#include <QTimer>

#include <tl/expected.hpp>

namespace headroom {

struct Backend;
class Pacer;
class ProcessLock;

struct ChangeSetup {
    enum class Mode { WatchOnly, ReadOnly, Live, Demo }; ///< With the first, the provider can change nothing at all.

    using Claim = tl::expected<std::shared_ptr<ProcessLock>, QString>;

    QString folder;
    Mode mode = Mode::WatchOnly;
    QString target;
    bool seesWork = true;
    Duration recheck = 10s; ///< The longest wait between two listings.
    std::function<Backend()> makeBackend; ///< Called on the executor's thread.
    std::shared_ptr<Pacer> pacer;
    QList<std::int64_t> leftAlone; ///< Open operations that this process does not carry out.
    bool hostsPolicies = false;
    Duration longestCall{}; ///< For which one of the administrator's commands may run.
    /// Says why the folder is not this connection's cluster's, or else keeps it so while the lock is held.
    std::function<Claim()> claim = [] { return Claim(); };

    [[nodiscard]] bool canWrite() const { return mode == Mode::Live || mode == Mode::Demo; }
};

/// A cluster's releases and additions, for the window and the commands alike. An order goes into the journal, and
/// whichever process then holds the executor's lock carries it out; if that process dies, another takes over.
class Operations final : public QObject {
    Q_OBJECT

public:
    using Submitted = tl::expected<std::int64_t, QString>;

    explicit Operations(ChangeSetup setup, QObject* parent = nullptr);
    ~Operations() override;

    void reconnect(ChangeSetup setup);
    [[nodiscard]] const ChangeSetup& setup() const { return m_setup; }

    /// The answer comes once the operation is on disk and in `all`, while `context` lives.
    void submit(Operation operation, QObject* context, std::function<void(Submitted)> answer);
    /// Returns the nodes that are draining to service where the provider can, and begins on no others.
    void stop(std::int64_t id);

    /// Oldest first.
    [[nodiscard]] const std::vector<Operation>& all() const { return m_all; }
    [[nodiscard]] const Operation* find(std::int64_t id) const;
    [[nodiscard]] bool isAnyOpen() const;
    /// Whether one is open under this name for other commands, or another cluster.
    [[nodiscard]] bool hasStrays() const { return m_hasStrays; }
    [[nodiscard]] const std::vector<Suspension>& suspensions() const { return m_suspensions; }
    /// The order that undoes all suspensions.
    [[nodiscard]] Order restoreOrder() const;
    /// Why the journal cannot be read; empty if it can.
    [[nodiscard]] const QString& readProblem() const { return m_readProblem; }
    /// That, or why the open operations cannot go on.
    [[nodiscard]] QString problem() const;
    /// Which other process holds the executor's lock while something is open, with the remedy if it is stuck.
    [[nodiscard]] QString lockNotice() const;
    [[nodiscard]] bool isLockStuck() const;

    /// Writes the record of all operations as CSV. The answer is empty, or says what failed.
    void exportRecord(const QString& path, QObject* context, std::function<void(QString)> answer);

signals:
    /// Also after the first reading of the journal.
    void changed();
    /// An operation could not be stopped.
    void alerted(const QString& text);

private:
    struct Reader;
    struct Runner;
    struct Update;

    void refresh();
    void take(Update update);
    void startExecuting();
    void noteHindrance(const QString& runProblem, const LockState& otherExecutor);

    ChangeSetup m_setup;
    QTimer m_timer;
    std::vector<Operation> m_all;
    std::vector<Suspension> m_suspensions;
    QString m_readProblem;
    QString m_runProblem;
    LockState m_otherExecutor;
    std::int64_t m_lastRead = 0; ///< The highest id.
    bool m_hasRead = false;
    bool m_hasStrays = false;
    bool m_isRefreshing = false;
    std::unique_ptr<Reader> m_reader;
    std::unique_ptr<Runner> m_runner;
};

} // namespace headroom
