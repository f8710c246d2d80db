#pragma once

#include "core/simulation/tuning/search.h"
#include "core/simulation/tuning/split.h"

namespace headroom {

/// Why a search that has ended chose nothing. `missedLater` is the shortest wait with which a candidate that met the
/// target on the tuning days missed it afterwards.
[[nodiscard]] TuningObstacle findObstacle(const Tuning& tuning, const Search& search, const SplitLoad& load,
                                          std::optional<TuningFigures> missedLater, const std::stop_token& stop);

} // namespace headroom
