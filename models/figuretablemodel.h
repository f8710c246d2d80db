#pragma once

#include "core/control/compare/figuretables.h"

#include <QAbstractTableModel>
#include <QColor>

namespace headroom {

class FigureTableModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// A table of the same shape keeps the selection. The first rows are marked with `swatches`.
    void show(FigureTable table, QList<QColor> swatches = {});
    [[nodiscard]] const FigureTable& table() const { return m_table; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] int alignmentOf(int column) const;

    FigureTable m_table;
    QList<QColor> m_swatches;
};

} // namespace headroom
