#pragma once

#include "core/store/store.h"

namespace headroom::bench {

template<typename T>
T must(StoreResult<T> result)
{
    if (!result) {
        qFatal("%s", qUtf8Printable(result.error().text));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Elastic nodes, each with ids and some containers.
[[nodiscard]] Cluster busyCluster(int nodes, Instant time);

/// Gives an empty store 30 days of 60 noisy series at 10 s, every Track among them, and a cluster of 300 nodes.
[[nodiscard]] StoreResult<void> fillThirtyDays(Store& store, Instant end);

void benchStore();

} // namespace headroom::bench
