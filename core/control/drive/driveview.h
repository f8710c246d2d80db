#pragma once

#include "core/control/drive/ledger.h"

namespace headroom {

struct DriveLimits {
    std::optional<double> spendingCap; ///< Per hour, for the nodes that the policy counts.
    bool isHeld = false;
    bool lacksData = false;

    [[nodiscard]] bool holdsScaleIn() const { return isHeld || lacksData; }
};

/// A listing as the engine must see it to plan what can be done. Orders count as carried out, a node that may not leave
/// is protected, and what cannot be bought or afforded is out of stock.
struct DriveView {
    Cluster cluster;
    std::optional<double> spending; ///< Per hour, orders included; absent if a price is unknown.
    std::vector<Offer> unaffordable; ///< Those whose stock the cap has lowered.
};

[[nodiscard]] DriveView viewOf(const Policy& policy, Cluster listed, const Ledger& ledger,
                               std::span<const Operation> operations, const DriveLimits& limits, Instant now);

/// Where and how the provider sells such nodes; the pool is null if it does not.
[[nodiscard]] std::pair<const Pool*, Offer> sellerOf(const Policy& policy, const Cluster& cluster, const QString& type,
                                                     Market market, const QString& preferredPool = {});

/// The higher of the policy's own price and the provider's, so that a cap errs on the safe side.
[[nodiscard]] std::optional<double> highestPrice(const Policy& policy, const Cluster& cluster, const QString& type,
                                                 Market market);

} // namespace headroom
