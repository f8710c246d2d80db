#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace headroom {

/// Has `open` take the local files that are dropped anywhere on `window`, on its text fields too.
void acceptDroppedFiles(QWidget& window, std::function<void(const QStringList&)> open);

} // namespace headroom
