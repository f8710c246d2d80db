#include "core/control/drive/outlook.h"

#include "core/domain/words.h"

namespace headroom {
namespace {

class Outlook {
    Q_DECLARE_TR_FUNCTIONS(Outlook)

public:
    Outlook(const RulesEngine& engine, const EngineState& state, const Cluster& view)
        : m_engine(engine)
        , m_policy(engine.policy())
        , m_state(state)
        , m_view(view)
        , m_zone(engine.zone())
    {
    }

    QString text()
    {
        for (std::size_t index = 0; index < m_policy.rules.size(); ++index) {
            if (m_policy.runs(m_policy.rules[index])) {
                std::visit([&](const auto& state) { consider(m_policy.rules[index], state); }, m_state.rules[index]);
            }
        }
        considerTerminations();
        const std::optional<Cause> obstacle = m_engine.obstacle(m_state, m_view.time);
        const QString idle = m_nextLook == never
                               ? tr("Nothing is scheduled.")
                               : tr("No rule is close to due. Load is next judged %1.").arg(time(m_nextLook));
        return (obstacle ? describe(*obstacle, m_zone).text + u' ' : QString()) + (m_next.isEmpty() ? idle : m_next);
    }

private:
    [[nodiscard]] QString time(Instant instant) const { return Words::time(floorTo(instant, 1min), m_zone); }

    [[nodiscard]] bool hasRoomFor(const Rule& rule) const
    {
        const auto staying = std::ranges::count_if(m_view.nodes, [&](const Node& node) {
            return m_policy.governs(node) && node.state != NodeState::Draining;
        });
        return rule.direction == Direction::Out ? staying < m_policy.maxNodes : staying > m_policy.minNodes;
    }

    [[nodiscard]] static QString deed(const Rule& rule)
    {
        const QString amount = Words::amount(rule.amount.value, rule.amount.unit);
        if (rule.amount.unit == Unit::Total) {
            return tr("“%1” resizes the pool to %2").arg(rule.name, Words::nodes(rule.amount.value));
        }
        return (rule.direction == Direction::Out ? tr("“%1” adds %2") : tr("“%1” removes %2")).arg(rule.name, amount);
    }

    void offer(Instant at, const std::function<QString()>& words)
    {
        if (at < m_nextAt) {
            m_nextAt = at;
            m_next = words();
        }
    }

    void consider(const Rule& rule, const LoadRuleState& load)
    {
        m_nextLook = std::min(m_nextLook, load.windowEnd);
        const LoadTrigger& trigger = *rule.load();
        if (load.hits > 0 && hasRoomFor(rule)) {
            const Instant freeAt = m_state.action ? m_state.action->cooldownEnd.value_or(Instant()) : Instant();
            const Instant at = std::max(load.windowEnd + std::max(trigger.repeat - load.hits - 1, 0) * trigger.period,
                                        ceilTo(freeAt, trigger.period));
            offer(at, [&] { return tr("Next: %1 at %2, if the load stays as it is.").arg(deed(rule), time(at)); });
        }
    }

    void consider(const Rule& rule, const TimeRuleState& state)
    {
        offer(state.owed ? state.nextTry : state.next, [&] {
            return state.owed ? tr("Next: %1, as soon as it can.").arg(deed(rule))
                              : tr("Next: %1 at %2.").arg(deed(rule), time(state.next));
        });
    }

    void considerTerminations()
    {
        for (const Node& node : m_view.nodes) {
            if (node.terminateAt && node.state != NodeState::Draining && m_policy.governs(node)) {
                offer(*node.terminateAt, [&] {
                    return tr("Next: the scheduled termination of %1 at %2.")
                        .arg(Words::nodes(std::ranges::count(m_view.nodes, node.terminateAt, &Node::terminateAt)),
                             time(*node.terminateAt));
                });
            }
        }
    }

    const RulesEngine& m_engine;
    const RulesPolicy& m_policy;
    const EngineState& m_state;
    const Cluster& m_view;
    QTimeZone m_zone;
    Instant m_nextLook = never;
    Instant m_nextAt = never;
    QString m_next;
};

} // namespace

QString outlookOf(const PolicyEngine& engine, const PolicyState& state, const Cluster& view,
                  std::span<const Reason> latest)
{
    return engine.rules() ? Outlook(*engine.rules(), std::get<EngineState>(state), view).text()
                          : describe(latest, QTimeZone::utc());
}

bool isFull(const Policy& policy, const Cluster& view)
{
    if (const auto* managed = std::get_if<ManagedPolicy>(&policy)) {
        return takeCensus(*managed, observe(view)).existing.total() >= managed->max;
    }
    const auto* rules = std::get_if<RulesPolicy>(&policy);
    return std::ranges::count_if(view.nodes, [&](const Node& node) { return isCounted(policy, node); })
        >= (rules ? rules->maxNodes : std::get<CapacityPolicy>(policy).maxNodes);
}

} // namespace headroom
