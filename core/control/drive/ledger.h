#pragma once

#include "core/domain/driving.h"
#include "core/domain/operation.h"
#include "core/domain/policy.h"

// A driver's own account of the pool. Every listing is held against it, so that what was ordered is counted before it
// shows, and what nobody ordered is noticed. Its times move with the clock when that is set.

namespace headroom {

/// An order that has not gone out by then answers a load that is no longer known to be there.
inline constexpr Duration unsentOrderLifetime = 10min;
/// The same for asking again for what a scale-out did not get.
inline constexpr Duration makeUpWithin = 15min;

struct KnownNode {
    NodeOrigin origin;
    QString pool;
    QString type;
    Market market = Market::OnDemand;
    std::optional<Instant> started;
    bool hasJoined = false; ///< It has been seen ready, with its work known.
    std::optional<Instant> missingSince;
    std::optional<Instant> sparedUntil; ///< Its release failed or was stopped, and is not tried again at once.

    // Set from an order to leave until the node is gone or back in service.
    std::int64_t release = 0; ///< The latest such operation.
    std::optional<DrivenOrder> driven; ///< The first, if it was the driver's.
    bool hasBegunToLeave = false; ///< The provider has been seen to accept it.
    Instant leavingSince;
    Instant releaseOpenAt; ///< When that operation was last seen at work on it.
    bool isStallReported = false;
};

/// Nodes that were ordered and have not been listed yet.
struct Expected {
    enum class Phase {
        Awaited, ///< They count as booting.
        Doubted, ///< They give no capacity, and still count against the limits.
        Excused, ///< They only would not come as a surprise.
    };

    std::int64_t operation = 0;
    QString pool;
    Offer offer;
    int count = 0;
    std::optional<DrivenOrder> driven;
    Phase phase = Phase::Awaited;
    Instant since; ///< Of the phase.
    bool wasSent = false; ///< Before the listing in hand.
    bool isInSize = false; ///< The size that is asked of its pool includes it.
};

/// A pool that the provider keeps at a size, replacing the nodes that it loses.
struct SizedPool {
    QString pool;
    int requested = 0;
    int missing = 0;
    std::optional<Instant> shortSince;
    Instant orderedAt; ///< When an operation was last at work on it.
};

struct SoldOutOffer {
    Offer offer;
    int left = 0; ///< The most that is worth asking for.
    Instant until;
    QString problem; ///< In the provider's words.
};

struct Ledger {
    bool isOpen = false; ///< If not, the next listing is taken as it is.
    QString scope; ///< Of the policy that it was kept for.
    std::vector<KnownNode> nodes;
    std::vector<Expected> expected;
    std::vector<SizedPool> sizedPools;
    std::vector<SoldOutOffer> soldOut;
    std::int64_t nextOperation = 0; ///< The first that it has not seen; 0 before it has looked.
    std::vector<std::int64_t> openOperations;
    std::optional<Instant> strangersSince;
};

/// What holding a listing against the ledger showed.
struct Audit {
    std::vector<DriveEvent> events;
    std::vector<Expected> refused; ///< The driver's orders that have just come to nothing.
    QStringList surprises; ///< Changes that nothing explains, a sentence each.
};

/// Whether the node counts against the policy's limits.
[[nodiscard]] bool isCounted(const Policy& policy, const Node& node);
[[nodiscard]] bool isScaled(const Policy& policy, const Pool& pool);
/// Equal for policies that count the same nodes.
[[nodiscard]] QString scopeOf(const Policy& policy);
[[nodiscard]] Duration bootTimeoutOf(const Policy& policy);

/// `operations` are the cluster's open ones and those that the ledger has not seen end, as of the listing or earlier.
[[nodiscard]] Audit audit(Ledger& ledger, const Policy& policy, const Cluster& listed,
                          std::span<const Operation> operations, Instant now);

void shiftTimes(Ledger& ledger, Duration step);

} // namespace headroom
