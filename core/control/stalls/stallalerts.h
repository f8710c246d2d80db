#pragma once

#include "core/domain/stall.h"

#include <QHash>
#include <QStringList>

#include <map>
#include <span>
#include <vector>

namespace headroom {

/// Picks the stalls that have just begun, so that each raises one alert however long it lasts.
class StallAlerts {
public:
    /// `subjects` are the nodes that each code is about. A stall that gains one counts as begun again.
    [[nodiscard]] std::vector<Stall> newAmong(std::span<const Stall> stalls, Instant now,
                                              const QHash<QString, QStringList>& subjects = {});

private:
    /// When each was last seen, by its code and a subject. With none, by its place among the stalls with that code.
    std::map<std::pair<QString, QString>, Instant> m_lastSeen;
};

} // namespace headroom
