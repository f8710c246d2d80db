#pragma once

#include <QString>

namespace headroom::test {

/// The absolute path of a file of the repository, such as "tests/data/yarn".
[[nodiscard]] QString sourcePath(const QString& relative = {});
/// The folder of the two programs.
[[nodiscard]] QString programFolder();
[[nodiscard]] QString headroomctlPath();

} // namespace headroom::test
