#include "core/store/journal/layout3.h"

// Orders as the released version 3 laid them out. The order of fields and of enumerators here must never change.

namespace headroom::storage::version3 {
namespace {

Layout node()
{
    const Layout work = record({{"containers", maybe(integer)},
                                {"appMaster", maybe(flag)},
                                {"shuffleWritten", maybe(instant)},
                                {"mayHoldShuffle", flag},
                                {"isInYarn", flag},
                                {"applications", listOf(text)}});
    return record({{"state", enumeration({"Booting", "Ready", "Draining", "Gone", "Unhealthy"})},
                   {"role", enumeration({"Primary", "Core", "Task"})},
                   {"market", market()},
                   {"elastic", flag},
                   {"marketIsKnown", flag},
                   {"work", work},
                   {"terminateAt", maybe(instant)},
                   {"drainingSince", maybe(instant)},
                   {"drainCause", enumeration({"ScaleIn", "Termination", "Release"})},
                   {"started", maybe(instant)},
                   {"id", text},
                   {"yarnId", text},
                   {"pool", text},
                   {"addedBy", text},
                   {"label", text},
                   {"type", text},
                   {"size", record({{"millicores", integer}, {"memoryMb", integer}})},
                   {"price", maybe(real)},
                   {"hdfsUsedGb", maybe(real)},
                   {"hdfsCapacityGb", maybe(real)},
                   {"isProtected", flag}});
}

Layout autoscaler()
{
    return record({{"id", text}, {"name", text}, {"canSuspend", flag}});
}

Layout sending()
{
    return record({{"tries", integer}, {"first", maybe(instant)}, {"accepted", maybe(instant)}});
}

Layout publication()
{
    const Layout place = record({{"id", text},
                                 {"name", text},
                                 {"provider", enumeration({"Headroom", "TencentEmr", "AmazonEmr", "AmazonEcs"})},
                                 {"kind", enumeration({"Rules", "Managed", "Capacity"})},
                                 {"autoscalers", listOf(text)},
                                 {"hasPolicy", flag},
                                 {"obstacle", text}});
    const Layout policyWrite
        = record({{"verb", enumeration({"Put", "Remove", "SetLimits", "AddRule", "ChangeRules", "DeleteRule"})},
                  {"subject", text},
                  {"json", bytes}});
    return record({{"place", place},
                   {"name", text},
                   {"policy", bytes},
                   {"base", bytes},
                   {"wanted", bytes},
                   {"writes", listOf(policyWrite)},
                   {"baseFailure", text},
                   {"isBaseNew", flag},
                   {"isOn", flag},
                   {"restoredVersion", integer}});
}

Layout order()
{
    return record({{"kind", enumeration({"Release", "Add", "Restore", "Publish"})},
                   {"autoscalers", listOf(autoscaler())},
                   {"market", maybe(market())},
                   {"isOfChosenNodes", flag},
                   {"includeAppMasters", flag},
                   {"drains", flag},
                   {"pool", text},
                   {"offer", offer()},
                   {"count", integer},
                   {"publication", publication()},
                   {"driven", maybe(drivenOrder())}});
}

} // namespace

Layout market()
{
    return enumeration({"OnDemand", "Spot"});
}

Layout offer()
{
    return record({{"type", text}, {"market", maybe(market())}, {"requested", integer}});
}

Layout drivenOrder()
{
    return record({{"aim", enumeration({"ScaleOut", "ScaleIn", "Termination", "TakeBack", "EndDrain"})},
                   {"rule", text},
                   {"ruleKey", text},
                   {"terminateAt", maybe(instant)},
                   {"replacesSpot", flag},
                   {"attempt", integer},
                   {"deadline", maybe(integer)},
                   {"onlyIdle", flag}});
}

Layout operation()
{
    return record({{"token", text},
                   {"target", text},
                   {"who", text},
                   {"confirmed", instant},
                   {"order", order()},
                   {"worked", instant},
                   {"ended", maybe(instant)},
                   {"problem", text},
                   {"autoscalersDone", integer},
                   {"sending", sending()},
                   {"nodesBefore", listOf(text)},
                   {"writesDone", integer},
                   {"readBack", bytes}});
}

Layout operationNode()
{
    const Layout stage = enumeration(
        {"Waiting", "Held", "Draining", "Cancelling", "Terminating", "Booting", "Released", "Added", "Kept", "Failed"});
    const Layout remark = enumeration({"None",
                                       "WentByItself",
                                       "Stopped",
                                       "LeftDraining",
                                       "CannotBeCancelled",
                                       "NoLongerElastic",
                                       "Protected",
                                       "CannotDrain",
                                       "CannotEndAtOnce",
                                       "MasterUnseen",
                                       "HeldWithItsFleet",
                                       "FleetHasOthers",
                                       "ReturnedToService",
                                       "TakenOver",
                                       "PausedTooLong",
                                       "NotGone",
                                       "NeverReady",
                                       "AutoscalerStayedOn",
                                       "TerminationRefused",
                                       "GotWork",
                                       "TakenBack"});
    return record({{"node", node()},
                   {"stage", stage},
                   {"remark", remark},
                   {"problem", text},
                   {"sending", sending()},
                   {"progressed", instant},
                   {"isStalled", flag},
                   {"wasDrainingBefore", flag},
                   {"wasSeenDraining", flag},
                   {"wasMissing", flag}});
}

Layout step()
{
    return record(
        {{"verb", enumeration({"Drain", "CancelDrain", "Terminate", "Add", "Suspend", "Restore", "TidyUp", "Publish"})},
         {"subjects", listOf(text)},
         {"requestId", text},
         {"sent", instant},
         {"result", enumeration({"Unknown", "Accepted", "Refused"})},
         {"problem", text}});
}

Layout suspension()
{
    return record(
        {{"operation", integer}, {"target", text}, {"autoscaler", autoscaler()}, {"since", instant}, {"saved", bytes}});
}

} // namespace headroom::storage::version3
