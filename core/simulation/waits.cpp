#include "core/simulation/waits.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace headroom {

void Waits::addPositive(Duration wait, std::int64_t containers)
{
    m_totalMs += static_cast<double>(wait.count()) * static_cast<double>(containers);
    m_longest = std::max(m_longest, wait);
    m_groups.push_back({wait, containers});
}

std::int64_t Waits::longerThan(Duration wait) const
{
    std::int64_t containers = 0;
    for (const Group& group : m_groups) {
        containers += group.wait > wait ? group.containers : 0;
    }
    return containers;
}

std::optional<double> Waits::meanSeconds() const
{
    return m_containers == 0 ? std::nullopt : std::optional(m_totalMs / 1000 / static_cast<double>(m_containers));
}

std::optional<Duration> Waits::p95() const
{
    if (m_containers == 0) {
        return std::nullopt;
    }
    // Finds the answer's digits from the highest down, in a pass each: no sorting, and no copy of the waits.
    constexpr int digitBits = 12;
    std::int64_t allowedAbove = m_containers * 5 / 100;
    std::int64_t prefix = 0;
    const int bits = 64 - std::countl_zero(static_cast<std::uint64_t>(m_longest.count()));
    for (int shift = (bits + digitBits - 1) / digitBits * digitBits - digitBits; shift >= 0; shift -= digitBits) {
        std::vector<std::int64_t> counts(1U << digitBits);
        for (const Group& group : m_groups) {
            if (group.wait.count() >> (shift + digitBits) == prefix) {
                counts[static_cast<std::size_t>(group.wait.count() >> shift) % counts.size()] += group.containers;
            }
        }
        std::size_t digit = counts.size() - 1;
        for (; digit > 0 && counts[digit] <= allowedAbove; --digit) {
            allowedAbove -= counts[digit];
        }
        prefix = (prefix << digitBits) + static_cast<std::int64_t>(digit);
    }
    return Duration{prefix};
}

} // namespace headroom
