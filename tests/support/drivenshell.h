#pragma once

#include "support/shellcluster.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace headroom::test {

/// A policy that keeps a ShellCluster at `least` elastic nodes or more, and acts at the next full minute.
inline QByteArray floorPolicy(int least, const QByteArray& name = "web")
{
    return R"({"format": 1, "kind": "capacity", "name": ")" + name
         + R"(", "types": ["a"], "max_nodes": 20, "min_nodes": )" + QByteArray::number(least) + '}';
}

/// The codes of a driver's log in JSON.
inline QStringList codesIn(const QByteArray& log)
{
    QStringList codes;
    for (const QByteArray& line : log.trimmed().split('\n')) {
        codes << QJsonDocument::fromJson(line).object().value(u"code").toString();
    }
    return codes;
}

} // namespace headroom::test
