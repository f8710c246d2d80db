#pragma once

#include <stdexcept>

namespace headroom {

/// A fault in Headroom itself. Whoever changes a cluster catches it, sends nothing more, and raises an alert.
struct BrokenInvariant : std::logic_error {
    using std::logic_error::logic_error;
};

/// Checks a condition that money or running work depends on, in every build. `claim` says what should be true.
inline void ensure(bool holds, const char* claim)
{
    if (!holds) {
        throw BrokenInvariant(claim);
    }
}

} // namespace headroom
