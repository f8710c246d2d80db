#include "core/control/drive/ledger.h"

#include "core/domain/policypool.h"
#include "core/engine/managedsizes.h"

namespace headroom {

bool isCounted(const Policy& policy, const Node& node)
{
    if (const auto* rules = std::get_if<RulesPolicy>(&policy)) {
        return rules->governs(node);
    }
    const auto* capacity = std::get_if<CapacityPolicy>(&policy);
    return capacity ? capacity->governs(node) : isManaged(node);
}

bool isScaled(const Policy& policy, const Pool& pool)
{
    const QString named = poolNamedBy(policy);
    return named.isEmpty() ? pool.role == Role::Task : pool.id == named;
}

QString scopeOf(const Policy& policy)
{
    return kindOf(policy) == PolicyKind::Managed ? u"cluster"_s : u"pool "_s + poolNamedBy(policy);
}

Duration bootTimeoutOf(const Policy& policy)
{
    return std::visit([](const auto& kind) { return kind.bootTimeout; }, policy);
}

void shiftTimes(Ledger& ledger, Duration step)
{
    const auto shift = [&](std::optional<Instant>& instant) {
        if (instant) {
            *instant += step;
        }
    };
    for (KnownNode& node : ledger.nodes) {
        for (auto* instant : {&node.origin.terminateAt, &node.started, &node.missingSince, &node.sparedUntil}) {
            shift(*instant);
        }
        node.leavingSince += step;
        node.releaseOpenAt += step;
    }
    for (Expected& expected : ledger.expected) {
        expected.since += step;
        if (expected.driven) {
            shift(expected.driven->terminateAt);
        }
    }
    for (SizedPool& pool : ledger.sizedPools) {
        shift(pool.shortSince);
        pool.orderedAt += step;
    }
    for (SoldOutOffer& offer : ledger.soldOut) {
        offer.until += step;
    }
    shift(ledger.strangersSince);
}

} // namespace headroom
