#include "ui/style/segments.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace headroom {
namespace {

/// An arrow key moves the check within a group, but Qt tells nobody of a click.
class SegmentButton final : public QToolButton {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QToolButton::keyPressEvent(event);
        if (auto* next = qobject_cast<QAbstractButton*>(window()->focusWidget());
            next != this && group()->buttons().contains(next)) {
            next->click();
        }
    }
};

} // namespace

Segments::Segments(const QStringList& labels, int chosen, QWidget* parent)
    : QWidget(parent)
    , m_group(new QButtonGroup(this))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const QString& label : labels) {
        auto* button = new SegmentButton;
        button->setText(label);
        button->setCheckable(true);
        m_group->addButton(button, layout->count());
        layout->addWidget(button);
    }
    choose(chosen);
}

void Segments::choose(int place)
{
    m_group->setExclusive(false);
    for (QAbstractButton* button : m_group->buttons()) {
        button->setChecked(m_group->id(button) == place);
    }
    m_group->setExclusive(true);
}

} // namespace headroom
