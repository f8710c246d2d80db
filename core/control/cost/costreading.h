#pragma once

#include "core/domain/connection.h"
#include "core/domain/costreport.h"

#include <tl/expected.hpp>

namespace headroom {

/// The report, or what kept it from being read.
using CostResult = tl::expected<CostReport, QString>;

/// The connection's. While it names no money, the currency is the one that its provider lists prices in.
[[nodiscard]] OwnPrices ownPricesOf(const Connection& connection, const std::optional<Cluster>& latest);

/// From the store at `storePath`, which need not exist, and from `earlier` steps that no store has. It blocks.
/// `prices` take the place of the connection's.
[[nodiscard]] CostResult readCost(const QString& storePath, const Connection& connection, const CostPeriod& period,
                                  std::span<const SpendPeriod> earlier = {},
                                  const std::optional<OwnPrices>& prices = {});

} // namespace headroom
