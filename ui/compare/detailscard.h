#pragma once

#include "core/control/compare/comparing.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTextBrowser;

namespace headroom {

class FigureView;
class Segments;
class TimeChart;

/// A comparison's charts, its figures by queue, day and what-if, the difference of two policies, and its assumptions.
class DetailsCard final : public QWidget {
    Q_OBJECT

public:
    explicit DetailsCard(QWidget* parent = nullptr);

    void showComparison(std::shared_ptr<const PolicyComparison> comparison);
    void refresh();

private:
    enum Tab { Charts, Queues, Days, WhatIfs, Differences, Assumptions };

    [[nodiscard]] QWidget* makeTablePage();
    void offerContenders();
    void showCharts();
    void showTable();
    void showAssumptions();

    std::shared_ptr<const PolicyComparison> m_comparison;
    std::weak_ptr<const Workload> m_chartedWorkload;
    bool m_hasChosenPair = false;
    Segments* m_tabs;
    Segments* m_resource;
    QStackedWidget* m_pages;
    TimeChart* m_chart;
    QWidget* m_pair;
    QComboBox* m_before;
    QComboBox* m_after;
    QLabel* m_caption;
    FigureView* m_table;
    QTextBrowser* m_assumptions;
};

} // namespace headroom
