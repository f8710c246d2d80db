#pragma once

#include "models/figuretablemodel.h"

#include <QTreeView>

namespace headroom {

/// Draws a FigureTable.
class FigureView final : public QTreeView {
public:
    FigureView(const char* name, const QString& accessibleName, QWidget* parent = nullptr);

    void showTable(FigureTable table, QList<QColor> swatches = {});

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    FigureTableModel m_model;
};

} // namespace headroom
