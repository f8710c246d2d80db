#pragma once

#include "core/formats/textfile.h"

#include <QStringList>

#include <array>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv's own.

namespace headroom {

/// A CSV file, a row at a time, as programs and spreadsheets save it. Failures go to the file and end the rows.
class Table {
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    /// Reads up to the first line that `isHeader` accepts when cut at commas, semicolons, tabs or bars.
    /// `headerWanted` tells the user what that is, should there be none.
    Table(TextFile& file, const std::function<bool(const QStringList&)>& isHeader, const QString& headerWanted);

    [[nodiscard]] const QStringList& header() const { return m_header; }

    /// Ignores case, spaces and punctuation. It is a failure if two columns match.
    [[nodiscard]] std::optional<std::size_t> findColumn(const QString& name);

    /// Moves to the next row with data. Only when it has returned false is it certain how numbers were written.
    [[nodiscard]] bool nextRow();

    /// Without the spaces around it.
    [[nodiscard]] std::string_view cell(std::size_t column) const;

    /// Fails, and gives 0, unless the cell holds a number. `unit` may follow it.
    [[nodiscard]] double number(std::size_t column, std::string_view unit = {});
    [[nodiscard]] double wholeNumber(std::size_t column);

    /// Where the row begins.
    [[nodiscard]] std::int64_t line() const { return m_rowLine; }
    [[nodiscard]] QString placeOf(std::int64_t line, std::size_t column) const;

    /// `pattern` has %1 for the cell's text.
    void failCell(FindingCode code, std::size_t column, const QString& pattern);
    void failHeader(FindingCode code, const QString& message);

private:
    bool takeHeader(std::string_view line, const std::function<bool(const QStringList&)>& isHeader);
    void restart(char delimiter);
    bool parse(std::string_view line);
    void cut(std::string_view line);
    void endCell(std::string_view text);
    bool readRow();
    bool holdsData();
    double writtenNumber(std::string_view text, std::size_t column, bool isWhole);
    void settleDecimalMark(char mark, std::size_t column);
    void failOnGuess(char mark);
    [[nodiscard]] char usualDecimalMark() const { return m_delimiter == ';' ? ',' : '.'; }
    [[nodiscard]] std::optional<Finding>& guessAt(char mark) { return m_guesses[mark == '.' ? 0 : 1]; }

    TextFile& m_file;
    std::unique_ptr<csv_parser, void (*)(csv_parser*)> m_parser;
    char m_delimiter = ',';
    QStringList m_header;
    std::string m_headerText;
    std::int64_t m_headerLine = 0;

    std::string m_rowText; ///< The cells, end to end.
    std::vector<std::size_t> m_cellEnds;
    bool m_rowIsComplete = false;
    std::int64_t m_rowLine = 0;

    char m_decimalMark = 0; ///< 0 until a cell shows which it is.
    std::int64_t m_decimalMarkLine = 0;
    std::array<std::optional<Finding>, 2> m_guesses; ///< The first 1.234 and 1,234 taken for fractions until then.
};

} // namespace headroom
