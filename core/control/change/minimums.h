#pragma once

#include "core/control/change/round.h"

namespace headroom {

/// Keeps the nodes that a provider would refuse to end for their pool's minimum size, before their work is drained.
void keepPoolMinimums(Round& round, Operation& release);

} // namespace headroom
