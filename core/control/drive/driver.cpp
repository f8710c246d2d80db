#include "core/control/drive/driver.h"

#include "core/control/drive/outlook.h"
#include "core/domain/words.h"
#include "core/engine/safeguards.h"
#include "core/formats/policyfile.h"

namespace headroom {
namespace {

constexpr Duration shortestRest = 1s;
constexpr Duration longestRest = 1min;
/// Less is drift, or the time between reading one clock and the other.
constexpr Duration smallestClockStep = 20s;
constexpr Duration outagePatience = 1min;
constexpr Duration waitingPatience = 2min;
constexpr int turnsBetweenTidyings = 10'000;
constexpr std::int64_t ordersKept = 5'000;

QString doubtOf(const Policy& policy, const Inventory& listing)
{
    // An autoscaler that could not be read is listed as on. That is a reason to wait, and none to pause.
    const QStringList& blindSpots = listing.status.blindSpots;
    const QString rival = blindSpots.isEmpty() ? QString() : rivalOf(policy, listing.cluster);
    return rival.isEmpty() ? listing.cluster.elasticDoubt : blindSpots.join(u' ') + u' ' + rival;
}

bool isAnyWorkSeen(const Policy& policy, const Cluster& cluster)
{
    bool hasReady = false;
    for (const Node& node : cluster.nodes) {
        if (node.state == NodeState::Ready && node.role != Role::Primary && node.work.containers) {
            return true;
        }
        hasReady = hasReady || (node.state == NodeState::Ready && isCounted(policy, node));
    }
    return !hasReady;
}

} // namespace

Driver::Driver(Journal& journal, Backend backend, const Pacer& pacer, DriverSetup setup, Policy policy)
    : m_journal(journal)
    , m_backend(std::move(backend))
    , m_pacer(pacer)
    , m_setup(std::move(setup))
    , m_executor(journal, m_backend, pacer, m_setup.target)
    , m_policy(std::move(policy))
    , m_engine(m_policy)
    , m_load(m_setup.feed, m_setup.interval)
    , m_status{.policyPath = m_setup.policyPath, .spendingCap = m_setup.spendingCap}
{
}

StoreResult<DriveTurn> Driver::turn()
{
    m_turn = {.rest = longestRest};
    m_orders.clear();
    try {
        runTurn();
    } catch (const StoreError& error) {
        m_isRestored = false;
        std::ignore = m_log.take(); // What they tell of was not ordered.
        return tl::unexpected(error);
    }
    m_turn.events = m_log.take();
    m_turn.controls = m_controls;
    m_turn.figures.isPaused = m_now < m_controls.pausedUntil;
    m_turn.figures.loadSeenAt = m_load.seenAt();
    m_turn.rest = std::max(m_turn.rest, shortestRest);
    return std::move(m_turn);
}

void Driver::runTurn()
{
    if (!m_isRestored) {
        restoreState();
    }
    // What another process has done by the time of a listing, that listing must show.
    const bool executes = m_setup.holdsExecutorLock();
    if (!executes) {
        m_operations = readOperations();
    }
    const ProviderResult<Inventory> listing = list();
    followClock();
    for (ProviderResult<Report>& poll : m_setup.takePolls()) {
        m_load.take(std::move(poll), m_engine, m_state.engine, m_state.newestSample, m_now);
    }
    if (!m_isAdmitted && !listing && (!m_hasRunBefore || listing.error().kind == ProviderError::Kind::Rejected)) {
        m_turn.refusal = listing.error().detail;
    }
    if (!m_turn.refusal.isEmpty() || (listing && !admit(listing->cluster))) {
        return;
    }
    readControls();
    if (executes) {
        execute(listing);
    }
    const QString blindness = listing ? doubtOf(m_policy, *listing) : listing.error().detail;
    m_status.trouble
        = blindness.isEmpty() ? m_load.gap(m_now) : tr("The pool cannot be read for sure. %1").arg(blindness);
    m_turn.figures.holdsScaleIn = true;
    if (blindness.isEmpty()) {
        takeAudit(listing->cluster);
        decide(listing->cluster);
    }
    m_log.watch(
        "data_lost", !m_status.trouble.isEmpty(), outagePatience, m_now,
        [&] { return tr("%1 Nothing is scaled in meanwhile.").arg(m_status.trouble); },
        tr("The driver has fresh data again."));
    if (!m_status.trouble.isEmpty() || m_state.ledger.strangersSince) {
        m_turn.rest = std::min(m_turn.rest, m_setup.interval);
    }
    save();
}

void Driver::restoreState()
{
    const QByteArray bytes = orThrow(m_journal.driveState());
    std::optional<DriveState> saved = bytes.isEmpty() ? std::nullopt : unpackedDriveState(bytes);
    const FileResult<Policy> before = readPolicyText(saved ? saved->policy : QByteArray(), {});
    if (!bytes.isEmpty() && (!saved || !before)) {
        throw StoreError{StoreError::Kind::Damaged, tr("The driver's state in the journal cannot be read.")};
    }
    m_now = m_pacer.now();
    m_hasRunBefore = saved && saved->target == m_setup.target;
    const Policy wanted = m_policy;
    if (m_hasRunBefore) {
        m_state = std::move(*saved);
        m_policy = *before;
        m_engine = PolicyEngine(m_policy);
        followClock();
    } else {
        m_state = {.target = m_setup.target,
                   .engine = m_engine.start(m_now, std::vector(m_engine.metrics().size(), m_setup.interval))};
    }
    switchTo(wanted);
    m_isRestored = true;
}

void Driver::followClock()
{
    const Uptime uptime = m_setup.uptime();
    m_now = m_pacer.now();
    const Duration passed = m_now - m_state.turnTime;
    // Over a restart of the machine, only a clock that has gone back shows.
    const Duration step
        = uptime.boot == m_state.boot ? passed - (uptime.elapsed - m_state.turnUptime) : std::min(passed, Duration());
    const bool isFirst = m_state.turnTime == Instant();
    m_state.turnTime = m_now;
    m_state.turnUptime = uptime.elapsed;
    m_state.boot = uptime.boot;
    if (isFirst || std::chrono::abs(step) < smallestClockStep) {
        return;
    }
    followClockStep(m_engine, m_state.engine, step, m_now, m_state.firings);
    shiftTimes(m_state.ledger, step);
    m_log.shiftTimes(step);
    m_load.forget();
    m_state.nextCall = m_state.decided = m_now;
    m_state.newestSample = m_now - 1ms;
    m_controls = orThrow(m_journal.changeControls([&](DriveControls& controls) {
        for (Instant* end : {&controls.pausedUntil, &controls.heldUntil}) {
            *end += *end == never || *end == Instant() ? Duration() : step;
        }
    }));
    const QString size = Words::duration(std::chrono::round<std::chrono::seconds>(std::chrono::abs(step)));
    m_log.note("clock_set", m_now,
               (step < 0ms ? tr("The clock was set back by %1.") : tr("The clock was set ahead by %1.")).arg(size)
                   + u' ' + tr("Waits keep their length, and counts begin again."));
}

void Driver::switchTo(const Policy& policy)
{
    PolicyEngine engine(policy);
    m_state.engine = carriedOver(m_engine.policy(), m_state.engine, engine, m_now, m_setup.interval);
    m_state.policy = policyText(policy);
    m_state.nextCall = std::min(m_state.nextCall, m_now);
    m_policy = policy;
    m_engine = std::move(engine);
}

ProviderResult<Inventory> Driver::list()
{
    ProviderResult<Inventory> listing = attempt([&] { return m_backend.nodes->list(); });
    // A machine that is up, and whose NodeManager has never come, is still booting.
    for (const KnownNode& known : listing ? m_state.ledger.nodes : std::span<const KnownNode>()) {
        if (!known.hasJoined && listing->absentFromYarn.contains(known.origin.node)) {
            Node& node = *std::ranges::find(listing->cluster.nodes, known.origin.node, &Node::id);
            node.state = node.state == NodeState::Draining ? node.state : NodeState::Booting;
            node.work = {};
        }
    }
    return listing;
}

/// Says whether it may go on.
bool Driver::admit(const Cluster& listed)
{
    const auto announce = [&](const char* code, const QString& text) {
        m_log.note(code, m_now, (QStringList(text) + caveatsOfDriving(m_policy, listed)).join(u' '));
    };
    if (!m_isAdmitted) {
        m_turn.refusal = m_backend.buyer ? obstacleToDriving(m_policy, listed, m_setup.feed)
                                         : tr("No nodes can be added through this connection.");
        m_isAdmitted = m_turn.refusal.isEmpty();
        if (m_isAdmitted) {
            announce("started", tr("Headroom drives “%1”.").arg(nameOf(m_policy)));
        }
    } else if (const std::optional<Policy> offered = std::exchange(m_offered, std::nullopt)) {
        if (const QString obstacle = obstacleToDriving(*offered, listed, m_setup.feed); obstacle.isEmpty()) {
            switchTo(*offered);
            announce("reloaded", tr("Headroom now drives “%1” as its file has it.").arg(nameOf(m_policy)));
        } else {
            m_log.add({{m_now,
                        Activity::Kind::Alert,
                        {},
                        0,
                        tr("The changed policy cannot run, so the old one goes on. %1").arg(obstacle)},
                       "reload_failed"});
        }
    }
    // A policy that counts other nodes finds them there, without anyone having added them.
    const QString scope = scopeOf(m_policy);
    m_state.ledger.isOpen = std::exchange(m_state.ledger.scope, scope) == scope && m_state.ledger.isOpen;
    return m_isAdmitted;
}

std::vector<Operation> Driver::readOperations()
{
    Ledger& ledger = m_state.ledger;
    // What was done before a clean start is in the first listing already.
    if (!ledger.isOpen && ledger.nextOperation == 0) {
        const std::vector<Operation> open = orThrow(m_journal.operations());
        ledger.nextOperation = open.empty() ? orThrow(m_journal.lastOperation()) + 1 : open.front().id;
    }
    std::vector<Operation> operations = orThrow(m_journal.operations(ledger.nextOperation, ledger.openOperations));
    std::erase_if(operations, [&](const Operation& operation) { return operation.target != m_setup.target; });
    return operations;
}

void Driver::readControls()
{
    const DriveControls before = std::exchange(m_controls, orThrow(m_journal.driveControls()));
    const QString was = describe(before, std::exchange(m_controlsReadAt, m_now));
    if (const QString is = describe(m_controls, m_now); is != was) {
        m_log.note(is.isEmpty() ? "resumed" : "restrained", m_now, is.isEmpty() ? tr("Driving goes on in full.") : is);
    }
}

void Driver::execute(const ProviderResult<Inventory>& listing)
{
    m_operations = readOperations();
    if (std::ranges::all_of(m_operations, [](const Operation& operation) { return operation.ended.has_value(); })) {
        return;
    }
    stopUnwantedOrders(listing ? listing->cluster : Cluster());
    const Executor::Progress progress = orThrow(m_executor.runRound(listing));
    m_backOff = progress == Executor::Progress::Moved ? shortestRest : std::min(4 * m_backOff, m_setup.interval);
    m_backOff = std::max(m_backOff, m_setup.interval / 10);
    m_turn.rest = m_backOff;
    m_operations = readOperations();
}

void Driver::stopUnwantedOrders(const Cluster& listed)
{
    for (const std::int64_t id : ordersToStop(m_operations, listed, m_controls, m_now)) {
        orThrow(m_journal.askToStop(id));
        std::ranges::find(m_operations, id, &Operation::id)->isStopping = true;
    }
}

void Driver::takeAudit(const Cluster& listed)
{
    Audit found = audit(m_state.ledger, m_policy, listed, m_operations, m_now);
    for (DriveEvent& event : found.events) {
        m_log.add(std::move(event));
    }
    for (const Expected& refused : found.refused) {
        const NodeType* type = findType(listed.nodeTypes, refused.offer.type);
        const DrivenOrder& order = refused.driven.value();
        makeUpFor(m_engine, m_state.engine,
                  {order.ruleKey, type ? type->size : Resources(), refused.count,
                   refused.offer.market == Market::Spot || order.replacesSpot, order.terminateAt, order.attempt},
                  m_now);
        m_state.nextCall = std::min(m_state.nextCall, m_now);
    }
    found.surprises << rivalOf(m_policy, listed);
    if (const QString surprise = found.surprises.join(u' ').trimmed();
        !surprise.isEmpty() && m_controls.pausedUntil <= m_now) {
        m_controls = orThrow(m_journal.changeControls([&](DriveControls& all) { all.pause(never, surprise); }));
        m_log.add({{m_now, Activity::Kind::Alert, {}, 0, describe(m_controls, m_now)}, "paused"});
    }
    stopUnwantedOrders(listed);
}

void Driver::decide(const Cluster& listed)
{
    if (m_status.trouble.isEmpty() && !isAnyWorkSeen(m_policy, listed)) {
        m_status.trouble = tr("What runs on the nodes cannot be seen.");
    }
    // A command that has printed them once may leave them out while there are none.
    if (m_setup.feed == LoadFeed::Listing && kindOf(m_policy) == PolicyKind::Capacity && !m_load.seenAt()) {
        m_status.trouble = tr("The list command has not printed “pending_tasks”, so what waits is unknown. Have it "
                              "print an empty list when nothing does.");
    }
    const DriveLimits limits{m_setup.spendingCap, m_now < m_controls.heldUntil, !m_status.trouble.isEmpty()};
    const DriveView view = viewOf(m_policy, listed, m_state.ledger, m_operations, limits, m_now);
    m_turn.figures = {.seesNodes = true, .spending = view.spending, .holdsScaleIn = limits.holdsScaleIn()};
    for (const Node& node : view.cluster.nodes) {
        m_turn.figures.nodes[{node.state, node.market}] += static_cast<int>(isCounted(m_policy, node));
    }
    if (m_now < m_controls.pausedUntil || m_state.ledger.strangersSince) {
        return;
    }
    Observation seen = m_load.observation(view.cluster);
    seen.holdsScaleIn = limits.holdsScaleIn();
    Plan plan = callEngine(seen);
    const CapDenial denial = keepWithinCap(plan, m_policy, view, m_setup.spendingCap);
    m_orders = ordersFor(plan, m_policy, listed);
    if (m_orders.empty() && !limits.holdsScaleIn()) {
        m_orders = ordersForDrains(m_state.ledger, listed, m_operations, m_now);
    }
    report(plan, view, denial);
    m_turn.rest = std::min(m_turn.rest, m_orders.empty() ? m_state.nextCall - m_pacer.now() : shortestRest);
}

Plan Driver::callEngine(const Observation& seen)
{
    dropStaleSupplement(m_state.engine, makeUpWithin, m_now);
    m_state.decided = std::max(m_state.decided, decisionTime(m_state.engine, m_state.nextCall, m_now));
    noteFirings(m_engine, m_state.engine, m_state.decided, m_state.firings);
    Decision decision = m_engine.decide(m_state.engine, seen, m_state.decided);
    m_state.nextCall = decision.nextCallWhenPolling(m_now, m_setup.interval);
    return std::move(decision.plan);
}

void Driver::report(const Plan& plan, const DriveView& view, CapDenial denial)
{
    const QString& currency = view.cluster.currency;
    DriveLog::Circumstances circumstances{m_engine.rules() ? m_engine.rules()->zone() : QTimeZone::utc()};
    if (m_turn.figures.holdsScaleIn) {
        circumstances.whyNodesStay = tr("Scale-in is on hold.");
    }
    if (denial != CapDenial::None) {
        circumstances.capText
            = (denial == CapDenial::NoRoom ? tr("The cap of %1 an hour allows no more.")
                                           : tr("A node's price is unknown, so the cap of %1 an hour allows none."))
                  .arg(Words::money(m_setup.spendingCap, currency));
    }
    if (!m_state.ledger.soldOut.empty()) {
        circumstances.refusal = m_state.ledger.soldOut.back().problem;
    }
    m_log.notePlan(plan, circumstances, m_now);
    if (!std::holds_alternative<why::NextReading>(plan.reasons.back().cause) || m_latestReasons.empty()) {
        m_latestReasons = plan.reasons;
    }
    m_status.outlook = outlookOf(m_engine, m_state.engine, view.cluster, m_latestReasons);
    watchMaximum(view.cluster);
}

void Driver::watchMaximum(const Cluster& view)
{
    const std::optional<WaitingWork>& waiting = m_load.waiting();
    const bool isHelpComing = std::ranges::any_of(view.nodes, [&](const Node& node) {
        return node.state == NodeState::Booting && node.started > m_now - bootTimeoutOf(m_policy);
    });
    const bool isStuck = (waiting || !view.pendingTasks.empty()) && !isHelpComing && isFull(m_policy, view);
    m_log.watch("at_maximum", isStuck && m_status.trouble.isEmpty(), waitingPatience, m_now, [&] {
        return tr("The pool is at its maximum. %1").arg(waiting ? describe(*waiting, m_now) : tr("Tasks are pending."));
    });
}

void Driver::save()
{
    m_status.updated = m_now;
    m_status.policy = nameOf(m_policy);
    m_status.origins.clear();
    for (const KnownNode& node : m_state.ledger.nodes) {
        if (node.origin != NodeOrigin{node.origin.node}) {
            m_status.origins.push_back(node.origin);
        }
    }
    for (Operation& order : m_orders) {
        stamp(order, m_setup.target, m_setup.who, m_now);
    }
    orThrow(m_journal.saveDriving(packed(m_state), m_status, m_orders));
    m_hasRunBefore = true;
    if (m_turnsUntilTidying-- == 0) {
        m_turnsUntilTidying = turnsBetweenTidyings;
        std::ignore = m_journal.forgetDrivenOrders(ordersKept); // It will be tried again.
    }
}

StoreResult<void> Driver::retire()
{
    if (!m_hasRunBefore || !m_isRestored) {
        return {};
    }
    m_state.ledger.isOpen = false;
    m_status.hasRetired = true;
    return m_journal.saveDriving(packed(m_state), m_status, {});
}

} // namespace headroom
