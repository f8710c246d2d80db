#include "ui/style/tables.h"

#include "ui/style/tones.h"

#include <QShortcut>

namespace headroom {

void makeTable(QTreeView& view, const QString& accessibleName)
{
    view.setAccessibleName(accessibleName);
    view.setItemDelegate(new ToneDelegate(&view));
    view.setRootIsDecorated(false);
    view.setUniformRowHeights(true);
}

void setColumnWidths(QTreeView& view, std::initializer_list<int> digits)
{
    for (int column = 0; const int width : digits) {
        view.setColumnWidth(column++, width * view.fontMetrics().horizontalAdvance(u'0'));
    }
}

QLineEdit* searchField(const QString& accessibleName, const QString& hint,
                       const std::function<void(const QString&)>& search)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(hint);
    field->setClearButtonEnabled(true);
    field->setFixedWidth(260);
    QObject::connect(field, &QLineEdit::textChanged, field, search);
    new QShortcut(QKeySequence::Find, field, field, [field] { field->setFocus(Qt::ShortcutFocusReason); });
    return field;
}

} // namespace headroom
