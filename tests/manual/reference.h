#pragma once

#include "manual/manualpage.h"

#include <QMap>

namespace headroom::test {

/// The commands and options that `headroomctl --help` and `./dev help` list, to hold the manual against.
class Reference {
public:
    Reference();

    /// Commands and options that do not exist, in the page's `usage` blocks, `./dev` commands and inline code.
    [[nodiscard]] QStringList unknownIn(const ManualPage& page) const;
    /// Commands with no heading in the page, and options that are neither under their command's nor above the first.
    [[nodiscard]] QStringList missingFromCommands(const ManualPage& page) const;
    [[nodiscard]] QStringList missingFromContributing(const ManualPage& page) const;

private:
    [[nodiscard]] QString unknownIn(const QString& code) const;

    QMap<QString, QStringList> m_options; ///< By command, and the program's own under an empty name.
    QStringList m_devCommands;
};

} // namespace headroom::test
