#pragma once

#include "core/control/drive/driveview.h"
#include "core/engine/policyengine.h"

namespace headroom {

/// What the policy is expected to do next. `latest` is the engine's last plan that had something to say.
[[nodiscard]] QString outlookOf(const PolicyEngine& engine, const PolicyState& state, const Cluster& view,
                                std::span<const Reason> latest);

/// Whether the pool has all the nodes that the policy allows.
[[nodiscard]] bool isFull(const Policy& policy, const Cluster& view);

} // namespace headroom
