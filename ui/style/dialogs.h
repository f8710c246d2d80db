#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace headroom {

/// Gives `dialog` its object name and title, has it deleted once it is closed, and starts its column with `heading`.
[[nodiscard]] QVBoxLayout* layOutDialog(QDialog& dialog, const char* name, const QString& title, QLabel* heading);
[[nodiscard]] QVBoxLayout* layOutDialog(QDialog& dialog, const char* name, const QString& title,
                                        const QString& heading);

/// A dialog's last row: `lead`, which may be null, at the left and `buttons` at the right.
[[nodiscard]] QLayout* dialogFooter(QWidget* lead, std::initializer_list<QPushButton*> buttons);

/// It does what Escape does.
[[nodiscard]] QPushButton* rejectButton(QDialog& dialog, const QString& text);

/// Scrolls `content`, which may be set later, by keys too.
[[nodiscard]] QScrollArea* scrolling(const QString& accessibleName, QWidget* content = nullptr);

struct Confirmation {
    QString title;
    QString text;
    QString button;
    const char* buttonName;
};

/// Asks without blocking. Enter cancels, as Escape does.
void askToConfirm(QWidget* parent, const Confirmation& question, const std::function<void()>& work);

/// Tells why a file was not written, and what to try. An empty `problem` shows nothing.
void showWriteProblem(QWidget* parent, const QString& headline, const QString& problem);

/// Why a change is refused on a read-only connection, and where to allow it.
[[nodiscard]] QString readOnlyNotice();

} // namespace headroom
