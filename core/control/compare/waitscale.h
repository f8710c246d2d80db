#pragma once

#include "core/domain/instant.h"

#include <vector>

// The frontier's axis of waiting. It is logarithmic above ten seconds, since the cheapest candidates can wait for
// hours, and the dearest not at all.

namespace headroom {

[[nodiscard]] double placeOfWait(Duration wait);

/// A few round waits from 0 up, of which only the last is longer than `longest`.
[[nodiscard]] std::vector<Duration> waitTicks(Duration longest);

} // namespace headroom
