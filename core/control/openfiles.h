#pragma once

#include "core/domain/connection.h"
#include "core/domain/costreport.h"
#include "core/domain/fileerror.h"
#include "core/domain/filekind.h"

// What the window needs of files that are handed to it. All of it is quick enough for the window's thread.

namespace headroom {

/// By its start alone, so a file of a kind may still fail to open.
[[nodiscard]] FileResult<FileKind> kindOfFile(const QString& path);

/// Only reads it: nothing is kept, and nothing is reached.
[[nodiscard]] FileResult<Connection> connectionInFile(const QString& path);

/// `own` with the prices of a CSV list laid over them.
[[nodiscard]] FileResult<OwnPrices> withPricesInFile(const OwnPrices& own, const QString& path);

} // namespace headroom
