#pragma once

#include "core/control/compare/comparing.h"
#include "ui/charts/clusterlanes.h"

namespace headroom {

/// That of the entry at `index`, in the charts and beside its figures.
[[nodiscard]] QColor Colors::* colorOfEntry(const PolicyComparison& comparison, std::size_t index);

/// Capacity, waiting and cost, with a line for each entry.
[[nodiscard]] std::vector<Lane> compareLanes(const PolicyComparison& comparison, Resource resource);

} // namespace headroom
