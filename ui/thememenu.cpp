#include "ui/thememenu.h"

#include "ui/style/theme.h"

#include <QActionGroup>

namespace headroom {

ThemeMenu::ThemeMenu(QSettings& settings, QWidget* parent)
    : QMenu(tr("&Theme"), parent)
{
    auto* group = new QActionGroup(this);
    for (const auto& [theme, title] : {std::pair(Theme::System, tr("As the &Desktop")),
                                       std::pair(Theme::Light, tr("&Light")), std::pair(Theme::Dark, tr("Dar&k"))}) {
        QAction* action = group->addAction(addAction(title, this, [&settings, chosen = theme] {
            settings.setValue("theme", static_cast<int>(chosen));
            applyTheme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(settings.value("theme").toInt() == static_cast<int>(theme));
    }
}

void ThemeMenu::applyChosenIn(const QSettings& settings)
{
    applyTheme(static_cast<Theme>(settings.value("theme").toInt()));
}

} // namespace headroom
