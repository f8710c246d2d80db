// Debian's Qt is not instrumented and synchronises through futexes, so the thread sanitizer cannot see it hand work
// from one thread to another, and would report each hand-over as a race. The linker sends our calls of Qt through the
// functions below. Each states one ordering that Qt guarantees, on the object concerned, so that other races still
// show.

#define QFUTURE_TEST // Makes QFutureInterfaceBase::d public, which is what the copies of a future share.

#include <QFutureInterface>
#include <QRecursiveMutex>
#include <QSemaphore>
#include <QThreadPool>
#include <QThreadStorage>
#include <QtCore/qtsan_impl.h>

#include <functional>

/// Declares realName, which is Qt's function `symbol`, and begins the one that is called instead. A member function
/// takes its object first. CMakeLists.txt finds the symbols in this file.
#define WRAP(symbol, Result, Name, ...)                                                                                \
    Result real##Name(__VA_ARGS__) asm("__real_" symbol);                                                              \
    Result wrap##Name(__VA_ARGS__) asm("__wrap_" symbol);                                                              \
    Result wrap##Name(__VA_ARGS__)

namespace headroom::handovers {
namespace {

using Slot = QtPrivate::QSlotObjectBase;

/// What this thread has done so far comes before what another does after a later `receive` of the same object.
void send(const void* object)
{
    QtTsan::futexRelease(const_cast<void*>(object));
}

void receive(const void* object)
{
    QtTsan::futexAcquire(const_cast<void*>(object));
}

/// Is called after it was made and after its sender's signal, and destroyed after it was called.
class OrderedSlot final : public Slot {
public:
    OrderedSlot(Slot* slot, const QObject* sender)
        : Slot(&dispatch)
        , m_slot(slot)
        , m_sender(sender != nullptr ? static_cast<const void*>(sender) : this)
    {
        send(this);
    }

private:
    static void dispatch(int operation, Slot* base, QObject* receiver, void** arguments, bool* isEqual)
    {
        receive(base);
        auto* self = static_cast<OrderedSlot*>(base);
        if (operation == Call) {
            receive(self->m_sender);
            self->m_slot->call(receiver, arguments);
            send(&self->m_calls);
        } else if (operation == Compare) {
            *isEqual = self->m_slot->compare(arguments);
        } else {
            receive(&self->m_calls);
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_slot;
    const void* m_sender;
    char m_calls = 0; ///< Only its address is used.
};

/// Runs after it was queued, and before a wait for its pool ends. Two are ordered only in a pool of one thread.
class OrderedTask final : public QRunnable {
public:
    OrderedTask(QRunnable* task, QThreadPool* pool)
        : m_task(task)
        , m_pool(pool)
    {
        send(this);
    }

    void run() override
    {
        receive(this);
        if (m_pool->maxThreadCount() == 1) {
            receive(m_pool);
        }
        const bool isOwned = m_task->autoDelete();
        m_task->run();
        if (isOwned) {
            delete m_task;
        }
        send(m_pool);
    }

private:
    QRunnable* m_task;
    QThreadPool* m_pool;
};

/// Sends its thread when that destroys its local data, which is after its last slot and deferred deletion.
struct ThreadEnd {
    ThreadEnd() = default;
    Q_DISABLE_COPY_MOVE(ThreadEnd)
    ~ThreadEnd() { send(thread); }

    QThread* thread = QThread::currentThread();
};

} // namespace

// Signals and queued calls

WRAP("_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", void, Emit, QObject* sender, const QMetaObject* type, int signal,
     void** arguments)
{
    send(sender);
    realEmit(sender, type, signal, arguments);
}

WRAP("_ZN7QObject11connectImplEPKS_PPvS1_S3_PN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPKiPK11QMetaObject",
     QMetaObject::Connection, Connect, const QObject* sender, void** signal, const QObject* receiver, void** member,
     Slot* slot, Qt::ConnectionType how, const int* types, const QMetaObject* type)
{
    return realConnect(sender, signal, receiver, member, new OrderedSlot(slot, sender), how, types, type);
}

WRAP("_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", bool, Invoke,
     QObject* receiver, Slot* slot, Qt::ConnectionType how, void* result)
{
    return realInvoke(receiver, new OrderedSlot(slot, nullptr), how, result);
}

// Threads. The sanitizer sees one start, since that is pthread_create.

WRAP("_ZN7QThread5startENS_8PriorityE", void, StartThread, QThread* thread, QThread::Priority priority)
{
    static auto* const ends = new QThreadStorage<ThreadEnd*>;
    const auto watchEnd = [] { ends->setLocalData(new ThreadEnd); };
    QObject::connect(thread, &QThread::started, thread, watchEnd,
                     static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection));
    realStartThread(thread, priority);
}

WRAP("_ZN7QThread4waitE14QDeadlineTimer", bool, WaitForThread, QThread* thread, QDeadlineTimer deadline)
{
    const bool hasEnded = realWaitForThread(thread, deadline);
    if (hasEnded) {
        receive(thread);
    }
    return hasEnded;
}

WRAP("_ZN10QSemaphore7releaseEi", void, Release, QSemaphore* semaphore, int count)
{
    send(semaphore);
    realRelease(semaphore, count);
}

WRAP("_ZN10QSemaphore7acquireEi", void, Acquire, QSemaphore* semaphore, int count)
{
    realAcquire(semaphore, count);
    receive(semaphore);
}

WRAP("_ZN15QRecursiveMutex7tryLockEi", bool, Lock, QRecursiveMutex* mutex, int milliseconds)
{
    const bool isLocked = realLock(mutex, milliseconds);
    if (isLocked) {
        receive(mutex);
    }
    return isLocked;
}

WRAP("_ZN15QRecursiveMutex6unlockEv", void, Unlock, QRecursiveMutex* mutex)
{
    send(mutex);
    realUnlock(mutex);
}

// Pools

WRAP("_ZN11QThreadPool5startEP9QRunnablei", void, StartTask, QThreadPool* pool, QRunnable* task, int priority)
{
    realStartTask(pool, new OrderedTask(task, pool), priority);
}

WRAP("_ZN11QThreadPool5startESt8functionIFvvEEi", void, StartFunction, QThreadPool* pool, std::function<void()> work,
     int priority)
{
    wrapStartTask(pool, QRunnable::create(std::move(work)), priority);
}

WRAP("_ZN11QThreadPool11waitForDoneEi", bool, WaitForPool, QThreadPool* pool, int milliseconds)
{
    const bool isDone = realWaitForPool(pool, milliseconds);
    if (isDone) {
        receive(pool);
    }
    return isDone;
}

WRAP("_ZN11QThreadPoolD1Ev", void, DestroyPool, QThreadPool* pool)
{
    realDestroyPool(pool);
    receive(pool);
}

// Futures. A result passes under a QMutex, whose inline functions tell the sanitizer themselves.

WRAP("_ZN20QFutureInterfaceBase14reportFinishedEv", void, Finish, QFutureInterfaceBase* future)
{
    send(future->d);
    realFinish(future);
}

WRAP("_ZN20QFutureInterfaceBase15waitForFinishedEv", void, WaitForFuture, QFutureInterfaceBase* future)
{
    realWaitForFuture(future);
    receive(future->d);
}

/// The last holder destroys the result.
WRAP("_ZNK20QFutureInterfaceBase6derefTEv", bool, DropFuture, const QFutureInterfaceBase* future)
{
    if (future->d == nullptr) {
        return realDropFuture(future);
    }
    const void* results = &future->resultStoreBase();
    send(results);
    const bool isStillHeld = realDropFuture(future);
    if (!isStillHeld) {
        receive(results);
    }
    return isStillHeld;
}

// A container changes its data in place once a relaxed load shows that no other holds it. That counts as acquiring
// here.

WRAP("__tsan_atomic32_load", int, Load, const volatile int* count, int order)
{
    return realLoad(count, order == __ATOMIC_RELAXED ? __ATOMIC_ACQUIRE : order);
}

// QProcess starts a program with a clone that shares our memory. The sanitizer would take that for a fork, and from
// then on ignore the thread that called it. This passes the call straight to the C library.

int libraryClone(int (*work)(void*), void* stack, int flags, void* argument, ...) asm("__clone");
int unseenClone(int (*work)(void*), void* stack, int flags, void* argument, int* child) asm("clone");

int unseenClone(int (*work)(void*), void* stack, int flags, void* argument, int* child)
{
    return libraryClone(work, stack, flags, argument, child, nullptr, nullptr);
}

} // namespace headroom::handovers
