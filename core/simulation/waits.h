#pragma once

#include "core/domain/instant.h"

#include <deque>
#include <optional>

namespace headroom {

/// How long the finished containers waited.
class Waits {
public:
    void add(Duration wait, std::int64_t containers)
    {
        m_containers += containers;
        if (wait > 0ms) {
            addPositive(wait, containers);
        }
    }

    [[nodiscard]] std::int64_t containers() const { return m_containers; }
    [[nodiscard]] std::optional<double> meanSeconds() const;
    [[nodiscard]] std::int64_t longerThan(Duration wait) const;

    /// The smallest wait that 95% do not exceed.
    [[nodiscard]] std::optional<Duration> p95() const;

private:
    struct Group {
        Duration wait;
        std::int64_t containers;
    };

    void addPositive(Duration wait, std::int64_t containers);

    std::int64_t m_containers = 0;
    double m_totalMs = 0;
    Duration m_longest{};
    std::deque<Group> m_groups;
};

} // namespace headroom
