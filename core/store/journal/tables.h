#pragma once

#include "core/store/schema.h"

namespace headroom::storage {

/// The first makes the oldest released journal, version 3, of an empty file.
[[nodiscard]] std::span<const Migration> journalMigrations();

} // namespace headroom::storage
