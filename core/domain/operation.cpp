#include "core/domain/operation.h"

namespace headroom {

int Operation::count(OperationNode::Stage stage) const
{
    return static_cast<int>(std::ranges::count(nodes, stage, &OperationNode::stage));
}

int Operation::stalled() const
{
    return static_cast<int>(std::ranges::count_if(nodes, &OperationNode::isStalled));
}

bool Operation::succeeded() const
{
    using enum OperationNode::Stage;
    const bool isWhole = order.kind == Order::Kind::Add
                           ? count(Added) > 0
                           : count(order.takesBack() ? Kept : Released) == std::ssize(nodes);
    return ended && problem.isEmpty() && isWhole && autoscalersDone == std::ssize(order.autoscalers);
}

} // namespace headroom
