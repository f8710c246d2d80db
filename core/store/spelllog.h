#pragma once

#include "core/store/database.h"

#include <QHash>

namespace headroom::storage {

/// Turns successive clusters into node spells, writing only where a node has changed.
/// It remembers what it has read, so it must be replaced when the file changes under it.
class SpellLog {
public:
    void append(Database& database, const StoreEntry& entry);

private:
    struct OpenSpell {
        std::int64_t id = 0;
        NodeSpell spell;
        bool goesOn = false;
    };

    void load(Database& database);
    /// Ends those that are not marked as going on, and clears the marks.
    void endTheRest(Database& database, Instant time);

    QHash<QString, OpenSpell> m_open;
};

/// Whether the nodes are taken to have stayed as they were since the entry at `reach`. They are through a restart or a
/// failover, but not through a night's sleep or a jump of the clock in either direction.
[[nodiscard]] bool followsOn(const StoreEntry& entry, Instant reach);

/// Cut to the period, in order of their start.
[[nodiscard]] std::vector<NodeSpell> readSpells(Database& database, Instant from, Instant until);
void pruneSpells(Database& database, Instant cutoff);

} // namespace headroom::storage
