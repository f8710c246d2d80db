#pragma once

#include "core/control/drive/ledger.h"
#include "core/engine/carryover.h"

namespace headroom {

/// All that a driver remembers over a restart.
struct DriveState {
    QString target; ///< Which cluster it is of.
    QByteArray policy; ///< The text of the one that `engine` belongs to.
    PolicyState engine;
    Instant nextCall;
    Instant decided; ///< The time that the engine was last called with.
    Instant newestSample;
    std::vector<LastFiring> firings;
    Ledger ledger;
    Instant turnTime; ///< Of the last turn, by the clock and by the time since the machine started.
    Duration turnUptime{};
    QByteArray boot; ///< Which start that was.
};

/// Its layout is part of the journal's version.
[[nodiscard]] QByteArray packed(const DriveState& state);
/// Absent if the bytes are damaged.
[[nodiscard]] std::optional<DriveState> unpackedDriveState(const QByteArray& bytes);

} // namespace headroom
