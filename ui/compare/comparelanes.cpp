#include "ui/compare/comparelanes.h"

namespace headroom {
namespace {

constexpr std::array entryColors{&Colors::onDemand, &Colors::draining, &Colors::spot,
                                 &Colors::metric,   &Colors::booting,  &Colors::text};

ClusterLanes::Source timelineOfEntry(const ComparedEntry& entry)
{
    return ClusterLanes::sourceOf({entry.runs.front(), &entry.run()->outcome.timeline});
}

Lane withEntryLines(Lane lane, const PolicyComparison& comparison, Track track)
{
    for (std::size_t index = 0; const ComparedEntry& entry : comparison.entries) {
        if (entry.run()) {
            const bool isDashed = entry.isFixed || index >= entryColors.size();
            lane.series.push_back({entry.contender.title, timelineOfEntry(entry)(track),
                                   colorOfEntry(comparison, index),
                                   isDashed ? ChartSeries::Style::Dashed : ChartSeries::Style::Line});
        }
        ++index;
    }
    return lane;
}

} // namespace

QColor Colors::* colorOfEntry(const PolicyComparison& comparison, std::size_t index)
{
    return comparison.entries.at(index).isFixed ? &Colors::muted : entryColors.at(index % entryColors.size());
}

std::vector<Lane> compareLanes(const PolicyComparison& comparison, Resource resource)
{
    if (!comparison.reference()) {
        return {{.note = ClusterLanes::tr("No policy can run on this cluster.")}};
    }
    Lane demand = ClusterLanes::demand(timelineOfEntry(*comparison.reference()), resource);
    demand.series.resize(1);
    demand.series.front().color = &Colors::control; // Pale, so that every line shows on it.
    std::vector<Lane> lanes{
        withEntryLines(demand, comparison,
                       resource == Resource::Cores ? Track::CapacityCores : Track::CapacityMemoryGb),
        withEntryLines({.title = ClusterLanes::tr("Waiting containers")}, comparison, Track::WaitingContainers)};
    if (comparison.areCostsKnown()) {
        const QString title = ClusterLanes::tr("Cost per hour, %1").arg(comparison.scenario.cluster.currency);
        lanes.push_back(withEntryLines({.title = title}, comparison, Track::CostPerHour));
    }
    return lanes;
}

} // namespace headroom
