#pragma once

#include "core/control/change/executor.h"
#include "core/control/drive/drivelog.h"
#include "core/control/drive/driveorders.h"
#include "core/control/drive/drivestate.h"
#include "core/control/drive/loadwatcher.h"

namespace headroom {

/// The time since the machine started, sleep included, which no one can set.
struct Uptime {
    Duration elapsed{};
    QByteArray boot; ///< Differs from one start to the next.
};

struct DriverSetup {
    QString target;
    QString who;
    QString policyPath;
    LoadFeed feed = LoadFeed::Yarn;
    Duration interval = 10s; ///< Between polls.
    std::optional<double> spendingCap;
    std::function<std::vector<ProviderResult<Report>>()> takePolls; ///< Those since it was last called.
    std::function<Uptime()> uptime;
    std::function<bool()> holdsExecutorLock; ///< If not, the process that does carries the orders out.
};

struct DriveFigures {
    bool seesNodes = false;
    std::map<std::pair<NodeState, Market>, int> nodes; ///< Those that the policy counts, orders included.
    std::optional<double> spending;
    std::optional<Instant> loadSeenAt;
    bool isPaused = false;
    bool holdsScaleIn = false;
};

struct DriveTurn {
    std::vector<DriveEvent> events;
    Duration rest{}; ///< Until the next turn, unless the journal changes first.
    DriveControls controls;
    DriveFigures figures;
    QString refusal; ///< Why it will not begin. Nothing has been changed then.
};

/// Runs a policy on a live cluster, a turn at a time: it lists the nodes, has the executor go on with the journal,
/// decides, and writes the decision's orders together with the state that it leaves. So wherever it is killed, it goes
/// on as if it had only been slow. It blocks, and belongs to one thread.
class Driver {
    Q_DECLARE_TR_FUNCTIONS(Driver)

public:
    Driver(Journal& journal, Backend backend, const Pacer& pacer, DriverSetup setup, Policy policy);

    /// After an error, the next turn begins from what is on disk.
    [[nodiscard]] StoreResult<DriveTurn> turn();

    /// The next turn takes it up, unless it cannot run.
    void offer(Policy policy) { m_offered = std::move(policy); }

    /// After this, what others do to the pool comes as no surprise to the next start.
    [[nodiscard]] StoreResult<void> retire();

private:
    void runTurn();
    void restoreState();
    void followClock();
    void switchTo(const Policy& policy);
    [[nodiscard]] ProviderResult<Inventory> list();
    [[nodiscard]] bool admit(const Cluster& listed);
    [[nodiscard]] std::vector<Operation> readOperations();
    void readControls();
    void execute(const ProviderResult<Inventory>& listing);
    void stopUnwantedOrders(const Cluster& listed);
    void takeAudit(const Cluster& listed);
    void decide(const Cluster& listed);
    [[nodiscard]] Plan callEngine(const Observation& seen);
    void report(const Plan& plan, const DriveView& view, CapDenial denial);
    void watchMaximum(const Cluster& view);
    void save();

    Journal& m_journal;
    Backend m_backend;
    const Pacer& m_pacer;
    DriverSetup m_setup;
    Executor m_executor;
    Policy m_policy;
    std::optional<Policy> m_offered;
    PolicyEngine m_engine;
    LoadWatcher m_load;
    DriveLog m_log;
    DriveState m_state;
    DriveStatus m_status;
    std::vector<Reason> m_latestReasons;
    DriveControls m_controls;
    Instant m_controlsReadAt;
    bool m_isRestored = false;
    bool m_isAdmitted = false;
    bool m_hasRunBefore = false;
    Duration m_backOff{};
    int m_turnsUntilTidying = 0;

    // Of the turn in hand.
    Instant m_now;
    DriveTurn m_turn;
    std::vector<Operation> m_operations;
    std::vector<Operation> m_orders;
};

} // namespace headroom
