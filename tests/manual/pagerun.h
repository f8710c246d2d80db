#pragma once

#include "manual/manualpage.h"

namespace headroom::test {

/// Follows a page from the top, in a new copy of resources/examples, and gives what went wrong. It reads the page's
/// files and runs its `headroomctl` commands, by the rules in docs/contributing.md.
[[nodiscard]] QStringList failingExamples(const ManualPage& page);

} // namespace headroom::test
