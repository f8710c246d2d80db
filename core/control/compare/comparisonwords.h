#pragma once

#include "core/control/compare/comparing.h"

#include <QCoreApplication>

namespace headroom {

struct Tuning;
struct TuningCandidate;

/// How a comparison reads, the same in the window, the report and the command line. All of it is plain text.
class ComparisonWords {
    Q_DECLARE_TR_FUNCTIONS(ComparisonWords)

public:
    /// Which is the cheapest that meets the target.
    [[nodiscard]] static QString verdict(const PolicyComparison& comparison);
    /// What makes the figures mislead, a sentence each.
    [[nodiscard]] static QStringList cautions(const PolicyComparison& comparison);
    /// Each with its heading.
    [[nodiscard]] static std::vector<std::pair<QString, QString>> assumptions(const PolicyComparison& comparison);

    /// "Draft · Spot first", or "Fixed · 57 nodes".
    [[nodiscard]] static QString fullTitle(const ComparedEntry& entry, const PolicyComparison& comparison);
    [[nodiscard]] static QDate dateOf(const DayFigures& day, const PolicyComparison& comparison);
    /// How much more than the reference it costs. Absent if that is unknown, or the two did different work.
    [[nodiscard]] static std::optional<double> percentMore(const ComparedEntry& entry,
                                                           const PolicyComparison& comparison);
    /// Without its sign.
    [[nodiscard]] static QString percent(double value);
    /// Spot if any contender ran spot nodes, so that the lower bound is not above what they cost.
    [[nodiscard]] static Market marketOfBound(const PolicyComparison& comparison);

    /// The frontier and the user's own policy, from the shortest wait to the longest.
    [[nodiscard]] static std::vector<const TuningCandidate*> pointsOf(const Tuning& tuning);
};

} // namespace headroom
