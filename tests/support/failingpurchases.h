#pragma once

#include "support/shellcluster.h"

namespace headroom::test {

/// Makes the cluster's `add` exit with 1, without saying what it bought.
inline void failEveryPurchase(const ShellCluster& cluster)
{
    QFile::rename(cluster.path("script"), cluster.path("working-script"));
    cluster.write("script", R"sh(#!/bin/sh
[ "$1" = add ] || exec ./working-script "$@"
echo InsufficientInstanceCapacity >&2
exit 1
)sh");
    QFile::setPermissions(cluster.path("script"), QFile::ReadOwner | QFile::ExeOwner);
}

} // namespace headroom::test
