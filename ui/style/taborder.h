#pragma once

#include <QWidget>

namespace headroom {

/// Has Tab go through the controls within `root` as they are laid out, and not as they were made.
void orderTabsAsLaidOut(const QWidget& root);

/// Keeps that order for parts that are made late, or that move from page to page.
class TabOrdered final : public QWidget {
protected:
    bool focusNextPrevChild(bool next) override;
};

} // namespace headroom
