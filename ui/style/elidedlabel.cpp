#include "ui/style/elidedlabel.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace headroom {

ElidedLabel::ElidedLabel(const QString& text, Look look, Qt::TextElideMode mode)
    : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const
{
    constexpr int readableWidth = 120;
    return QLabel::minimumSizeHint().boundedTo({readableWidth, QWIDGETSIZE_MAX});
}

QString ElidedLabel::shownText() const
{
    // The spare pixel is for text whose own width was rounded down.
    return fontMetrics().elidedText(text(), m_mode, contentsRect().width() + 1);
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || shownText() == text()) {
        return QLabel::event(event);
    }
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine, shownText());
}

} // namespace headroom
