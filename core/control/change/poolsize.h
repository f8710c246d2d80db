#pragma once

#include "core/control/change/round.h"

// Where nodes are bought by asking for a pool's size, a later request overrules an earlier one. A purchase that had no
// answer is then safe to repeat only while nothing else has changed that size.

namespace headroom {

/// The listed offer of the order's pool, type and market; null if there is none.
[[nodiscard]] const Offer* listedOffer(const Order& order, const Cluster& cluster);

/// Whether the pool's size is the one that the order asked for.
[[nodiscard]] bool showsInPoolSize(const Order& order, const Cluster& cluster);

/// A sentence that names the purchase that `operation` must wait for before it changes the pool's size; empty if it
/// may go ahead. A person's order waits only while the purchase may still show, and then takes its place.
[[nodiscard]] QString takeTurnAtPoolSize(Round& round, const Operation& operation, const QString& pool);

/// The open addition that has asked for a size of the same pool since this one did; null if there is none.
[[nodiscard]] const Operation* laterPurchaseOfSize(const Round& round, const Operation& addition);

} // namespace headroom
