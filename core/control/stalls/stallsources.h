#pragma once

#include "core/control/stalls/stalls.h"

// The parts of `stallsOf`.

namespace headroom {

/// YARN, the nodes and HDFS, as the latest poll saw them.
[[nodiscard]] std::vector<Stall> healthStalls(const ClusterSigns& signs);
[[nodiscard]] std::optional<Stall> noDataStall(const ClusterSigns& signs);
[[nodiscard]] std::optional<Stall> longWaitStall(const ClusterSigns& signs);
[[nodiscard]] std::optional<Stall> clockStall(const ClusterSigns& signs);

/// A driver that has died or fallen silent.
[[nodiscard]] std::optional<Stall> driverStall(const ClusterSigns& signs);
/// People's orders that have failed and, unless a working driver tells of them, open orders that are held up.
[[nodiscard]] std::vector<Stall> orderStalls(const ClusterSigns& signs);
/// Within the time for which its failure is shown.
[[nodiscard]] bool hasJustEnded(const Operation& operation, Instant now);
/// Whether a driver runs and reports, so that the stalls in its status are those of the present.
[[nodiscard]] bool isDriverAtWork(const ClusterSigns& signs);

/// Lower is graver.
[[nodiscard]] std::ptrdiff_t rankOf(const Stall& stall);

} // namespace headroom
