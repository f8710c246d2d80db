#include "ui/charts/timechart.h"

#include "core/domain/ticks.h"
#include "core/domain/words.h"
#include "ui/charts/lanepainter.h"

#include <qcustomplot.h>

namespace headroom {
namespace {

constexpr int leftMargin = 48;
constexpr int rightMargin = 14;
constexpr int tickSpacing = 95;
constexpr int grabDistance = 7;
constexpr Duration narrowestView = 2min;

double keyOf(Instant instant)
{
    return toSeconds(instant.time_since_epoch());
}

Instant instantOf(double key)
{
    return Instant(std::chrono::round<Duration>(1s * key));
}

class TimeTicker final : public QCPAxisTicker {
public:
    QTimeZone zone = QTimeZone::utc();

protected:
    QVector<double> createTickVector(double /*step*/, const QCPRange& range) override
    {
        QVector<double> keys;
        std::ranges::transform(timeTicks(instantOf(range.lower), instantOf(range.upper), tickCount(), zone),
                               std::back_inserter(keys), keyOf);
        return keys;
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return timeTickLabel(instantOf(tick), zone);
    }
};

class ValueTicker final : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override
    {
        const double least = range.size() / (tickCount() + 1);
        double magnitude = 0;
        const double mantissa = getMantissa(least, &magnitude);
        return magnitude * *std::ranges::lower_bound(roundSteps, mantissa);
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return valueTickLabel(tick);
    }

private:
    static constexpr std::array<double, 5> roundSteps{1, 2, 5, 10, 20};
};

/// Puts plain painting on one of the plot's layers.
class Painting final : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer)
        , m_paint(std::move(paint))
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override
    {
        painter->setFont(parentPlot()->font());
        m_paint(*painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

class TimeChart::Plot final : public QCustomPlot {
public:
    explicit Plot(TimeChart& chart)
        : QCustomPlot(&chart)
        , m_chart(chart)
    {
        plotLayout()->clear();
        plotLayout()->setRowSpacing(0);
        setFocusPolicy(Qt::StrongFocus);
        setMinimumSize(1, 1); // QCustomPlot cannot draw into nothing, as on a page that was never shown.
        new Painting(this, u"main"_s, [this](QPainter& painter) { paintData(painter); });
        new Painting(this, u"overlay"_s, [this](QPainter& painter) { paintOverlay(painter); });
        connect(this, &QCustomPlot::beforeReplot, this, [this] { prepareFrame(); });
    }

    void setData(std::vector<Lane> newLanes, TimeRange newExtent, const QTimeZone& zone)
    {
        if (newLanes.size() != lanes.size()) {
            makeAxes(newLanes);
        }
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            // The hand is ahead of the data that it has asked for.
            newLanes[index].threshold
                = m_draggedLane == index ? lanes[index].lane.threshold : newLanes[index].threshold;
            lanes[index].lane = std::move(newLanes[index]);
        }
        m_ticker->zone = zone;
        const bool showsAll = view == m_extent;
        m_extent = {newExtent.from, std::max(newExtent.until, newExtent.from + narrowestView)};
        setView(showsAll ? m_extent : view);
    }

    void setView(TimeRange wanted)
    {
        const Duration length = std::min(std::max(wanted.length(), narrowestView), m_extent.length());
        const Instant from = std::clamp(wanted.from, m_extent.from, m_extent.until - length);
        view = {from, from + length};
        replot(rpQueuedReplot);
    }

    [[nodiscard]] QRect areaOf(std::size_t lane) const { return m_rects.at(lane)->rect(); }
    [[nodiscard]] double topOf(std::size_t lane) const
    {
        return m_rects.at(lane)->axis(QCPAxis::atLeft)->range().upper;
    }
    [[nodiscard]] int xOf(Instant instant) const
    {
        return leftMargin + qRound(dataWidth() * toSeconds(instant - view.from) / toSeconds(view.length()));
    }
    void redrawOverlay() { layer(u"overlay"_s)->replot(); }

    std::vector<LanePainter> lanes;
    TimeRange view;
    std::optional<Instant> picked;

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton) {
            m_draggedLane = thresholdNear(event->pos());
            m_press = {event->pos(), view, false};
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QPoint at = event->pos();
        m_hoverX = at.x();
        if (!m_press) {
            setCursor(thresholdNear(at) ? Qt::SizeVerCursor : Qt::ArrowCursor);
            redrawOverlay();
            return;
        }
        m_press->hasMoved = m_press->hasMoved || (at - m_press->at).manhattanLength() > 3;
        if (m_press->hasMoved && m_draggedLane) {
            dragThreshold(at.y());
        } else if (m_press->hasMoved) {
            const Duration shift = m_press->view.length() * (m_press->at.x() - at.x()) / dataWidth();
            moveView({m_press->view.from + shift, m_press->view.until + shift});
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        const std::optional<Press> press = std::exchange(m_press, std::nullopt);
        const bool hadThreshold = std::exchange(m_draggedLane, std::nullopt).has_value();
        if (press && !press->hasMoved) {
            pick(snappedToFiring(event->pos()));
        } else if (hadThreshold) {
            emit m_chart.thresholdDropped();
            replot(rpQueuedReplot);
        }
    }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { moveView(m_extent); }
    void wheelEvent(QWheelEvent* event) override
    {
        zoom(std::pow(0.8, event->angleDelta().y() / 120.0), instantAt(qRound(event->position().x())));
    }

    void leaveEvent(QEvent* /*event*/) override
    {
        m_hoverX.reset();
        redrawOverlay();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const Instant centre
            = picked && *picked >= view.from && *picked <= view.until ? *picked : view.from + view.length() / 2;
        const int direction = event->key() == Qt::Key_Left || event->key() == Qt::Key_PageUp ? -1 : 1;
        switch (event->key()) {
        case Qt::Key_Left:
        case Qt::Key_Right:
            pick(floorTo(centre + direction * std::max<Duration>(view.length() / 100, 10s), 10s));
            break;
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
            moveView({view.from + direction * view.length() / 2, view.until + direction * view.length() / 2});
            break;
        case Qt::Key_Plus:
        case Qt::Key_Equal:
        case Qt::Key_Minus:
            zoom(event->key() == Qt::Key_Minus ? 2 : 0.5, centre);
            break;
        case Qt::Key_Home:
            moveView(m_extent);
            break;
        default:
            event->ignore();
        }
    }

    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
            replot(rpQueuedReplot);
        }
    }

