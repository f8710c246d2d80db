#include "core/control/compare/waitscale.h"

#include <array>
#include <cmath>

namespace headroom {

double placeOfWait(Duration wait)
{
    return std::log1p(toSeconds(wait) / 10);
}

std::vector<Duration> waitTicks(Duration longest)
{
    constexpr std::array<Duration, 6> round{1min, 5min, 30min, 3h, 24h, 7 * 24h};
    std::vector<Duration> ticks{0ms};
    while (ticks.back() <= longest) {
        ticks.push_back(ticks.size() <= round.size() ? round.at(ticks.size() - 1) : ticks.back() * 10);
    }
    return ticks;
}

} // namespace headroom
