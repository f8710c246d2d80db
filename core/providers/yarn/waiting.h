#pragma once

#include "core/domain/report.h"
#include "core/providers/yarn/queueloads.h"

namespace headroom::yarn {

/// Finds the work that has waited longest. YARN gives no time for an executor's ask, so its wait counts from the poll
/// that first saw it.
class WaitWatch {
public:
    [[nodiscard]] std::optional<WaitingWork> oldest(const Readout& reading, const PartitionLoads& loads,
                                                    const QueueTree* tree);

private:
    struct Wait {
        Instant since;
        bool isForMaster = false;
    };

    QHash<QString, Wait> m_waits; ///< By application.
    std::optional<Instant> m_unattributedSince;
};

/// For `ClusterStatus::labelsHeldByShares`: a queue's maximum and the masters' limit are such shares.
[[nodiscard]] QStringList labelsHeldByShares(const Readout& reading, const PartitionLoads& loads,
                                             const QueueTree* tree);

} // namespace headroom::yarn
