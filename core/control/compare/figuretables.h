#pragma once

#include "core/control/compare/comparing.h"

#include <QCoreApplication>

namespace headroom {

struct Tuning;

struct FigureCell {
    enum class Mark { Plain, Muted, Good, Caution, Bad };

    QString text;
    Mark mark = Mark::Plain;
};

/// Plain text in rows, which the window, the report and the command line each draw in their own way.
struct FigureTable {
    QString caption; ///< How to read it.
    QStringList headings;
    int textColumns = 1; ///< The first so many hold words, and the rest figures.
    std::vector<std::vector<FigureCell>> rows;
};

class FigureTables {
    Q_DECLARE_TR_FUNCTIONS(FigureTables)

public:
    /// A row for each entry, in their order, and then one for the lower bound if there is one.
    [[nodiscard]] static FigureTable totals(const PolicyComparison& comparison);
    [[nodiscard]] static FigureTable queues(const PolicyComparison& comparison);
    [[nodiscard]] static FigureTable days(const PolicyComparison& comparison);
    [[nodiscard]] static FigureTable whatIfs(const PolicyComparison& comparison);
    [[nodiscard]] static FigureTable difference(const ComparedPolicy& before, const ComparedPolicy& after);
    [[nodiscard]] static FigureTable frontier(const Tuning& tuning);
};

} // namespace headroom
