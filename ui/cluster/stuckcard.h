#pragma once

#include "core/domain/stall.h"

#include <QWidget>

#include <span>
#include <vector>

class QScrollArea;
class QVBoxLayout;

namespace headroom {

/// Lists what is stuck, each with its cause and its remedy. It is hidden while nothing is.
class StuckCard final : public QWidget {
    Q_OBJECT

public:
    explicit StuckCard(QWidget* parent = nullptr);

    void setStalls(std::span<const Stall> stalls);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Row;

    void fitHeight();

    QScrollArea* m_area;
    QVBoxLayout* m_list;
    std::vector<Row*> m_rows; ///< They are reused, so that text can be selected while the figures in it change.
};

} // namespace headroom
