#include "core/control/change/operations.h"

#include "core/control/await.h"
#include "core/control/change/executor.h"
#include "core/control/clusterfolder.h"
#include "core/control/lazyfile.h"
#include "core/domain/invariant.h"
#include "core/domain/operationwords.h"
#include "core/formats/recordfile.h"
#include "core/providers/cloud/workerthread.h"

#include <QPointer>

namespace headroom {
namespace {

/// So that an order is given or stopped only through a connection to the cluster that the journal is of.
template<typename Write>
std::invoke_result_t<Write> whileClaimed(const std::function<ChangeSetup::Claim()>& claim, const Write& write)
{
    const ChangeSetup::Claim held = claim();
    if (!held) {
        return tl::unexpected(StoreError{StoreError::Kind::Unavailable, held.error()});
    }
    return write();
}

/// Until nothing is open. It gives what kept it from that.
QString executeAll(const ChangeSetup& setup, const ProcessLock& lock)
{
    const StoreResult<std::unique_ptr<Journal>> journal = Journal::open(ClusterFolder(setup.folder).journalPath());
    if (!journal) {
        return journal.error().text;
    }
    Executor executor(**journal, setup.makeBackend(), *setup.pacer, setup.target, setup.leftAlone);
    const Duration shortest = std::max<Duration>(setup.recheck / 10, 1ms);
    for (Duration pause = shortest; !QThread::currentThread()->isInterruptionRequested();) {
        lock.noteProgress(2 * setup.longestCall); // A round lists, and then writes.
        const StoreResult<std::int64_t> revision = (*journal)->revision();
        const StoreResult<Executor::Progress> progress = executor.runRound();
        if (!progress || *progress == Executor::Progress::NothingOpen) {
            return progress ? QString() : progress.error().text;
        }
        // A listing may have shown that this is the wrong cluster. The lock must then go to a process of the right one.
        if (const ChangeSetup::Claim claim = setup.claim(); !claim) {
            return claim.error();
        }
        pause = *progress == Executor::Progress::Moved ? shortest : std::min(2 * pause, setup.recheck);
        // In slices, so that a new order or Stop is seen at once.
        for (Duration slept{}; slept < pause && (*journal)->revision().value_or(0) == revision.value_or(0);
             slept += shortest) {
            setup.pacer->sleep(shortest);
        }
    }
    return {};
}

/// Why a process is not carrying the journal out.
struct Hindrance {
    QString problem;
    LockState otherExecutor;
};

/// `onLocked` is called once this process has the executor's lock.
Hindrance executeIfFree(const ChangeSetup& setup, const std::function<void()>& onLocked)
{
    if (const ChangeSetup::Claim claim = setup.claim(); !claim) {
        return {claim.error()};
    }
    const ClusterFolder folder(setup.folder);
    const auto lock = folder.lock(ClusterFolder::Lock::Executor);
    if (!lock && lock.error().isHeld) {
        return {.otherExecutor = folder.lockState(ClusterFolder::Lock::Executor)};
    }
    if (!lock) {
        return {lock.error().text};
    }
    onLocked();
    try {
        return {executeAll(setup, **lock)};
    } catch (const BrokenInvariant& broken) {
        return {
            Operations::tr("Headroom found a fault in itself, and sends nothing more. This should have been true: %1.")
                .arg(QString::fromUtf8(broken.what()))};
    }
}

} // namespace

struct Operations::Update {
    std::vector<Operation> operations;
    std::vector<Suspension> suspensions;
};

struct Operations::Reader {
    explicit Reader(QString journalPath)
        : journal(std::move(journalPath))
    {
    }
    ~Reader()
    {
        thread.post([this] { journal.close(); });
    }
    Q_DISABLE_COPY_MOVE(Reader)

    StoreResult<Update> read(std::int64_t from)
    {
        return journal.use([&](Journal& open) {
            return open.operations(from).and_then([&](std::vector<Operation> operations) {
                return open.suspensions().map([&](std::vector<Suspension> suspensions) {
                    return Update{std::move(operations), std::move(suspensions)};
                });
            });
        });
    }

