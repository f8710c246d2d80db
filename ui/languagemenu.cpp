#include "ui/languagemenu.h"

#include "core/control/translation.h"

#include <QActionGroup>
#include <QMessageBox>

namespace headroom {

using namespace Qt::StringLiterals;

LanguageMenu::LanguageMenu(QSettings& settings, QWidget* parent)
    : QMenu(tr("&Language"), parent)
{
    setObjectName("languageMenu");
    auto* group = new QActionGroup(this);
    // Each language is named in itself, for a reader who is lost in another.
    for (const auto& [language, title] :
         {std::pair(QString(), tr("As the &Desktop")), std::pair(u"en"_s, u"&English"_s),
          std::pair(u"zh_CN"_s, u"简体中文（模型翻译，未经母语者审校）(&C)"_s)}) {
        QAction* action = group->addAction(addAction(title, this, [this, &settings, chosen = language] {
            settings.setValue("language", chosen);
            auto* notice = new QMessageBox(QMessageBox::Information, tr("Language"),
                                           tr("The language changes when Headroom is next started."), QMessageBox::Ok,
                                           parentWidget()->window());
            notice->setAttribute(Qt::WA_DeleteOnClose);
            notice->open();
        }));
        action->setCheckable(true);
        action->setChecked(settings.value("language").toString() == language);
    }
}

QString LanguageMenu::languageIn(const QSettings& settings)
{
    return languageAmong(QStringList(settings.value("language").toString()) + QLocale::system().uiLanguages());
}

} // namespace headroom
