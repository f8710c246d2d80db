#include "ui/style/dialogs.h"

#include "ui/style/look.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace headroom {

QVBoxLayout* layOutDialog(QDialog& dialog, const char* name, const QString& title, QLabel* heading)
{
    dialog.setObjectName(name);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowTitle(title);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(9);
    layout->addWidget(heading);
    return layout;
}

QVBoxLayout* layOutDialog(QDialog& dialog, const char* name, const QString& title, const QString& heading)
{
    return layOutDialog(dialog, name, title, paragraph(heading, Look::Title));
}

QLayout* dialogFooter(QWidget* lead, std::initializer_list<QPushButton*> buttons)
{
    auto* row = new QHBoxLayout;
    const bool isNote = qobject_cast<QLabel*>(lead) != nullptr;
    if (lead) {
        row->addWidget(lead, isNote ? 1 : 0);
    }
    if (!isNote) {
        row->addStretch();
    }
    for (QPushButton* button : buttons) {
        row->addWidget(button);
    }
    return row;
}

QPushButton* rejectButton(QDialog& dialog, const QString& text)
{
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, &dialog, &QDialog::reject);
    return button;
}

QScrollArea* scrolling(const QString& accessibleName, QWidget* content)
{
    auto* area = new QScrollArea;
    area->setAccessibleName(accessibleName);
    area->setFocusPolicy(Qt::TabFocus);
    area->setProperty("showsFocus", true);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void askToConfirm(QWidget* parent, const Confirmation& question, const std::function<void()>& work)
{
    auto* box = new QMessageBox(QMessageBox::Question, question.title, question.text, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = box->addButton(question.button, QMessageBox::AcceptRole);
    confirm->setObjectName(question.buttonName);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(confirm, &QPushButton::clicked, parent, work);
    box->open();
}

void showWriteProblem(QWidget* parent, const QString& headline, const QString& problem)
{
    if (!problem.isEmpty()) {
        showProblem(parent, headline,
                    problem + QStringLiteral("\n\n")
                        + QCoreApplication::translate(
                            "Dialogs",
                            "Check that you may write to the folder and that its disk has room, or choose another."));
    }
}

QString readOnlyNotice()
{
    return QCoreApplication::translate("Dialogs",
                                       "The connection is read-only. Allow changes under Cluster, Edit Connection.");
}

} // namespace headroom
