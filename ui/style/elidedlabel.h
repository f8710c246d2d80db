#pragma once

#include "ui/style/look.h"

namespace headroom {

/// One line of plain text that gives way to its neighbours. What does not fit is elided, and shown in a tool tip.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, Look look = Look::Plain, Qt::TextElideMode mode = Qt::ElideRight);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString shownText() const;

    Qt::TextElideMode m_mode;
};

} // namespace headroom
