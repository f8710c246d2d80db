#include "core/providers/ecs/scalers.h"

#include <QJsonDocument>

namespace headroom::ecs {
namespace {

struct Scaler {
    QString name;
    QString process; ///< The one that it works through.
};

std::vector<Scaler> activeScalers(const ProviderPool& pool)
{
    std::vector<Scaler> scalers;
    const auto add = [&](bool exists, const QString& name, const QString& process) {
        if (exists && !pool.group.suspended.contains(process)) {
            scalers.push_back({name, process});
        }
    };
    add(pool.provider.managesScaling(), GroupSwitch::tr("ECS managed scaling"), u"AlarmNotification"_s);
    add(pool.rules.hasAlarmPolicy, GroupSwitch::tr("a scaling policy"), u"AlarmNotification"_s);
    add(pool.rules.hasSchedule, GroupSwitch::tr("scheduled scaling"), u"ScheduledActions"_s);
    add(pool.group.zones.size() > 1, GroupSwitch::tr("zone rebalancing"), u"AZRebalance"_s);
    return scalers;
}

/// What `save` writes.
struct Suspension {
    QString group;
    QStringList processes;
    int minSize = 0;
};

Suspension suspensionIn(const QByteArray& saved)
{
    const QJsonObject json = QJsonDocument::fromJson(saved).object();
    if (json[u"group"].toString().isEmpty()) {
        reject(GroupSwitch::tr("The saved settings of the Auto Scaling group cannot be read."));
    }
    return {json[u"group"].toString(), json[u"processes"].toVariant().toStringList(), json[u"min_size"].toInt()};
}

/// Those of `processes` that are now suspended, or those that are not.
QStringList processesThatAre(bool suspended, QStringList processes, const Group& group)
{
    processes.removeIf([&](const QString& process) { return group.suspended.contains(process) != suspended; });
    return processes;
}

} // namespace

std::optional<PoolAutoscaler> autoscalerOf(const ProviderPool& pool)
{
    QStringList names;
    for (const Scaler& scaler : activeScalers(pool)) {
        names << scaler.name;
    }
    if (pool.rules.hasPredictivePolicy) {
        names << GroupSwitch::tr("predictive scaling");
    }
    if (pool.group.minSize > 0) {
        names << GroupSwitch::tr("the minimum size of %1, which keeps that many from being released")
                     .arg(pool.group.minSize);
    }
    if (names.isEmpty()) {
        return std::nullopt;
    }
    return PoolAutoscaler{pool.provider.name,
                          GroupSwitch::tr("Auto Scaling of %1 (%2)").arg(pool.group.name, names.join(u", ")),
                          !pool.rules.hasPredictivePolicy};
}

GroupSwitch::GroupSwitch(std::shared_ptr<Surveyor> surveyor)
    : m_surveyor(std::move(surveyor))
{
}

QByteArray GroupSwitch::save(const QString& autoscalerId)
{
    const CapacityProvider provider = m_surveyor->providerNamed(autoscalerId);
    QStringList blindSpots;
    const ProviderPool pool{provider, m_surveyor->groups.read(provider.group),
                            m_surveyor->rulesOf(provider.group, blindSpots)};
    QStringList processes;
    for (const Scaler& scaler : activeScalers(pool)) {
        processes << scaler.process;
    }
    processes.removeDuplicates();
    const QJsonObject json{{u"group"_s, pool.group.name},
                           {u"processes"_s, QJsonArray::fromStringList(processes)},
                           {u"min_size"_s, pool.group.minSize}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

void GroupSwitch::suspend(const QString& /*autoscalerId*/, const QByteArray& saved)
{
    const Suspension suspension = suspensionIn(saved);
    GroupApi& groups = m_surveyor->groups;
    const Group group = groups.read(suspension.group);
    if (group.minSize != 0 && group.minSize != suspension.minSize) {
        reject(tr("The minimum size of %1 has changed meanwhile, so it was left alone.").arg(group.name));
    }
    // Policies first, or one could use the lower minimum to end nodes of its own choice.
    groups.setSuspended(group.name, processesThatAre(false, suspension.processes, group), true);
    if (group.minSize != 0) {
        groups.setMinimum(group.name, 0);
    }
}

void GroupSwitch::restore(const QString& /*autoscalerId*/, const QByteArray& saved)
{
    const Suspension suspension = suspensionIn(saved);
    GroupApi& groups = m_surveyor->groups;
    const Group group = groups.read(suspension.group);
    if (const int minSize = std::min(suspension.minSize, group.maxSize); group.minSize == 0 && minSize > 0) {
        groups.setMinimum(group.name, minSize);
    }
    groups.setSuspended(group.name, processesThatAre(true, suspension.processes, group), false);
}

} // namespace headroom::ecs
