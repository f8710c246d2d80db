#include "core/control/drive/drivestate.h"

#include "core/control/drive/enginefields.h"
#include "core/store/failure.h"
#include "core/store/journal/drivingfields.h"
#include "core/store/journal/namedjson.h"
#include "core/store/journal/operationfields.h"

namespace headroom {

HEADROOM_FIELDS(KnownNode, origin, pool, type, market, started, hasJoined, missingSince, sparedUntil, release, driven,
                hasBegunToLeave, leavingSince, releaseOpenAt, isStallReported)
HEADROOM_ENUMERATORS(Expected::Phase, Awaited, Doubted, Excused)
HEADROOM_FIELDS(Expected, operation, pool, offer, count, driven, phase, since, wasSent, isInSize)
HEADROOM_FIELDS(SizedPool, pool, requested, missing, shortSince, orderedAt)
HEADROOM_FIELDS(SoldOutOffer, offer, left, until, problem)
HEADROOM_FIELDS(Ledger, isOpen, scope, nodes, expected, sizedPools, soldOut, nextOperation, openOperations,
                strangersSince)
HEADROOM_FIELDS(DriveState, target, policy, engine, nextCall, decided, newestSample, firings, ledger, turnTime,
                turnUptime, boot)

QByteArray packed(const DriveState& state)
{
    return storage::toNamedJson(state);
}

std::optional<DriveState> unpackedDriveState(const QByteArray& bytes)
{
    try {
        DriveState state;
        storage::fromNamedJson(bytes, state);
        return state;
    } catch (const storage::Failure&) {
        return std::nullopt;
    }
}

} // namespace headroom
