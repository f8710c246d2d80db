#pragma once

#include <QLineEdit>
#include <QTreeView>

namespace headroom {

/// Makes `view` a flat table whose cells are coloured by their tone.
void makeTable(QTreeView& view, const QString& accessibleName);

/// From the first column on, in digits' widths.
void setColumnWidths(QTreeView& view, std::initializer_list<int> digits);

/// Calls `search` at every keystroke. Ctrl+F reaches it while it is in sight.
[[nodiscard]] QLineEdit* searchField(const QString& accessibleName, const QString& hint,
                                     const std::function<void(const QString&)>& search);

} // namespace headroom
