#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QTest>

namespace headroom::test {

/// What a screen reader calls a control. A combo box's or a field's value is no name.
inline QString spokenName(const QWidget* control)
{
    if (!control->accessibleName().isEmpty()) {
        return control->accessibleName();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(control)) {
        return button->text();
    }
    const QList<QLabel*> labels = control->parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly);
    const auto label = std::ranges::find(labels, control, &QLabel::buddy);
    return label == labels.end() ? QString() : (*label)->text();
}

inline QString identityOf(const QWidget* control)
{
    return QStringLiteral("%1 #%2 “%3”")
        .arg(QLatin1String(control->metaObject()->className()), control->objectName(), spokenName(control));
}

/// The controls that Tab reaches from the present one, until it comes to one for the second time. That is the last.
inline QList<QWidget*> tabStops(QWidget& window)
{
    constexpr int pressesAtMost = 500; // A text's links are stops within one control.
    QList<QWidget*> stops{window.focusWidget()};
    for (int press = 0; press < pressesAtMost && stops.count(stops.last()) == 1; ++press) {
        QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
        if (window.focusWidget() != stops.last()) {
            stops << window.focusWidget();
        }
    }
    return stops;
}

inline QStringList sharedMnemonics(const QStringList& texts)
{
    QStringList faults;
    QMap<QKeySequence, QString> taken;
    for (const QString& text : texts) {
        if (const QKeySequence key = QKeySequence::mnemonic(text); !key.isEmpty() && taken.contains(key)) {
            faults << QStringLiteral("“%1” has the mnemonic of “%2”").arg(text, taken[key]);
        } else {
            taken[key] = text;
        }
    }
    return faults;
}

/// With its hidden actions, which another state shows.
inline QStringList menuFaults(const QWidget& menu)
{
    QStringList texts;
    QStringList faults;
    for (const QAction* action : menu.actions()) {
        texts << action->text();
        faults << (action->menu() ? menuFaults(*action->menu()) : QStringList());
    }
    return faults + sharedMnemonics(texts);
}

/// What stands in the way of someone who has only a keyboard or a screen reader, in `window` as it is now.
inline QStringList keyboardFaults(QWidget& window)
{
    if (!window.focusWidget()) {
        return {QStringLiteral("Nothing has the focus")};
    }
    const QList<QWidget*> stops = tabStops(window);
    QStringList faults;
    if (stops.last() != stops.first()) {
        faults << QStringLiteral("Tab is trapped at ") + identityOf(stops.last());
    }
    QStringList texts;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || widget->window() != &window) {
            continue;
        }
        if (const auto* label = qobject_cast<QLabel*>(widget); label != nullptr && label->buddy() != nullptr) {
            texts << label->text();
        } else if (const auto* button = qobject_cast<QAbstractButton*>(widget)) {
            texts << button->text();
        }
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        if (takesTab && !stops.contains(widget)) {
            faults << QStringLiteral("Tab does not reach ") + identityOf(widget);
        }
        if (stops.contains(widget) && spokenName(widget).isEmpty()) {
            faults << QStringLiteral("No accessible name: ") + identityOf(widget);
        }
    }
    return faults + sharedMnemonics(texts);
}

} // namespace headroom::test