    /// Nothing if nothing has changed. Looking makes no file.
    StoreResult<std::optional<Update>> readNews(std::int64_t from)
    {
        using News = StoreResult<std::optional<Update>>;
        if (!journal.exists()) {
            return std::nullopt;
        }
        return journal.use([](Journal& open) { return open.revision(); }).and_then([&](std::int64_t now) -> News {
            return now == revision ? News() : read(from).map([&](Update update) {
                revision = now;
                return std::optional(std::move(update));
            });
        });
    }

    LazyFile<Journal> journal;
    std::optional<std::int64_t> revision;
    WorkerThread thread; ///< Last, so that it finishes before the rest is destroyed.
};

struct Operations::Runner {
    QObject context;
    bool isBusy = false;
    WorkerThread thread;
};

Operations::Operations(ChangeSetup setup, QObject* parent)
    : QObject(parent)
    , m_setup(std::move(setup))
    , m_reader(std::make_unique<Reader>(ClusterFolder(m_setup.folder).journalPath()))
{
    connect(&m_timer, &QTimer::timeout, this, &Operations::refresh);
    m_timer.start(1s);
    refresh();
}

Operations::~Operations() = default;

void Operations::reconnect(ChangeSetup setup)
{
    m_runner.reset();
    if (std::exchange(m_setup, std::move(setup)).target != m_setup.target) {
        m_lastRead = 0;
        m_reader->thread.post([reader = m_reader.get()] { reader->revision.reset(); });
    }
    m_runProblem.clear();
    m_otherExecutor = {};
    emit changed();
}

void Operations::submit(Operation operation, QObject* context, std::function<void(Submitted)> answer)
{
    if (!m_setup.canWrite()) {
        answer(tl::unexpected(tr("The connection is read-only.")));
        return;
    }
    stamp(operation, m_setup.target, whoIsAsking(), m_setup.pacer->now());
    const auto write = [reader = m_reader.get(), claim = m_setup.claim, operation] {
        reader->revision.reset(); // A connection's own changes leave its revision as it was.
        return whileClaimed(
            claim, [&] { return reader->journal.use([&](Journal& journal) { return journal.submit(operation); }); });
    };
    await(
        m_reader->thread.ask(write), this,
        [this, operation, asker = QPointer(context), answer = std::move(answer)](const StoreResult<std::int64_t>& id) {
            if (id && !find(*id)) {
                Update update{{operation}, m_suspensions};
                update.operations.front().id = *id;
                take(std::move(update));
                startExecuting();
                emit changed();
            }
            if (asker) {
                answer(id.map_error([](const StoreError& error) { return error.text; }));
            }
        });
}

void Operations::stop(std::int64_t id)
{
    const auto write = [reader = m_reader.get(), claim = m_setup.claim, id] {
        reader->revision.reset();
        return whileClaimed(
            claim, [&] { return reader->journal.use([&](Journal& journal) { return journal.askToStop(id); }); });
    };
    await(m_reader->thread.ask(write), this, [this](const StoreResult<void>& asked) {
        if (asked) {
            refresh();
        } else {
            emit alerted(tr("It could not be stopped. %1").arg(asked.error().text));
        }
    });
}

const Operation* Operations::find(std::int64_t id) const
{
    const auto found = std::ranges::lower_bound(m_all, id, {}, &Operation::id);
    return found != m_all.end() && found->id == id ? &*found : nullptr;
}

bool Operations::isAnyOpen() const
{
    return std::ranges::any_of(m_all, [](const Operation& operation) { return !operation.ended; });
}

Order Operations::restoreOrder() const
{
    Order order{.kind = Order::Kind::Restore};
    for (const Suspension& suspension : m_suspensions) {
        if (std::ranges::count(order.autoscalers, suspension.autoscaler.id, &PoolAutoscaler::id) == 0) {
            order.autoscalers.push_back(suspension.autoscaler);
        }
    }
    return order;
}

QString Operations::problem() const
{
    if (!m_readProblem.isEmpty() || !isAnyOpen()) {
        return m_readProblem;
    }
    return m_setup.canWrite() ? m_runProblem : tr("This connection is read-only, so it does not carry this out.");
}

QString Operations::lockNotice() const
{
    if (!isAnyOpen() || !m_otherExecutor.isHeld()) {
        return {};
    }
    if (m_otherExecutor.stall) {
        return m_otherExecutor.stall->inFull();
    }
    return tr("%1 holds executor.lock, so it carries out the orders. This process takes over when it lets go.")
        .arg(m_otherExecutor.holder);
}

bool Operations::isLockStuck() const
{
    return isAnyOpen() && m_otherExecutor.stall;
}

void Operations::exportRecord(const QString& path, QObject* context, std::function<void(QString)> answer)
{
    const auto write = [path, operations = m_all] {
        const FileResult<void> written = writeRecordFile(path, OperationWords::record(operations));
        return written ? QString() : written.error().text();
    };
    await(m_reader->thread.ask(write), context, std::move(answer));
}

void Operations::refresh()
{
    if (std::exchange(m_isRefreshing, true)) {
        return;
    }
    const auto firstOpen = std::ranges::find_if(m_all, [](const Operation& operation) { return !operation.ended; });
    const std::int64_t from = firstOpen != m_all.end() ? firstOpen->id : m_lastRead + 1;
    await(m_reader->thread.ask(
              [reader = m_reader.get(), from = std::min(from, m_lastRead + 1)] { return reader->readNews(from); }),
          this, [this](StoreResult<std::optional<Update>> news) {
              m_isRefreshing = false;
              const QString problem = news ? QString() : news.error().text;
              const bool hasChanged = std::exchange(m_readProblem, problem) != problem || (news && *news) || !m_hasRead;
              if (news && *news) {
                  m_lastRead
                      = (*news)->operations.empty() ? m_lastRead : std::max(m_lastRead, (*news)->operations.back().id);
                  take(std::move(**news));
              }
              m_hasRead = true;
              m_timer.setInterval(isAnyOpen() ? 200ms : 1s);
              startExecuting();
              if (hasChanged) {
                  emit changed();
              }
          });
}

void Operations::take(Update update)
{
    std::erase_if(update.suspensions, [&](const Suspension& one) { return one.target != m_setup.target; });
    m_suspensions = std::move(update.suspensions);
    for (Operation& operation : update.operations) {
        if (operation.target != m_setup.target) {
            m_hasStrays = m_hasStrays || !operation.ended;
            continue;
        }
        auto known = std::ranges::lower_bound(m_all, operation.id, {}, &Operation::id);
        if (known == m_all.end() || known->id != operation.id) {
            m_all.insert(known, std::move(operation));
            continue;
        }
        *known = std::move(operation);
    }
}

void Operations::startExecuting()
{
    if (!m_setup.canWrite() || !isAnyOpen()) {
        return;
    }
    if (!m_runner) {
        m_runner = std::make_unique<Runner>();
    }
    if (m_runner->isBusy) {
        return;
    }
    m_runner->isBusy = true;
    const auto onLocked = [this, context = &m_runner->context] {
        QMetaObject::invokeMethod(context, [this] { noteHindrance(m_runProblem, {}); }, Qt::QueuedConnection);
    };
    const auto run = [setup = m_setup, onLocked] { return attempt([&] { return executeIfFree(setup, onLocked); }); };
    await(m_runner->thread.ask(run), &m_runner->context, [this](const ProviderResult<Hindrance>& ended) {
        m_runner->isBusy = false;
        const Hindrance hindrance = ended ? *ended : Hindrance{ended.error().detail};
        noteHindrance(hindrance.problem, hindrance.otherExecutor);
    });
}

void Operations::noteHindrance(const QString& runProblem, const LockState& otherExecutor)
{
    const QString before = m_runProblem + lockNotice();
    m_runProblem = runProblem;
    m_otherExecutor = otherExecutor;
    if (m_runProblem + lockNotice() != before) {
        emit changed();
    }
}

} // namespace headroom
