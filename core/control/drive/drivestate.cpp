#include "core/control/drive/drivestate.h"

#include "core/store/journalrecords.h"

namespace headroom {

auto fieldsOf(storage::MaybeConst<Want> auto& want)
{
    return std::tie(want.total, want.onDemand);
}

auto fieldsOf(storage::MaybeConst<LoadRuleState> auto& load)
{
    return std::tie(load.windows, load.windowEnd, load.hits, load.closedEnd, load.closedValues);
}

auto fieldsOf(storage::MaybeConst<TimeRuleState> auto& time)
{
    return std::tie(time.next, time.owed, time.nextTry, time.wasHeldUp, time.isKept);
}

auto fieldsOf(storage::MaybeConst<EngineState::Action> auto& action)
{
    return std::tie(action.rule, action.nodesAwaited, action.direction, action.cooldownEnd);
}

auto fieldsOf(storage::MaybeConst<EngineState::Supplement> auto& supplement)
{
    return std::tie(supplement.rule, supplement.want, supplement.terminateAt, supplement.attempts, supplement.nextTry);
}

auto fieldsOf(storage::MaybeConst<EngineState::TimeRuleRun> auto& run)
{
    return std::tie(run.rule, run.scheduled);
}

auto fieldsOf(storage::MaybeConst<EngineState> auto& state)
{
    return std::tie(state.rules, state.sampleIntervals, state.action, state.supplement, state.latestTimeRuleRun,
                    state.drainsReportedUntil, state.terminationsSeenUntil, state.heldNodesRecheck);
}

auto fieldsOf(storage::MaybeConst<ReadingClock> auto& clock)
{
    return std::tie(clock.next, clock.last);
}

auto fieldsOf(storage::MaybeConst<ManagedState::Peak> auto& peak)
{
    return std::tie(peak.time, peak.wanted);
}

auto fieldsOf(storage::MaybeConst<ManagedState> auto& state)
{
    return std::tie(state.clock, state.knownSince, state.peaks.masters, state.peaks.executors, state.passedOver,
                    state.passedOverUntil, state.desired, state.troughs.masters, state.troughs.executors);
}

auto fieldsOf(storage::MaybeConst<CapacityState> auto& state)
{
    return std::tie(state.clock, state.lowReadings, state.reservation, state.desired);
}

auto fieldsOf(storage::MaybeConst<LastFiring> auto& firing)
{
    return std::tie(firing.rule, firing.scheduled);
}

auto fieldsOf(storage::MaybeConst<KnownNode> auto& node)
{
    return std::tie(node.origin, node.pool, node.type, node.market, node.started, node.hasJoined, node.missingSince,
                    node.sparedUntil, node.release, node.driven, node.hasBegunToLeave, node.leavingSince,
                    node.releaseOpenAt, node.isStallReported);
}

auto fieldsOf(storage::MaybeConst<Expected> auto& expected)
{
    return std::tie(expected.operation, expected.pool, expected.offer, expected.count, expected.driven, expected.phase,
                    expected.since, expected.wasSent, expected.isInSize);
}

auto fieldsOf(storage::MaybeConst<SizedPool> auto& size)
{
    return std::tie(size.pool, size.requested, size.missing, size.shortSince, size.orderedAt);
}

auto fieldsOf(storage::MaybeConst<SoldOutOffer> auto& soldOut)
{
    return std::tie(soldOut.offer, soldOut.left, soldOut.until, soldOut.problem);
}

auto fieldsOf(storage::MaybeConst<Ledger> auto& ledger)
{
    return std::tie(ledger.isOpen, ledger.scope, ledger.nodes, ledger.expected, ledger.sizedPools, ledger.soldOut,
                    ledger.nextOperation, ledger.openOperations, ledger.strangersSince);
}

auto fieldsOf(storage::MaybeConst<DriveState> auto& state)
{
    return std::tie(state.target, state.policy, state.engine, state.nextCall, state.decided, state.newestSample,
                    state.firings, state.ledger, state.turnTime, state.turnUptime, state.boot);
}

QByteArray packed(const DriveState& state)
{
    storage::ByteWriter writer;
    storage::put(writer, state);
    return writer.bytes().toByteArray();
}

std::optional<DriveState> unpackedDriveState(const QByteArray& bytes)
{
    try {
        storage::ByteReader reader(bytes);
        DriveState state;
        storage::take(reader, state);
        return state;
    } catch (const storage::Failure&) {
        return std::nullopt;
    }
}

} // namespace headroom
