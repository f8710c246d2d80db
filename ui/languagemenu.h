#pragma once

#include <QMenu>
#include <QSettings>

namespace headroom {

/// Chooses the language of the window's next start.
class LanguageMenu final : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(QSettings& settings, QWidget* parent);

    /// As `languageAmong` gives it: the one that was chosen, or else the desktop's.
    [[nodiscard]] static QString languageIn(const QSettings& settings);
};

} // namespace headroom
