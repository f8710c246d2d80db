#pragma once

#include "core/domain/stall.h"

#include <map>
#include <span>
#include <vector>

namespace headroom {

/// Picks the stalls that have just begun, so that each raises one alert however long it lasts.
class StallAlerts {
public:
    [[nodiscard]] std::vector<Stall> newAmong(std::span<const Stall> stalls, Instant now);

private:
    /// When each was last seen, by its code and its place among the stalls with that code.
    std::map<std::pair<QString, int>, Instant> m_lastSeen;
};

} // namespace headroom
