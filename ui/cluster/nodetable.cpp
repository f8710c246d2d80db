#include "ui/cluster/nodetable.h"

#include "models/tone.h"
#include "ui/style/tables.h"

#include <QHeaderView>

namespace headroom {

NodeTable::NodeTable(std::initializer_list<NodesModel::Column> hidden, QWidget* parent)
    : QTreeView(parent)
{
    m_sorted.setSourceModel(&m_nodes);
    m_sorted.setSortRole(sortRole);
    m_sorted.setFilterKeyColumn(-1);
    m_sorted.setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(&m_sorted);
    makeTable(*this, tr("Nodes"));
    sortByColumn(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    header()->setResizeContentsPrecision(100);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NodesModel::Work, QHeaderView::Stretch);
    for (const NodesModel::Column column : hidden) {
        hideColumn(column);
    }
}

QSet<QString> NodeTable::selectedIds() const
{
    QSet<QString> ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids << m_sorted.index(row, NodesModel::Id).data().toString();
        }
    }
    return ids;
}

void NodeTable::showNodes(std::vector<NodeRow> rows, const Cluster& cluster)
{
    constexpr int padding = 14;
    const bool isFirst = m_nodes.rowCount() == 0;
    m_nodes.setRows(std::move(rows), cluster.time, cluster.currency);
    setColumnHidden(NodesModel::Label, std::ranges::all_of(cluster.nodes, &QString::isEmpty, &Node::label));
    setColumnHidden(NodesModel::Hdfs,
                    std::ranges::none_of(cluster.nodes, [](const Node& node) { return node.hdfsUsedGb.has_value(); }));
    // Columns only widen, so that live data do not make them jitter.
    for (int column = 0; column < NodesModel::ColumnCount; ++column) {
        if (column != NodesModel::Work && !isColumnHidden(column)) {
            setColumnWidth(column, std::max({isFirst ? 0 : columnWidth(column), sizeHintForColumn(column) + padding,
                                             header()->sectionSizeHint(column)}));
        }
    }
}

} // namespace headroom
