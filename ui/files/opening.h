#pragma once

#include <QStringList>

namespace headroom {

class MainWindow;

/// Takes each file to where its kind belongs, and says which could not be. It asks before a connection is made, and
/// before edits are given up.
void openFiles(MainWindow& window, const QStringList& paths);

} // namespace headroom
