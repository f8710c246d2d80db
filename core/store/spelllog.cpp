#include "core/store/spelllog.h"

#include "core/store/state.h"

namespace headroom::storage {
namespace {

const QString& idOf(const Node& node)
{
    return node.id.isEmpty() ? node.yarnId : node.id;
}

bool continues(const NodeSpell& spell, const Node& node)
{
    return spell.state == node.state && spell.size == node.size && spell.type == node.type && spell.label == node.label;
}

NodeSpell spellOf(const Rows& rows)
{
    NodeSpell spell;
    unpack(rows.bytes(1), {rows.integer(0)}, spell);
    return spell;
}

} // namespace

Duration silenceAllowed(const StoreEntry& entry)
{
    return std::max<Duration>(5min, entry.samples.empty() ? 0ms : 3 * entry.samples.back().interval);
}

void SpellLog::append(Database& database, const StoreEntry& entry)
{
    if (m_open.isEmpty()) {
        load(database);
    }
    Instant reach = entry.cluster.time;
    readState(database, Slot::SpellsReach, reach);
    const Instant time = std::max(reach, entry.cluster.time);
    if (time - reach > silenceAllowed(entry)) {
        endTheRest(database, reach);
    }
    std::vector<const Node*> changed;
    for (const Node& node : entry.cluster.nodes) {
        if (const auto open = m_open.find(idOf(node)); open != m_open.end() && continues(open->spell, node)) {
            open->goesOn = true;
        } else if (node.state != NodeState::Gone) {
            changed.push_back(&node);
        }
    }
    endTheRest(database, time);
    std::int64_t id = database.integer("SELECT max(id) FROM spells").value_or(0);
    for (const Node* node : changed) {
        if (!m_open.contains(idOf(*node))) {
            const NodeSpell spell{idOf(*node), node->type, node->size, node->label, node->state, time, never};
            ++id;
            database.run("INSERT INTO spells VALUES (?, NULL, ?)", id, pack({id}, spell));
            m_open.insert(spell.id, {id, spell});
        }
    }
    writeState(database, Slot::SpellsReach, time);
}

void SpellLog::load(Database& database)
{
    for (Rows rows = database.select("SELECT id, record FROM spells WHERE ended IS NULL"); rows.next();) {
        const NodeSpell spell = spellOf(rows);
        m_open.insert(spell.id, {rows.integer(0), spell});
    }
}

void SpellLog::endTheRest(Database& database, Instant time)
{
    for (auto open = m_open.begin(); open != m_open.end();) {
        if (std::exchange(open->goesOn, false)) {
            ++open;
            continue;
        }
        open->spell.until = time;
        database.run("UPDATE spells SET ended = ?, record = ? WHERE id = ?", time, pack({open->id}, open->spell),
                     open->id);
        open = m_open.erase(open);
    }
}

std::vector<NodeSpell> readSpells(Database& database, Instant from, Instant until)
{
    Instant reach;
    readState(database, Slot::SpellsReach, reach);
    std::vector<NodeSpell> spells;
    for (Rows rows = database.select("SELECT id, record FROM spells WHERE ended > ? OR ended IS NULL", from);
         rows.next();) {
        NodeSpell spell = spellOf(rows);
        spell.from = std::max(spell.from, from);
        spell.until = std::min({spell.until, reach, until});
        if (spell.from < spell.until) {
            spells.push_back(std::move(spell));
        }
    }
    std::ranges::sort(spells, {}, [](const NodeSpell& spell) { return std::tie(spell.from, spell.id); });
    return spells;
}

void pruneSpells(Database& database, Instant cutoff)
{
    database.run("DELETE FROM spells WHERE ended < ?", cutoff);
}

} // namespace headroom::storage
