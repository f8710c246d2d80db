#include "core/control/cost/costreading.h"

#include "core/store/store.h"

#include <QFile>

namespace headroom {
namespace {

/// A rule that has an id goes by that, and a policy that was saved here knows its name.
CostNames namesIn(Store& store, const std::optional<Cluster>& latest)
{
    CostNames names;
    for (const Pool& pool : latest ? std::span(latest->pools) : std::span<const Pool>()) {
        names.pools.insert(pool.id, pool.name);
    }
    for (const PolicyVersion& version : store.versions().value_or(std::vector<PolicyVersion>())) {
        const auto* policy = std::get_if<RulesPolicy>(&version.policy);
        for (const Rule& rule : policy ? std::span(policy->rules) : std::span<const Rule>()) {
            names.rules.insert(rule.key(), names.rules.value(rule.key(), rule.name));
        }
    }
    return names;
}

void addEarlier(std::vector<SpendPeriod>& days, std::span<const Instant> edges, std::span<const SpendPeriod> earlier)
{
    for (const SpendPeriod& step : earlier) {
        if (const auto end = std::ranges::upper_bound(edges, step.from); end != edges.begin() && end != edges.end()) {
            SpendPeriod& day = days.at(static_cast<std::size_t>(end - edges.begin() - 1));
            day.observed += step.observed;
            for (const auto& [kind, amount] : step.spend) {
                day.spend[kind].add(amount);
            }
        }
    }
}

} // namespace

OwnPrices ownPricesOf(const Connection& connection, const std::optional<Cluster>& latest)
{
    // A command's listing names the currency of the connection's prices too.
    const bool namesMoney = connection.currency != Connection().currency
                         || (!connection.prices.isEmpty() && connection.provider != ProviderKind::Command);
    return {namesMoney || !latest ? connection.currency : latest->currency, connection.prices};
}

CostResult readCost(const QString& storePath, const Connection& connection, const CostPeriod& period,
                    std::span<const SpendPeriod> earlier, const std::optional<OwnPrices>& prices)
{
    const std::vector<Instant> edges = period.edges();
    std::vector<SpendPeriod> days(edges.empty() ? 0 : edges.size() - 1);
    std::optional<Cluster> latest;
    CostNames names;
    if (QFile::exists(storePath)) {
        const StoreResult<void> read = Store::open(storePath).and_then([&](const std::unique_ptr<Store>& store) {
            return store->latest().and_then([&](Latest found) {
                latest = std::move(found.cluster);
                names = namesIn(*store, latest);
                return store->spend(edges).map([&](std::vector<SpendPeriod> stored) { days = std::move(stored); });
            });
        });
        if (!read) {
            return tl::unexpected(read.error().text);
        }
    }
    addEarlier(days, edges, earlier);
    return costReportOf(days, period, prices.value_or(ownPricesOf(connection, latest)), names);
}

} // namespace headroom
