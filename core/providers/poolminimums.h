#pragma once

#include "core/providers/backend.h"

namespace headroom {

/// A terminator whose provider keeps each pool at a minimum size.
class MinimumAwareTerminator : public Terminator {
public:
    /// The ids of those that the minimum would keep, as of the last listing, if `leaving` were ended in this order.
    /// It calls nothing.
    [[nodiscard]] virtual QStringList keptByMinimum(const QString& pool, const QStringList& leaving) = 0;
};

} // namespace headroom
