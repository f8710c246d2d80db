#include "core/control/drive/faultycloud.h"

#include "support/clusters.h"

namespace headroom::test {
namespace {

constexpr Resources containerSize{2000, 4096};

[[noreturn]] void failWith(ProviderError::Kind kind, const QString& detail)
{
    throw ProviderError{kind, detail};
}

} // namespace

FaultyCloud::FaultyCloud(SettableClock& clock, Traits cloudTraits, std::uint64_t seed)
    : traits(cloudTraits)
    , types{nodeType("a"), nodeType("b")}
    , m_clock(clock)
    , m_random(seed)
{
    types.back().price = {1.5, 0.5};
    if (!traits.hasTasks) {
        create(u"a"_s, Market::OnDemand, Role::Core, false);
        create(u"a"_s, Market::Spot, Role::Task, false);
    }
}

void FaultyCloud::create(const QString& type, Market market, Role role, bool elastic)
{
    const NodeType& kind = *findType(types, type);
    machines.push_back({{.role = role,
                         .market = market,
                         .elastic = elastic,
                         .started = m_clock.real,
                         .id = u"n%1"_s.arg(++m_lastNumber),
                         .pool = elastic || !traits.isSized ? u"tasks"_s : u"fixed"_s,
                         .type = type,
                         .size = kind.size,
                         .price = kind.price[market]},
                        m_clock.real});
}

void FaultyCloud::launch(const QString& type, Market market)
{
    create(type, market);
    machines.back().node.state = NodeState::Booting;
    machines.back().readyAt = happens(faults.neverBoots) ? never : m_clock.real + bootTime;
}

void FaultyCloud::submit(int count, Duration length, bool withMaster)
{
    for (int number = 0; number < count; ++number) {
        waiting.push_back({length, withMaster && number == 0 && !traits.hasTasks, m_clock.real});
    }
    startContainers();
}

void FaultyCloud::lose(const QString& id)
{
    forEachOf({{.id = id}}, [this](Machine& machine) { end(machine, false); });
}

void FaultyCloud::end(Machine& machine, bool byRequest)
{
    if (byRequest) {
        endings.push_back({machine.node, static_cast<int>(machine.containers.size()),
                           m_clock.real - std::min(machine.drainedSince, m_clock.real)});
    }
    // Where the provider ends a drain itself, the size was lowered when that began.
    const bool isStillCounted = !traits.drainCap || machine.node.state != NodeState::Draining;
    requested -= static_cast<int>(traits.isSized && byRequest && isStillCounted);
    waiting.insert(waiting.begin(), machine.containers.begin(), machine.containers.end());
    machine.node.state = NodeState::Gone;
}

void FaultyCloud::forEachOf(const std::vector<Node>& nodes, const std::function<void(Machine&)>& change)
{
    for (Machine& machine : machines) {
        if (findNode(nodes, machine.node.id)) {
            change(machine);
        }
    }
    std::erase_if(machines, [](const Machine& machine) { return machine.node.state == NodeState::Gone; });
}

void FaultyCloud::startContainers()
{
    for (Machine& machine : machines) {
        while (!waiting.empty() && machine.node.state == NodeState::Ready
               && std::ssize(machine.containers) < slotsPerNode) {
            machine.containers.push_back(waiting.front());
            machine.containers.back().since = m_clock.real;
            waiting.pop_front();
        }
    }
}

void FaultyCloud::advance()
{
    const Instant now = m_clock.real;
    std::erase_if(m_inFlight, [&](const auto& request) { return request.first <= now && (request.second(), true); });
    int counted = 0;
    for (Machine& machine : machines) {
        NodeState& state = machine.node.state;
        state = state == NodeState::Booting && machine.readyAt <= now ? NodeState::Ready : state;
        std::erase_if(machine.containers, [&](const Container& one) { return one.since + one.length <= now; });
        const bool isLeaving = traits.drainCap && state == NodeState::Draining;
        counted += static_cast<int>(machine.node.elastic && !isLeaving);
        if (isLeaving && (machine.containers.empty() || machine.drainedSince + *traits.drainCap <= now)) {
            end(machine, true);
        }
    }
    forEachOf({}, {});
    const Market market = traits.hasTasks ? Market::OnDemand : Market::Spot;
    for (; traits.isSized && counted < requested && faults.soldOutUntil[market] <= now; ++counted) {
        launch(u"a"_s, market);
        afterPurchase();
    }
    startContainers();
}

int FaultyCloud::count(std::optional<NodeState> state) const
{
    return static_cast<int>(std::ranges::count_if(machines, [&](const Machine& machine) {
        return machine.node.elastic && machine.node.state == state.value_or(machine.node.state);
    }));
}

double FaultyCloud::elasticCost() const
{
    double cost = 0;
    for (const Machine& machine : machines) {
        cost += machine.node.elastic ? machine.node.price.value() : 0;
    }
    return cost;
}

bool FaultyCloud::hasWork() const
{
    return !waiting.empty()
        || std::ranges::any_of(machines, [](const Machine& one) { return !one.containers.empty(); });
}

Inventory FaultyCloud::list()
{
    if (happens(faults.crash / 20)) {
        throw Crash();
    }
    if (m_clock.real < faults.throttledUntil && happens(0.6)) {
        failWith(ProviderError::Kind::Unavailable, u"Rate exceeded."_s);
    }
    // Only a drain that YARN confirms can be told from an old listing.
    if (m_lastListing && m_clock.real - m_lastListing->first < 70s && !traits.hasTasks && !traits.drainCap
        && happens(faults.repeatedListing)) {
        return m_lastListing->second;
    }
    Cluster cluster{.time = m_clock.now(), .boot = 2min, .hdfsReplication = 1, .nodeTypes = types};
    Pool& pool = cluster.pools.emplace_back(Pool{.id = u"tasks"_s,
                                                 .name = u"Tasks"_s,
                                                 .exit = {traits.drainCap, true, traits.canCancelDrain},
                                                 .autoscaler = autoscaler});
    for (const NodeType& type : traits.isSized ? std::span<const NodeType>() : types) {
        pool.offers.push_back({type.name, Market::OnDemand});
        pool.offers.push_back({type.name, Market::Spot});
    }
    if (traits.isSized) {
        pool.offers = {{u"a"_s, traits.hasTasks ? Market::OnDemand : Market::Spot, requested}};
    }
    for (const Machine& machine : machines) {
        Node& node = cluster.nodes.emplace_back(machine.node);
        const bool hasLeftYarn = node.state == NodeState::Draining && machine.containers.empty();
        node.work = {.containers = static_cast<int>(machine.containers.size()),
                     .appMaster = std::ranges::any_of(machine.containers, &Container::isMaster),
                     .isInYarn = !traits.hasTasks && !hasLeftYarn && machine.readyAt <= m_clock.real};
        if (m_clock.real < faults.yarnDownUntil && !traits.hasTasks) {
            node.work = {.containers = std::nullopt, .appMaster = std::nullopt};
        }
    }
    if (traits.hasTasks && !waiting.empty()) {
        cluster.pendingTasks = {{static_cast<int>(waiting.size()), containerSize}};
    }
    m_lastListing = {m_clock.real, {std::move(cluster), {}, true}};
    return m_lastListing->second;
}

ProviderResult<Report> FaultyCloud::poll() const
{
    static const auto names = std::make_shared<const QStringList>(
        QStringList{u"PendingVCores#root"_s, u"PendingMB#root"_s, u"AllocatedVCores#root"_s, u"AvailableVCores#root"_s,
                    nameOf(Track::DemandCores), nameOf(Track::DemandMemoryGb), nameOf(Track::WaitingContainers)});
    if (m_clock.real < faults.yarnDownUntil) {
        return tl::unexpected(ProviderError{ProviderError::Kind::Unavailable, u"No ResourceManager is active."_s});
    }
    double running = 0;
    double free = 0;
    for (const Machine& machine : machines) {
        const auto used = static_cast<double>(machine.containers.size());
        running += used;
        free += machine.node.state == NodeState::Ready ? slotsPerNode - used : 0;
    }
    const auto pending = static_cast<double>(waiting.size());
    std::vector values{
        2 * pending, 4096 * pending, 2 * running, 2 * free, 2 * (running + pending), 4 * (running + pending), pending};
    Report report{.cluster = {.time = m_clock.now()}};
    if (m_clock.real < faults.metricsGoneUntil) {
        std::ranges::fill(values, noSample);
    } else if (!waiting.empty()) {
        report.status.waiting = {waiting.front().since + m_clock.error, u"root"_s, WaitCause::ClusterFull};
    }
    report.samples = {{m_clock.now(), 1min, names, std::move(values)}};
    return report;
}

void FaultyCloud::receive(Step::Verb verb, const QString& requestId, const std::function<void(Write&)>& apply)
{
    using enum ProviderError::Kind;
    const auto deliver
        = [this, verb, requestId, apply] { apply(applied.try_emplace(requestId, Write{verb}).first->second); };
    if (happens(faults.crash)) {
        throw Crash();
    }
    if (m_clock.real < faults.throttledUntil) {
        failWith(Unavailable, u"Rate exceeded."_s);
    }
    if (happens(faults.lostRequest)) {
        failWith(OutcomeUnknown, u"The connection was closed."_s);
    }
    if (verb == Step::Verb::Add && !traits.isSized && happens(faults.lateRequest)) {
        m_inFlight.emplace_back(m_clock.real + 1s * m_random.between(1, 240), deliver);
        failWith(OutcomeUnknown, u"No answer came."_s);
    }
    deliver();
    if (happens(faults.repeatedRequest)) {
        deliver();
    }
    if (happens(faults.crash)) {
        throw Crash();
    }
    if (happens(faults.lostReply)) {
        failWith(OutcomeUnknown, u"No answer came."_s);
    }
}

void FaultyCloud::drain(const NodeOrder& order)
{
    receive(Step::Verb::Drain, order.requestId, [this, order](Write& /*write*/) {
        forEachOf(order.nodes, [this](Machine& machine) {
            if (std::exchange(machine.node.state, NodeState::Draining) != NodeState::Draining) {
                machine.drainedSince = m_clock.real;
                requested -= static_cast<int>(traits.isSized && traits.drainCap);
            }
        });
    });
}

void FaultyCloud::cancelDrain(const NodeOrder& order)
{
    receive(Step::Verb::CancelDrain, order.requestId, [this, order](Write& /*write*/) {
        forEachOf(order.nodes, [this](Machine& machine) {
            if (machine.node.state == NodeState::Draining) {
                machine.node.state = machine.readyAt <= m_clock.real ? NodeState::Ready : NodeState::Booting;
                machine.drainedSince = never;
                requested += static_cast<int>(traits.isSized && traits.drainCap);
            }
        });
    });
}

void FaultyCloud::terminate(const NodeOrder& order)
{
    receive(Step::Verb::Terminate, order.requestId, [this, order](Write& /*write*/) {
        forEachOf(order.nodes, [this](Machine& machine) { end(machine, true); });
    });
}

void FaultyCloud::add(const AddOrder& order)
{
    const Market market = order.offer.market.value();
    if (traits.isSized && requested != order.offer.requested && requested != order.offer.requested + order.count) {
        reject(u"The size has changed meanwhile."_s);
    }
    if (!traits.isSized && !applied.contains(order.requestId) && m_clock.real < faults.soldOutUntil[market]) {
        reject(u"InsufficientInstanceCapacity."_s);
    }
    receive(Step::Verb::Add, order.requestId, [this, order, market](Write& write) {
        if (traits.isSized) {
            write.bought
                += order.offer.requested + order.count - std::exchange(requested, order.offer.requested + order.count);
        }
        for (; !traits.isSized && write.bought < order.count; ++write.bought) {
            launch(order.offer.type, market);
        }
        afterPurchase();
    });
}

} // namespace headroom::test
