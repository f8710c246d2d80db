#include "ui/helpmenu.h"

#include "ui/style/dialogs.h"
#include "ui/style/look.h"

#include <QApplication>
#include <QFormLayout>
#include <QMessageBox>

namespace headroom {

HelpMenu::HelpMenu(QWidget* window)
    : QMenu(tr("&Help"), window)
{
    addAction(tr("&Keys"), Qt::Key_F1, this, &HelpMenu::showKeys);
    addAction(tr("&About Headroom"), window, [window] {
        QMessageBox::about(window, tr("About Headroom"),
                           tr("<h3>Headroom %1</h3><p>Write scaling policies for elastic clusters, and see what they "
                              "cost before they run.</p><p>Free software under the GNU GPL, version 3 or later, with "
                              "no warranty. Built with Qt, QCustomPlot and Bootstrap Icons.</p>")
                               .arg(QApplication::applicationVersion()));
    });
}

void HelpMenu::showKeys()
{
    auto* dialog = new QDialog(parentWidget());
    QVBoxLayout* layout = layOutDialog(*dialog, "keysDialog", tr("Keys"), tr("Keys that the menus do not show"));
    auto* rows = new QFormLayout;
    rows->setHorizontalSpacing(24);
    // A row with no keys is a heading.
    for (const auto& [keys, effect] : std::initializer_list<std::pair<QString, QString>>{
             {{}, tr("On the pages")},
             {tr("Tab, Shift+Tab"), tr("The next control, or the one before")},
             {tr("Left, Right"), tr("Choose in a row of buttons")},
             {tr("Ctrl+F"), tr("Search the nodes or the activity")},
             {tr("Ctrl+R"), tr("Save the report, on the Compare page")},
             {{}, tr("On a chart")},
             {tr("Left, Right"), tr("Choose an instant, and see what happened then")},
             {tr("+, −, Home"), tr("Zoom in, zoom out, show all")},
             {tr("Page Up, Page Down"), tr("Earlier, later")},
             {{}, tr("In the rules and the specifications")},
             {tr("Insert, Ctrl+D, Delete"), tr("Add, duplicate, remove")},
             {tr("Enter, Esc"), tr("Edit, and come back")},
             {tr("Space"), tr("Switch a rule on or off")},
             {tr("Ctrl+Up, Ctrl+Down"), tr("Change the priority")},
             {tr("Up, Down"), tr("In a number: by one, or with Shift by ten")}}) {
        if (keys.isEmpty()) {
            QLabel* heading = plainLabel(effect, Look::Heading);
            heading->setContentsMargins(0, 6, 0, 0);
            rows->addRow(heading);
        } else {
            rows->addRow(plainLabel(keys), plainLabel(effect, Look::Muted));
        }
    }
    layout->addLayout(rows);
    layout->addLayout(dialogFooter(nullptr, {rejectButton(*dialog, tr("Close"))}));
    dialog->open();
}

} // namespace headroom
