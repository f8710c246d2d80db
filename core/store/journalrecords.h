#pragma once

#include "core/domain/driving.h"
#include "core/domain/operation.h"
#include "core/store/records.h"

namespace headroom {

// Beside the types, where the records' templates find them.

auto fieldsOf(storage::MaybeConst<PolicyPlace> auto& place)
{
    return std::tie(place.id, place.name, place.provider, place.kind, place.autoscalers, place.hasPolicy,
                    place.obstacle);
}

auto fieldsOf(storage::MaybeConst<PolicyWrite> auto& write)
{
    return std::tie(write.verb, write.subject, write.json);
}

auto fieldsOf(storage::MaybeConst<Publication> auto& publication)
{
    return std::tie(publication.place, publication.name, publication.policy, publication.base, publication.wanted,
                    publication.writes, publication.baseFailure, publication.isBaseNew, publication.isOn,
                    publication.restoredVersion);
}

auto fieldsOf(storage::MaybeConst<DrivenOrder> auto& driven)
{
    return std::tie(driven.aim, driven.rule, driven.ruleKey, driven.terminateAt, driven.replacesSpot, driven.attempt,
                    driven.deadline, driven.onlyIdle);
}

auto fieldsOf(storage::MaybeConst<Order> auto& order)
{
    return std::tie(order.kind, order.autoscalers, order.market, order.isOfChosenNodes, order.includeAppMasters,
                    order.drains, order.pool, order.offer, order.count, order.publication, order.driven);
}

auto fieldsOf(storage::MaybeConst<Sending> auto& sending)
{
    return std::tie(sending.tries, sending.first, sending.accepted);
}

auto fieldsOf(storage::MaybeConst<OperationNode> auto& item)
{
    return std::tie(item.node, item.stage, item.remark, item.problem, item.sending, item.progressed, item.isStalled,
                    item.wasDrainingBefore, item.wasSeenDraining, item.wasMissing);
}

/// Its id, its nodes and whether it is stopping are kept apart.
auto fieldsOf(storage::MaybeConst<Operation> auto& operation)
{
    return std::tie(operation.token, operation.target, operation.who, operation.confirmed, operation.order,
                    operation.worked, operation.ended, operation.problem, operation.autoscalersDone, operation.sending,
                    operation.nodesBefore, operation.writesDone, operation.readBack);
}

auto fieldsOf(storage::MaybeConst<Suspension> auto& suspension)
{
    return std::tie(suspension.operation, suspension.target, suspension.autoscaler, suspension.since, suspension.saved);
}

auto fieldsOf(storage::MaybeConst<Step> auto& step)
{
    return std::tie(step.verb, step.subjects, step.requestId, step.sent, step.result, step.problem);
}

auto fieldsOf(storage::MaybeConst<DriveControls> auto& controls)
{
    return std::tie(controls.pausedUntil, controls.surprise, controls.heldUntil, controls.reloads, controls.stops,
                    controls.deathNotedAt);
}

auto fieldsOf(storage::MaybeConst<NodeOrigin> auto& origin)
{
    return std::tie(origin.node, origin.rule, origin.terminateAt, origin.replacesSpot);
}

auto fieldsOf(storage::MaybeConst<DriveStatus> auto& status)
{
    return std::tie(status.updated, status.policy, status.policyPath, status.outlook, status.trouble,
                    status.spendingCap, status.origins, status.hasRetired);
}

} // namespace headroom
