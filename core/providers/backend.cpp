#include "core/providers/backend.h"

#include "core/providers/cloud/nodematching.h"

namespace headroom {

bool Inventory::isAliveInYarn(const QString& id, const QString& yarnId) const
{
    std::vector<Node> members;
    members.reserve(static_cast<std::size_t>(aliveButUnlisted.size()));
    for (const QString& member : aliveButUnlisted) {
        members.push_back({.id = member, .yarnId = member});
    }
    const std::vector<Node> missing{{.id = id, .yarnId = yarnId}};
    const NodeMatch match = matchNodes(missing, members, {}).front();
    return match.member != nullptr || match.isAmbiguous;
}

} // namespace headroom
