#include "core/control/shadow.h"

#include "core/engine/liveobservation.h"

namespace headroom {

bool deservesALine(const Reason& reason)
{
    const Cause& cause = reason.cause;
    return std::holds_alternative<why::LoadDue>(cause) || std::holds_alternative<why::TimeDue>(cause)
        || std::holds_alternative<why::Missed>(cause) || std::holds_alternative<why::NoSamples>(cause)
        || std::holds_alternative<why::LoadUnknown>(cause) || isSafeguard(cause);
}

Shadow::Shadow(const Policy& policy, const Cluster& cluster, Duration sampleInterval)
    : m_engine(policy)
    , m_zone(zoneOf(policy))
    , m_state(m_engine.start(cluster.time, std::vector(m_engine.metrics().size(), sampleInterval)))
    , m_fleet({cluster, std::make_shared<Workload>(), {}}, policy, false)
    , m_now(cluster.time)
    , m_nextCall(cluster.time)
{
}

std::vector<Activity> Shadow::take(const LoadSample& sample)
{
    std::vector<Activity> log;
    if (sample.time < m_now) {
        return log;
    }
    // Over a gap the engine was not there to be called, and treats what fell due as it would after downtime.
    const Instant earliest = sample.time - m_now > 3 * sample.interval ? sample.time : m_now;
    for (Instant next; (next = std::min(m_nextCall, m_fleet.nextEvent())) <= sample.time;) {
        decide(std::max(next, earliest), log);
    }
    m_now = sample.time;

    if (std::exchange(m_names, sample.names) != sample.names) {
        m_places.clear();
        for (const MetricKey& key : m_engine.metrics()) {
            m_places.push_back(m_names->indexOf(key.text()));
        }
    }
    std::vector<double> values;
    values.reserve(m_places.size());
    for (const qsizetype place : m_places) {
        values.push_back(place < 0 ? noSample : sample.values.at(static_cast<std::size_t>(place)));
    }
    m_engine.record(m_state, sample.time, 1, values);
    return log;
}

std::vector<Activity> Shadow::take(const Report& report)
{
    std::vector<Activity> log;
    if (m_engine.rules()) {
        for (const LoadSample& sample : report.samples) {
            std::ranges::move(take(sample), std::back_inserter(log));
        }
        return log;
    }
    const Instant now = report.cluster.time;
    if (now < m_nextCall) {
        return log;
    }
    const Decision decision = m_engine.decide(m_state, observe(report), now);
    const Plan& plan = decision.plan;
    m_nextCall = decision.nextCall;
    const std::pair change(plan.nodesBought() + plan.takeBack.size(), plan.remove.size());
    if (!plan.changesSomething()) {
        m_lastChange = {};
        noteRule({}, plan, now, log);
    } else if (std::exchange(m_lastChange, change) != change) {
        noteRule({}, plan, now, log);
    }
    return log;
}

void Shadow::decide(Instant now, std::vector<Activity>& log)
{
    m_fleet.settle(now);
    const Decision decision = m_engine.decide(m_state, m_fleet.observation(), now);
    m_nextCall = decision.nextCall;
    m_fleet.carryOut(decision.plan, now);
    QStringList rules;
    std::ranges::transform(decision.plan.reasons, std::back_inserter(rules), &Reason::rule);
    rules.removeDuplicates();
    for (const QString& rule : rules) {
        noteRule(rule, decision.plan, now, log);
    }
}

void Shadow::noteRule(const QString& rule, const Plan& plan, Instant now, std::vector<Activity>& log)
{
    std::vector<Reason> reasons;
    std::ranges::copy_if(plan.reasons, std::back_inserter(reasons),
                         [&](const Reason& reason) { return reason.rule == rule; });
    if (plan.changesSomething() && plan.rule == rule) {
        const auto nodes = plan.nodesBought() + plan.takeBack.size() - plan.remove.size();
        log.push_back({now, Activity::Kind::WouldScale, rule, static_cast<int>(nodes), describe(reasons, m_zone)});
        m_lastObstacles.remove(rule);
    } else if (std::ranges::none_of(reasons, deservesALine)) {
        m_lastObstacles.remove(rule);
    } else if (const std::size_t obstacle = reasons.back().cause.index();
               m_lastObstacles.value(rule, std::variant_npos) != obstacle) {
        log.push_back({now, Activity::Kind::WouldNotScale, rule, 0, describe(reasons, m_zone)});
        m_lastObstacles.insert(rule, obstacle);
    }
}

} // namespace headroom
