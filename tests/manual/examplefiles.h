#pragma once

#include <QString>

namespace headroom::test {

/// What the product's own reader finds wrong with a .json or .csv file, whose kind is told from its content.
/// A policy must pass `check` too. JSON that is not Headroom's, such as a vendor's, need only be well formed.
[[nodiscard]] QString problemOfExample(const QString& path);

} // namespace headroom::test
