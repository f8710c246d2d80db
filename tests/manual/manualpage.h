#pragma once

#include <QStringList>

#include <vector>

namespace headroom::test {

struct FencedBlock {
    QString language;
    QString fileName; ///< The word after the language, if there is one.
    QStringList lines;
    int firstLine = 0;
    bool followsBlock = false; ///< Only empty lines lie between it and the block before.
};

/// As much of a Markdown file as the manual's test looks at.
struct ManualPage {
    QString path;
    QString prose; ///< With an empty line in place of each line of a block.
    std::vector<FencedBlock> blocks;

    [[nodiscard]] static ManualPage read(const QString& path);

    [[nodiscard]] QString problem(qsizetype line, const QString& cause) const;
    [[nodiscard]] qsizetype lineAt(qsizetype offsetInProse) const;
};

/// Relative links and images whose file or heading does not exist.
[[nodiscard]] QStringList deadLinks(const ManualPage& page);

} // namespace headroom::test
