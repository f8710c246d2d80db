#pragma once

#include "core/control/publish/publishplan.h"
#include "core/domain/fileerror.h"

// What a place held when the user last imported from it, kept in the cluster's folder. A publication is compared with
// it, so that an edit which the draft's author never saw is not overwritten.

namespace headroom {

struct LastImport {
    Policy policy;
    std::int64_t afterOperation = 0; ///< The newest publication that had ended by then.
};

[[nodiscard]] FileResult<void> rememberImport(const PublishContext& context, const QString& place,
                                              const Policy& policy);
/// Absent if nothing was imported from there. It throws, as back ends do, if the file is damaged.
[[nodiscard]] std::optional<LastImport> lastImport(const PublishContext& context, const QString& place);

} // namespace headroom
