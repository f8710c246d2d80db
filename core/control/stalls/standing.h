#pragma once

#include "core/control/connectiontest.h"
#include "core/control/stalls/stalls.h"

namespace headroom {

/// How a cluster stands, for a command that looks once.
struct ClusterStanding {
    Latest recorded;
    std::vector<Stall> stalls;
    QString problem; ///< Why the store or the journal cannot be read; empty if both can.
};

/// From the cluster's folder and from what `tried` has just seen, so nothing needs to be recording. It blocks, and
/// makes no file.
[[nodiscard]] ClusterStanding standingOf(const QString& folder, const TriedConnection& tried, Duration pollInterval);

} // namespace headroom
