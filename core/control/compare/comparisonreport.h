#pragma once

#include "core/control/compare/comparing.h"

namespace headroom {

struct Tuning;

struct ReportSubject {
    QString cluster; ///< Its name.
    Instant written;
};

/// One HTML page that has no script and fetches nothing. `tuning` may be null.
[[nodiscard]] QString comparisonReport(const PolicyComparison& comparison, const Tuning* tuning,
                                       const ReportSubject& subject);

/// Replaces the file whole or leaves it as it was.
[[nodiscard]] FileResult<void> writeComparisonReport(const QString& path, const PolicyComparison& comparison,
                                                     const Tuning* tuning, const ReportSubject& subject);

} // namespace headroom
