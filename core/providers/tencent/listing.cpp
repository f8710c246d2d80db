#include "core/providers/tencent/listing.h"

#include "core/providers/tencent/cvm.h"
#include "core/providers/tencent/orders.h"
#include "core/providers/tencent/pools.h"
#include "core/providers/tencent/ruleswitch.h"

namespace headroom::tencent {
namespace {

QString currencyOf(const CloudAccount& account)
{
    return account.isInternational ? u"$"_s : u"¥"_s;
}

/// Prices in two currencies must not meet in one sum, nor those in one pass for another.
bool acceptsListPrices(const Connection& connection)
{
    const bool namesNoMoney = connection.prices.isEmpty() && connection.currency == Connection().currency;
    return namesNoMoney || connection.currency == currencyOf(connection.account);
}

/// EMR knows only a node's family, so without CVM its size tells its type.
QString typeBySize(const EmrNode& node)
{
    const QString family = node.kind == EmrNode::Kind::Pod ? u"pod"_s : node.family;
    const QString size = u"%1c-%2g"_s.arg(node.size.cores()).arg(node.size.memoryGb());
    return family.isEmpty() ? size : family + u'-' + size;
}

} // namespace

Listing::Listing(const Connection& connection, std::shared_ptr<Client> client, std::shared_ptr<Flows> flows)
    : m_connection(connection)
    , m_client(std::move(client))
    , m_flows(std::move(flows))
    , m_usesListPrices(acceptsListPrices(connection))
{
}

Inventory Listing::list()
{
    const ClusterState state = readState(*m_client);
    m_flows->refresh(*m_client, state);
    const std::vector<EmrNode> listed = readNodes(*m_client);
    const auto groups = attempt([&] { return readGroups(*m_client); });
    const std::vector<ScalingGroup> knownGroups = groups.value_or(std::vector<ScalingGroup>());

    Inventory inventory{.account = state.account};
    Cluster& cluster = inventory.cluster;
    cluster.time = m_client->now();
    cluster.boot = m_connection.boot;
    cluster.currency = m_usesListPrices ? currencyOf(m_connection.account) : m_connection.currency;
    std::ranges::transform(listed, std::back_inserter(cluster.nodes),
                           [&](const EmrNode& node) { return nodeFor(node, state); });
    const QString product = u"Tencent "_s + (state.version.isEmpty() ? u"EMR"_s : state.version);
    inventory.status.description = product + u" · "_s + state.wording;
    inventory.status.blindSpots = m_flows->troubles();
    if (!state.alarm.isEmpty()) {
        inventory.status.blindSpots << tr("Tencent EMR warns of this cluster: “%1”.").arg(state.alarm);
    }
    arrangePools(cluster, listed, knownGroups);
    addMachines(inventory, listed);
    compareCounts(cluster, listed, knownGroups);
    addOffers(inventory, state.zone);
    addTypes(inventory, listed);
    addAutoscaler(inventory, groups);
    inventory.status.blindSpots.removeDuplicates();
    return inventory;
}

Node Listing::nodeFor(const EmrNode& listed, const ClusterState& state) const
{
    Node node{.role = listed.role,
              .elastic = listed.isElastic(),
              // Only a task host can be spot.
              .marketIsKnown = listed.role != Role::Task || listed.kind == EmrNode::Kind::Pod,
              .isProtected = listed.isProtected,
              .work{.containers = std::nullopt, .appMaster = std::nullopt},
              .started = listed.started,
              .id = listed.id,
              .yarnId = listed.ip,
              .type = typeBySize(listed),
              .size = listed.size};
    const bool isNew = listed.role == Role::Task && listed.started > m_client->now() - 30min;
    const bool isStarting = isNew && state.phase == ClusterState::Phase::ScalingOut && !listed.hasStartedServices;
    if (const Flow* flow = m_flows->removing(listed.id)) {
        node.state = NodeState::Draining;
        node.drainingSince = flow->started;
        node.drainCause = DrainCause::Release;
    } else if (isStarting || listed.ip.isEmpty()) {
        node.state = NodeState::Booting;
    }
    return node;
}

void Listing::addMachines(Inventory& inventory, std::span<const EmrNode> listed)
{
    QStringList ids;
    for (const EmrNode& node : listed) {
        if (node.isInCvm()) {
            ids << node.id;
        }
    }
    const auto machines = attempt([&] { return readMachines(*m_client, ids); });
    QStringList doubted;
    for (Node& node : inventory.cluster.nodes) {
        const Machine machine = machines ? machines->value(node.id) : Machine();
        node.type = machine.type.isEmpty() ? node.type : machine.type;
        node.market = machine.market.value_or(Market::OnDemand);
        node.marketIsKnown |= machine.market.has_value();
        node.isProtected |= machine.isProtected;
        if (node.elastic && !node.marketIsKnown) {
            doubted << node.id;
        }
    }
    if (!machines) {
        const QString trouble = tr("Only CVM tells spot from pay-as-you-go. %1").arg(machines.error().detail);
        inventory.status.blindSpots << trouble;
        inventory.cluster.marketDoubt = doubted.isEmpty() ? QString() : trouble;
    } else if (!doubted.isEmpty()) {
        inventory.cluster.marketDoubt = tr("CVM does not give the market of %1 of the elastic nodes, such as %2.")
                                            .arg(doubted.size())
                                            .arg(doubted.first());
    }
}

void Listing::addOffers(Inventory& inventory, const QString& zone)
{
    const auto& read = m_defaultType.get(m_client->now(), [&] { return readDefaultType(*m_client); });
    if (!read) {
        inventory.status.blindSpots << tr("What can be added is unknown. %1").arg(read.error().detail);
    } else if (std::optional<NodeType> type = *read) {
        type->price = pricesOf(type->name, zone, inventory.status.blindSpots);
        inventory.cluster.nodeTypes.push_back(*type);
        std::ranges::find(inventory.cluster.pools, taskPoolId, &Pool::id)->offers
            = {{type->name, Market::OnDemand}, {type->name, Market::Spot}};
    }
}

void Listing::addTypes(Inventory& inventory, std::span<const EmrNode> listed)
{
    Cluster& cluster = inventory.cluster;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        Node& node = cluster.nodes[index];
        const Prices prices
            = listed[index].isInCvm() ? pricesOf(node.type, listed[index].zone, inventory.status.blindSpots) : Prices();
        if (node.marketIsKnown && !listed[index].isSubscribed) {
            node.price = prices[node.market];
        }
        if (findType(cluster.nodeTypes, node.type) == nullptr) {
            cluster.nodeTypes.push_back({node.type, node.size, prices});
        }
    }
}

void Listing::addAutoscaler(Inventory& inventory, const ProviderResult<std::vector<ScalingGroup>>& groups)
{
    const auto rules = groups.and_then([&](const std::vector<ScalingGroup>& known) {
        return attempt([&] { return enabledScaleOutRules(*m_client, known); });
    });
    if (!rules) {
        inventory.status.blindSpots
            << tr("Whether Tencent's own rules add nodes is unknown. %1").arg(rules.error().detail);
    }
    for (Pool& pool : inventory.cluster.pools) {
        if (pool.role == Role::Task && (!rules || !rules->isEmpty())) {
            pool.autoscaler = PoolAutoscaler{scaleOutRulesId, tr("Tencent EMR autoscaling"), rules.has_value()};
        }
    }
}

Prices Listing::pricesOf(const QString& type, const QString& zone, QStringList& blindSpots)
{
    if (!m_usesListPrices || zone.isEmpty()) {
        return {};
    }
    const auto& prices = m_pricesByZone[zone].get(m_client->now(), [&] { return readPrices(*m_client, zone); });
    if (!prices) {
        blindSpots << tr("Prices are unknown. %1").arg(prices.error().detail);
    }
    return prices ? prices->value(type) : Prices();
}

} // namespace headroom::tencent
