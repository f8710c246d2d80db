#pragma once

#include "core/domain/fileerror.h"
#include "core/domain/filekind.h"

namespace headroom {

/// Which reader a file is for, by its start. JSON that is none of Headroom's is left to the import of providers'
/// policies. A pipe or a device is refused, since it could not be read again.
[[nodiscard]] FileResult<FileKind> recogniseFile(const QString& path);

} // namespace headroom
