#include "core/control/drive/faultyday.h"

#include "core/control/change/releaseplan.h"
#include "support/clusters.h"
#include "support/policies.h"

namespace headroom::test {
namespace {

constexpr Duration faultsLast = 17h;
constexpr Duration loadLasts = 19h;
constexpr int fixedNodes = 2;
constexpr int morningNodes = 3;

FaultyCloud::Traits traitsFor(std::uint64_t seed)
{
    if (seed % 5 == 4) {
        return {.isSized = true, .hasTasks = true};
    }
    const std::array<FaultyCloud::Traits, 5> clouds{{{},
                                                     {},
                                                     {.canCancelDrain = false},
                                                     {.drainCap = 30min, .canCancelDrain = false},
                                                     {.isSized = true, .drainCap = 1h}}};
    return clouds.at(seed / 5 % clouds.size());
}

RulesPolicy rulesFor(Random& random, int least, int most, std::optional<Duration> deadline)
{
    const auto period = 1min * random.between(2, 5);
    Rule grow = loadRule("grow", above("PendingVCores#root", 0))
                    .adds(8 * random.between(1, 4), Unit::Cores)
                    .period(period)
                    .repeat(random.between(1, 2))
                    .cooldown(1min * random.between(1, 5));
    grow.supplementRetry = random.fraction() < 0.5;
    Rule shrink = loadRule("shrink", above("AvailableVCores#root", 12))
                      .removes(random.between(1, 4))
                      .period(5min)
                      .cooldown(1min * random.between(1, 10));
    if (deadline) {
        shrink.drain = std::chrono::floor<std::chrono::seconds>(*deadline);
    }
    return policy({timeRule("morning", "08:00").adds(morningNodes).retry(30min).terminateAfter(2h), grow,
                   timeRule("noon", "13:00").removes(2), shrink})
        .limits(least, most)
        .specs({"a", "b"})
        .spot(random.between(0, 1) * 30)
        .set(&RulesPolicy::scaleInOrder, random.fraction() < 0.5 ? ScaleInOrder::IdleFirst : ScaleInOrder::Newest);
}

} // namespace

FaultyDay::FaultyDay(std::uint64_t seed)
    : trial({}, traitsFor(seed), seed)
    , m_random(~seed)
    , m_most(m_random.between(4, 14))
    , m_least(m_random.between(0, 2))
{
    if (seed % 5 != 4 && m_random.fraction() < 0.25) {
        m_deadline = 1min * m_random.between(5, 25);
    }
    if (seed % 5 == 4) {
        trial.policy = CapacityPolicy{.name = u"web"_s, .types = {u"a"_s}, .minNodes = m_least, .maxNodes = m_most};
    } else if (seed % 5 == 3) {
        ManagedPolicy managed{.name = u"spark"_s, .min = fixedNodes + m_least, .max = fixedNodes + m_most};
        managed.maxOnDemand = m_random.between(m_least + 2, managed.max);
        managed.tracking.shrinkAfter = 1min * m_random.between(3, 15);
        if (m_deadline) {
            managed.drain = std::chrono::floor<std::chrono::seconds>(*m_deadline);
        }
        trial.policy = managed;
    } else {
        trial.policy = rulesFor(m_random, m_least, m_most, m_deadline);
    }
    if (m_random.fraction() < 0.3) {
        trial.spendingCap = m_random.between(4, 9);
    }
    trial.cloud->bootTime = 1s * m_random.between(40, 300);
    trial.cloud->afterPurchase = [this] { checkGrowth(); };
    trial.eachMinute = [this] { disturb(); };
    trial.afterTurn = [this](const DriveTurn& turn) { checkTurn(turn); };
}

void FaultyDay::run()
{
    m_dayStart = trial.clock.real;
    m_losses.clear();
    trial.runFor(1min);
    trial.cloud->faults = {.lostRequest = 0.06,
                           .lostReply = 0.08,
                           .lateRequest = 0.05,
                           .repeatedRequest = 0.05,
                           .repeatedListing = 0.03,
                           .crash = 0.02,
                           .neverBoots = 0.04};
    trial.runFor(faultsLast - 1min);
    trial.cloud->faults = {};
    trial.clock.error = {};
    trial.runFor(m_dayStart + 24h - trial.clock.real);
    seen[u"crash"_s] += std::exchange(trial.crashes, 0);
    checkEndings();
    checkConvergence();
    checkJournal();
}

bool FaultyDay::every(Duration meanGap, const char* what)
{
    const bool happens = m_random.fraction() * toSeconds(meanGap) < 60;
    if (happens) {
        ++seen[QString::fromLatin1(what)];
    }
    return happens;
}

void FaultyDay::disturb()
{
    FaultyCloud& cloud = *trial.cloud;
    const Duration age = trial.clock.real - m_dayStart;
    if (age < loadLasts && std::ssize(cloud.waiting) < 40 && every(age / 2h % 2 == 0 ? 12min : 60min, "job")) {
        cloud.submit(m_random.between(1, 16), 1min * m_random.between(3, m_random.fraction() < 0.1 ? 70 : 20), true);
    }
    if (age > 1min && age < faultsLast) {
        FaultyCloud::Faults& faults = cloud.faults;
        faults.throttledUntil = every(5h, "throttling") ? upTo(8) : faults.throttledUntil;
        faults.yarnDownUntil = every(5h, "failover") ? upTo(6) : faults.yarnDownUntil;
        faults.metricsGoneUntil = every(5h, "metric gap") ? upTo(40) : faults.metricsGoneUntil;
        faults.soldOutUntil.spot = every(4h, "stock-out") ? upTo(90) : faults.soldOutUntil.spot;
        faults.soldOutUntil.onDemand = every(9h, "stock-out") ? upTo(40) : faults.soldOutUntil.onDemand;
        meddle();
    }
    if (trial.clock.real >= std::max(cloud.faults.yarnDownUntil, cloud.faults.metricsGoneUntil)) {
        m_lastLoadAt = trial.clock.real;
    }
    if (const ProviderResult<Report> report = store ? cloud.poll() : ProviderResult<Report>(); store && report) {
        Cluster cluster{.time = trial.clock.real, .nodeTypes = cloud.types};
        std::ranges::transform(cloud.machines, std::back_inserter(cluster.nodes), &FaultyCloud::Machine::node);
        orThrow(store->append({.received = cluster.time, .cluster = cluster, .samples = report->samples}));
    }
}

void FaultyDay::meddle()
{
    FaultyCloud& cloud = *trial.cloud;
    if (!cloud.machines.empty() && every(90min, "reclaim")) {
        const Node node
            = cloud.machines
                  .at(static_cast<std::size_t>(m_random.between(0, static_cast<int>(cloud.machines.size()) - 1)))
                  .node;
        if (node.elastic && (node.market == Market::Spot || cloud.traits.isSized)) {
            cloud.lose(node.id);
            m_losses.push_back(trial.clock.real);
        }
    }
    if (every(8h, "downtime")) {
        if (m_random.fraction() < 0.5) {
            trial.kill();
        }
        trial.skip(1min * m_random.between(1, 80));
    }
    if (every(12h, "clock step")) {
        trial.clock.error += 1min * m_random.between(-180, 180);
    }
    if (every(12h, "other executor")) {
        trial.othersExecuteUntil = upTo(45);
    }
    if (every(16h, "hold")) {
        trial.steer([until = upTo(40) + trial.clock.error](DriveControls& controls) { controls.heldUntil = until; });
    }
    if (every(16h, "pause")) {
        trial.steer([until = upTo(30) + trial.clock.error](DriveControls& controls) {
            controls.pausedUntil = std::max(controls.pausedUntil, until);
        });
    }
    if (every(8h, "reload")) {
        trial.reload(Policy(trial.policy));
    }
    if (!cloud.traits.drainCap && every(16h, "release button")) {
        Cluster cluster;
        std::ranges::transform(cloud.machines, std::back_inserter(cluster.nodes), &FaultyCloud::Machine::node);
        Operation release = planOfRelease(cluster, true, {}, elasticNodes(cluster, {})).operation;
        stamp(release, {}, {}, trial.clock.now());
        trial.journal().submit(release).value();
    }
}

void FaultyDay::require(bool holds, const char* invariant, const QString& detail)
{
    if (!holds) {
        breaches << u"%1, at %2: %3"_s.arg(QString::fromLatin1(invariant), isoText(trial.clock.real), detail);
    }
}

void FaultyDay::checkGrowth()
{
    const FaultyCloud& cloud = *trial.cloud;
    const int nodes = std::max(cloud.count(), cloud.requested);
    require(nodes <= m_most, "limits", u"%1 nodes, of at most %2"_s.arg(nodes).arg(m_most));
    const auto* managed = std::get_if<ManagedPolicy>(&trial.policy);
    const double cost = cloud.elasticCost() + (managed ? 1.25 : 0);
    require(cost <= trial.spendingCap.value_or(cost) + 1e-6, "limits", u"%1 an hour is over the cap"_s.arg(cost));
    const auto onDemand = std::ranges::count(cloud.machines, Market::OnDemand,
                                             [](const FaultyCloud::Machine& one) { return one.node.market; });
    require(managed == nullptr || onDemand <= managed->maxOnDemand, "limits", u"too many on demand"_s);
}

void FaultyDay::checkTurn(const DriveTurn& turn)
{
    for (const DriveEvent& event : turn.events) {
        ++seen[QString::fromLatin1(event.code)];
        if (store) {
            orThrow(store->addActivity(event.line));
        }
        require(event.line.nodes >= 0 || trial.clock.real - m_lastLoadAt <= 3 * DriveTrial::pollInterval + 3s,
                "no scale-in without data", event.line.text);
        if (event.line.nodes < 0) {
            checkShrink();
        }
    }
}

/// Counts what the pool will have once all that is ordered has happened, and what it lost too lately to be known.
void FaultyDay::checkShrink()
{
    const FaultyCloud& cloud = *trial.cloud;
    const std::vector<Operation> open = orThrow(trial.journal().operations());
    std::map<QString, bool> stays;
    for (const FaultyCloud::Machine& machine : cloud.machines) {
        stays[machine.node.id] = machine.node.elastic && machine.node.state != NodeState::Draining;
    }
    const int inSize = cloud.count() - (cloud.traits.drainCap ? cloud.count(NodeState::Draining) : 0);
    std::int64_t staying = std::max(cloud.requested - inSize, 0) + std::ranges::count_if(m_losses, [&](Instant time) {
                               return trial.clock.real - time < 3min;
                           });
    bool isScaleIn = false;
    for (const Operation& operation : open) {
        const Order& order = operation.order;
        isScaleIn = order.driven && order.driven->aim == DrivenOrder::Aim::ScaleIn;
        staying += order.kind == Order::Kind::Add ? order.count - std::ssize(operation.nodes) : 0;
        for (const OperationNode& item : operation.nodes) {
            if (order.kind == Order::Kind::Release && !item.isSettled()) {
                stays[item.node.id] = order.takesBack();
            }
        }
    }
    staying += std::ranges::count_if(stays, [](const auto& node) { return node.second; });
    require(!isScaleIn || staying >= m_least, "limits", u"%1 nodes stay, of at least %2"_s.arg(staying).arg(m_least));
}

void FaultyDay::checkEndings()
{
    for (const FaultyCloud::Ending& ending : std::exchange(trial.cloud->endings, {})) {
        require(ending.node.elastic && ending.node.role == Role::Task, "only elastic nodes leave", ending.node.id);

        require(ending.containers == 0 || (m_deadline && ending.drainedFor >= *m_deadline),
                "no busy node leaves unasked",
                u"%1, after %2 s"_s.arg(ending.node.id).arg(toSeconds(ending.drainedFor)));
        seen[u"deadline"_s] += static_cast<int>(ending.containers > 0);
    }
}

void FaultyDay::checkJournal()
{
    std::map<QString, FaultyCloud::Write> unexplained = std::exchange(trial.cloud->applied, {});
    int morningBought = 0;
    for (const Operation& operation : orThrow(trial.journal().operations(m_firstUnchecked))) {
        const auto sum = [&] {
            int bought = 0;
            for (const auto& [id, write] : unexplained) {
                bought += write.bought;
            }
            return bought;
        };
        const int unclaimed = sum();
        checkOperation(operation, unexplained);
        const int bought = unclaimed - sum();
        require(bought <= operation.order.count, "nothing is bought twice",
                u"%1 for operation %2"_s.arg(bought).arg(operation.id));
        morningBought += operation.order.driven && operation.order.driven->rule == u"morning" ? bought : 0;
        m_firstUnchecked = operation.id + 1;
    }
    require(morningBought <= morningNodes, "nothing is bought twice", u"%1 in the morning"_s.arg(morningBought));
    require(unexplained.empty(), "the journal matches the cloud", u"a write that it lacks"_s);
}

void FaultyDay::checkOperation(const Operation& operation, std::map<QString, FaultyCloud::Write>& unexplained)
{
    const QString name = u"operation %1"_s.arg(operation.id);
    std::map<QString, Step::Result> likeliest;
    for (const Step& step : orThrow(trial.journal().steps(operation.id))) {
        if (step.verb == Step::Verb::TidyUp) {
            continue; // This cloud needs none.
        }
        Step::Result& result = likeliest.try_emplace(step.requestId, step.result).first->second;
        result = result == Step::Result::Accepted || step.result == Step::Result::Refused ? result : step.result;
    }
    for (const auto& [requestId, result] : likeliest) {
        const bool wasApplied = unexplained.erase(requestId) > 0;
        require(result == Step::Result::Unknown || wasApplied == (result == Step::Result::Accepted),
                "the journal matches the cloud", name);
    }
    for (const OperationNode& item : operation.nodes) {
        const bool exists = std::ranges::count(trial.cloud->machines, item.node.id,
                                               [](const FaultyCloud::Machine& one) { return one.node.id; })
                          > 0;
        require(item.stage != OperationNode::Stage::Released || !exists, "the journal matches the cloud", item.node.id);
    }
}

void FaultyDay::checkConvergence()
{
    const FaultyCloud& cloud = *trial.cloud;
    const char* invariant = "the pool converges";
    require(trial.refusal.isEmpty(), invariant, trial.refusal);
    require(trial.log("paused").isEmpty(), invariant, trial.textOf("paused"));
    require(!cloud.hasWork(), invariant, u"work is left"_s);
    require(trial.journal().operations().value().empty(), invariant, u"an operation is open"_s);
    // Nothing tops a rules policy's pool up to its minimum.
    const bool isAtFloor
        = kindOf(trial.policy) == PolicyKind::Rules ? cloud.count() <= m_least : cloud.count() == m_least;
    require(isAtFloor && cloud.count(NodeState::Ready) == cloud.count()
                && (!cloud.traits.isSized || cloud.requested == cloud.count()),
            invariant,
            u"%1 nodes, %2 ready, for a minimum of %3"_s.arg(cloud.count())
                .arg(cloud.count(NodeState::Ready))
                .arg(m_least));
}

} // namespace headroom::test
