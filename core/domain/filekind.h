#pragma once

namespace headroom {

/// In the order in which several are opened: a connection brings the cluster that the others are for.
enum class FileKind { Connection, Cluster, Workload, OwnPolicy, ProviderPolicy, PriceList, Metrics };

} // namespace headroom
