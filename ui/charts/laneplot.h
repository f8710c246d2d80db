#pragma once

#include "ui/charts/lanepainter.h"
#include "ui/charts/timechart.h"

#include <QTimeZone>

#include <qcustomplot.h>

namespace headroom {

/// What a TimeChart draws: the axes, the lanes and the crosshair. It takes no input.
class LanePlot : public QCustomPlot {
public:
    static constexpr Duration narrowestView = 2min;

    explicit LanePlot(QWidget* parent);

    void setData(std::vector<Lane> newLanes, TimeRange newExtent, const QTimeZone& zone);
    /// It is kept within the extent.
    void setView(TimeRange wanted);
    /// Enough after a change to the crosshair, a threshold or the focus.
    void redrawOverlay();

    [[nodiscard]] QRect areaOf(std::size_t lane) const;
    [[nodiscard]] double topOf(std::size_t lane) const;
    [[nodiscard]] int dataWidth() const;
    [[nodiscard]] int xOf(Instant instant) const;
    [[nodiscard]] Instant instantAt(int x) const;

    std::vector<LanePainter> lanes;
    TimeRange extent;
    TimeRange view;
    std::optional<Instant> picked;
    std::optional<int> hoverX;
    std::optional<std::size_t> draggedLane; ///< Its threshold and its axis hold still.
    bool showsFocus = false;

protected:
    void changeEvent(QEvent* event) override;

private:
    void makeAxes(const std::vector<Lane>& newLanes);
    void prepareFrame();
    void paintData(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;

    QTimeZone m_zone = QTimeZone::utc();
    QSharedPointer<QCPAxisTicker> m_ticker;
    std::vector<QCPAxisRect*> m_rects;
};

} // namespace headroom