private:
    struct Press {
        QPoint at;
        TimeRange view;
        bool hasMoved;
    };

    [[nodiscard]] int dataWidth() const { return std::max(viewport().width() - leftMargin - rightMargin, 1); }
    [[nodiscard]] Instant instantAt(int x) const
    {
        return view.from + view.length() * std::clamp(x - leftMargin, 0, dataWidth()) / dataWidth();
    }

    void makeAxes(const std::vector<Lane>& newLanes)
    {
        plotLayout()->clear();
        m_rects.clear();
        m_draggedLane.reset();
        lanes.assign(newLanes.size(), {});
        for (const Lane& lane : newLanes) {
            const int row = static_cast<int>(m_rects.size());
            const bool isLast = m_rects.size() + 1 == newLanes.size();
            QCPAxisRect* rect = m_rects.emplace_back(new QCPAxisRect(this));
            plotLayout()->addElement(row, 0, rect);
            plotLayout()->setRowStretchFactor(row, lane.height);
            rect->setAutoMargins(QCP::msNone);
            rect->setMargins({leftMargin, LanePainter::headerHeight, rightMargin, isLast ? 24 : 4});
            rect->setMinimumSize(50, 20);
            rect->axis(QCPAxis::atBottom)->setTicker(m_ticker);
            rect->axis(QCPAxis::atBottom)->setTickLabels(isLast);
            rect->axis(QCPAxis::atLeft)->setTicker(QSharedPointer<ValueTicker>::create());
            for (QCPAxis* axis : rect->axes()) {
                axis->setLayer(u"axes"_s);
                axis->grid()->setLayer(u"grid"_s);
                axis->grid()->setZeroLinePen(Qt::NoPen);
                axis->setSubTicks(false);
                axis->setTickPen(Qt::NoPen);
            }
        }
    }

    void prepareFrame()
    {
        setBackground(colors().surface);
        m_ticker->setTickCount(std::max(dataWidth() / tickSpacing, 1));
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            lanes[index].prepare(view.from, view.until, m_extent.until, dataWidth(), bufferDevicePixelRatio());
            QCPAxis* time = m_rects[index]->axis(QCPAxis::atBottom);
            QCPAxis* value = m_rects[index]->axis(QCPAxis::atLeft);
            time->setRange(keyOf(view.from), keyOf(view.until));
            value->setTicks(!lanes[index].lane.series.empty());
            value->ticker()->setTickCount(std::clamp(viewport().height() / static_cast<int>(lanes.size()) / 36, 2, 5));
            if (m_draggedLane != index) {
                value->setRange(0, lanes[index].suitableTop());
            }
            for (QCPAxis* axis : {time, value}) {
                axis->setBasePen(axis == time ? QPen(colors().control) : QPen(Qt::NoPen));
                axis->grid()->setPen(QPen(colors().hover));
                axis->setTickLabelColor(colors().muted);
                axis->setTickLabelFont(small);
            }
        }
    }

    void paintData(QPainter& painter) const
    {
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            lanes[index].paintData(painter, areaOf(index), topOf(index));
        }
    }

    void paintOverlay(QPainter& painter) const
    {
        const std::optional<Instant> hovered
            = m_hoverX ? std::optional(floorTo(instantAt(*m_hoverX), view.length() > 6h ? 1min : 1s)) : std::nullopt;
        const std::optional<Instant> read = hovered ? hovered : picked;
        const QString corner = read ? Words::time(*read, m_ticker->zone)
                                    : m_ticker->zone.abbreviation(toDateTime(view.until, m_ticker->zone));
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            const QRect area = areaOf(index);
            for (const auto& [instant, color] :
                 {std::pair(hovered, colors().faint), std::pair(picked, colors().error)}) {
                if (instant && *instant >= view.from && *instant <= view.until) {
                    painter.fillRect(xOf(*instant), area.top(), 1, area.height(), color);
                }
            }
            lanes[index].paintLabels(painter, area, topOf(index), read, index == 0 ? corner : QString());
        }
    }

    [[nodiscard]] std::optional<std::size_t> thresholdNear(QPoint at) const
    {
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            const std::optional<double> threshold = lanes[index].lane.threshold;
            if (threshold
                && std::abs(LanePainter::yOf(*threshold, areaOf(index), topOf(index)) - at.y()) <= grabDistance) {
                return index;
            }
        }
        return std::nullopt;
    }

    void dragThreshold(int y)
    {
        const QRect area = areaOf(*m_draggedLane);
        const double top = topOf(*m_draggedLane);
        // Snaps to the power of ten nearest to a pixel's worth, so that the policy gets a round number.
        const double perUnit = std::pow(10, -std::round(std::log10(top / area.height())));
        const double value
            = std::round(top * std::clamp(area.bottom() - y, 0, area.height()) / area.height() * perUnit) / perUnit;
        const double tidy = perUnit < 1 ? std::round(value) : value;
        if (std::exchange(lanes[*m_draggedLane].lane.threshold, tidy) != tidy) {
            redrawOverlay();
            emit m_chart.thresholdDragged(tidy);
        }
    }

    /// A firing is an instant wide, so a click beside its marker means the firing itself.
    [[nodiscard]] Instant snappedToFiring(QPoint at) const
    {
        const Instant clicked = instantAt(at.x());
        for (std::size_t index = 0; index < lanes.size(); ++index) {
            const std::vector<Firing>& firings = lanes[index].lane.firings;
            const auto nearest = std::ranges::min_element(
                firings, {}, [&](const Firing& firing) { return std::chrono::abs(firing.time - clicked); });
            if (nearest != firings.end() && std::abs(xOf(nearest->time) - at.x()) <= 4
                && std::abs(at.y() - areaOf(index).top()) <= 12) {
                return nearest->time;
            }
        }
        return floorTo(clicked, view.length() > 6h ? 1min : 1s);
    }

    void pick(Instant instant)
    {
        picked = std::clamp(instant, m_extent.from, m_extent.until);
        redrawOverlay();
        emit m_chart.picked(*picked);
    }

    void moveView(TimeRange wanted)
    {
        setView(wanted);
        emit m_chart.viewMovedByUser();
    }

    void zoom(double factor, Instant around)
    {
        factor = std::max(factor, toSeconds(narrowestView) / toSeconds(view.length()));
        const auto scaled
            = [&](Instant edge) { return around + std::chrono::round<Duration>((edge - around) * factor); };
        moveView({scaled(view.from), scaled(view.until)});
    }

    TimeChart& m_chart;
    std::vector<QCPAxisRect*> m_rects;
    QSharedPointer<TimeTicker> m_ticker = QSharedPointer<TimeTicker>::create();
    TimeRange m_extent;
    std::optional<int> m_hoverX;
    std::optional<Press> m_press;
    std::optional<std::size_t> m_draggedLane;
};

TimeChart::TimeChart(QWidget* parent)
    : QWidget(parent)
    , m_plot(new Plot(*this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setFocusProxy(m_plot);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setData({}, {}, QTimeZone::utc());
}

void TimeChart::setData(std::vector<Lane> lanes, TimeRange extent, const QTimeZone& zone)
{
    m_plot->setData(std::move(lanes), extent, zone);
}

void TimeChart::setView(TimeRange view)
{
    m_plot->setView(view);
}

void TimeChart::setPicked(std::optional<Instant> instant)
{
    m_plot->picked = instant;
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

TimeRange TimeChart::view() const
{
    return m_plot->view;
}

std::size_t TimeChart::laneCount() const
{
    return m_plot->lanes.size();
}

const Lane& TimeChart::lane(std::size_t index) const
{
    return m_plot->lanes.at(index).lane;
}

QPoint TimeChart::positionOf(std::size_t lane, Instant instant, double value) const
{
    return {m_plot->xOf(instant), LanePainter::yOf(value, m_plot->areaOf(lane), m_plot->topOf(lane))};
}

void TimeChart::redraw()
{
    m_plot->replot(QCustomPlot::rpImmediateRefresh);
}

} // namespace headroom
