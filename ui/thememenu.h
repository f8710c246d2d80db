#pragma once

#include <QMenu>
#include <QSettings>

namespace headroom {

/// Chooses light or dark, and keeps the choice in `settings`.
class ThemeMenu final : public QMenu {
    Q_OBJECT

public:
    ThemeMenu(QSettings& settings, QWidget* parent);

    static void applyChosenIn(const QSettings& settings);
};

} // namespace headroom
