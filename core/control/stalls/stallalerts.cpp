#include "core/control/stalls/stallalerts.h"

namespace headroom {

std::vector<Stall> StallAlerts::newAmong(std::span<const Stall> stalls, Instant now)
{
    constexpr Duration forgottenAfter = 5min; // A trouble that comes and goes is one trouble.
    std::vector<Stall> begun;
    std::map<QString, int> counts;
    for (const Stall& stall : stalls) {
        const bool isNew = m_lastSeen.insert_or_assign({stall.code, ++counts[stall.code]}, now).second;
        if (isNew) {
            begun.push_back(stall);
        }
    }
    std::erase_if(m_lastSeen, [&](const auto& seen) { return std::chrono::abs(now - seen.second) > forgottenAfter; });
    return begun;
}

} // namespace headroom
