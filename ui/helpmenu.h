#pragma once

#include <QMenu>

namespace headroom {

/// The keys, and what Headroom is.
class HelpMenu final : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QWidget* window);

private:
    void showKeys();
};

} // namespace headroom
