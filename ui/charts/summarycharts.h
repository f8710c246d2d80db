#pragma once

#include "ui/style/colors.h"

#include <QChartView>

class QBarCategoryAxis;
class QBarSet;
class QPieSeries;
class QStackedBarSeries;
class QValueAxis;

namespace headroom {

/// The look that all of Qt Charts' views share. The axes take the colours of the palette in force.
void makeBare(QChartView& view);
void styleAxes(QChartView& view);

/// A ring of shares, with their names and counts beside it.
class ShareChart final : public QChartView {
    Q_OBJECT

public:
    struct Share {
        QString name;
        double value;
        QColor Colors::* color;
    };

    explicit ShareChart(QWidget* parent = nullptr);
    void setShares(const std::vector<Share>& shares);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    QPieSeries* m_ring;
};

class BarChart final : public QChartView {
    Q_OBJECT

public:
    struct Bar {
        QString label; ///< Unique.
        double value;
        QString toolTip;
    };

    explicit BarChart(QWidget* parent = nullptr);
    void setBars(std::vector<Bar> bars);

private:
    std::vector<Bar> m_bars;
    QBarSet* m_set;
    QBarCategoryAxis* m_labels;
    QValueAxis* m_values;
};

/// Bars of named layers, with a legend. Of many bars, only some are labelled.
class StackedBarChart final : public QChartView {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        QString toolTip;
        bool isShaded = false; ///< Over its whole height, so that an empty one is not read as zero.
    };
    struct Layer {
        QString name;
        QColor color;
        QList<double> values; ///< One for each bar.
    };

    explicit StackedBarChart(QWidget* parent = nullptr);
    void setBars(std::vector<Bar> bars, const std::vector<Layer>& layers, const QString& shadeName);

protected:
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    std::vector<Bar> m_bars;
    QString m_shadeName;
    QStackedBarSeries* m_series;
    QValueAxis* m_places;
    QValueAxis* m_values;
};

/// Areas stacked over a range of whole numbers, with one of those marked and a level across them.
class StackChart final : public QChartView {
    Q_OBJECT

public:
    struct Layer {
        std::vector<double> values; ///< One for each place.
        QColor color;
    };

    explicit StackChart(QWidget* parent = nullptr);
    /// `places` rise and are not empty, and the first layer is the lowest.
    void setLayers(const std::vector<double>& places, const std::vector<Layer>& layers);
    void setMarks(double place, double level);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    QValueAxis* m_places;
    QValueAxis* m_values;
    QPointF m_marks;
};

} // namespace headroom
