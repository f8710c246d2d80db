#include "core/control/change/handadded.h"

namespace headroom {

StoreResult<void> HandAddedNodes::readNews(Journal& journal)
{
    const StoreResult<std::vector<Operation>> operations = journal.operations(m_next, m_open);
    if (!operations) {
        return tl::unexpected(operations.error());
    }
    m_open.clear();
    for (const Operation& operation : *operations) {
        take(operation);
        m_next = std::max(m_next, operation.id + 1);
        if (!operation.ended) {
            m_open.push_back(operation.id);
        }
    }
    return {};
}

void HandAddedNodes::take(const Operation& operation)
{
    const bool adds = operation.order.kind == Order::Kind::Add;
    for (const OperationNode& item : operation.nodes) {
        // A name can come back, and an operation that stays open is read again after later ones.
        const bool isNews = operation.id >= m_origins.value(item.node.id).operation;
        if (isNews && (adds || item.stage == OperationNode::Stage::Released)) {
            const QString who = adds && !operation.order.driven ? operation.who : QString();
            m_origins.insert(item.node.id, {operation.id, who, item.node.machine});
        }
    }
}

void HandAddedNodes::mark(std::span<Node> nodes) const
{
    for (Node& node : nodes) {
        const auto origin = m_origins.constFind(node.id);
        if (node.addedBy.isEmpty() && origin != m_origins.cend() && isSameMachine(origin->machine, node.machine)) {
            node.addedBy = origin->who;
        }
    }
}

} // namespace headroom
