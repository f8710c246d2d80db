#pragma once

#include "core/store/journal.h"

#include <QHash>

namespace headroom {

/// Who added each node that a person ordered through Headroom, as the journal has it.
class HandAddedNodes {
public:
    /// Reads the operations that were open at the last call, and those submitted since.
    [[nodiscard]] StoreResult<void> readNews(Journal& journal);
    /// Names that person as the `addedBy` of those that have none.
    void mark(std::span<Node> nodes) const;

private:
    struct Origin {
        std::int64_t operation = 0;
        QString who;
        QString machine;
    };

    void take(const Operation& operation);

    QHash<QString, Origin> m_origins; ///< By the node's id.
    std::int64_t m_next = 0;
    std::vector<std::int64_t> m_open;
};

} // namespace headroom
