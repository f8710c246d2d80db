#pragma once

#include "core/domain/fileerror.h"
#include "core/domain/outcome.h"
#include "core/domain/policy.h"

namespace headroom {

struct FileBacktest {
    Instant from;
    Instant until;
    std::vector<Action> actions;
    bool lacksZone = false; ///< Some of the file's times have none.
};

/// When the rules would have fired from the first sample of a metrics file to its last, on the fixed nodes of
/// `cluster`. `zone` is that of the times that give none. It blocks.
[[nodiscard]] FileResult<FileBacktest> backtestOnFile(const Policy& policy, Cluster cluster, const QString& path,
                                                      const QTimeZone& zone);

} // namespace headroom
