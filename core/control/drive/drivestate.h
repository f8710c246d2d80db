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

/// As JSON with the names of its fields.
[[nodiscard]] QByteArray packed(const DriveState& state);
/// Absent if the text is damaged, or has a field that this version does not know.
[[nodiscard]] std::optional<DriveState> unpackedDriveState(const QByteArray& bytes);

} // namespace headroom
