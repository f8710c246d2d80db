#pragma once

#include <QByteArray>

// Each takes any bytes, and aborts if a property of its parsers fails.

namespace headroom::fuzz {

void policy(const QByteArray& bytes);
/// Cluster files, the listings of `command`, and connections.
void cluster(const QByteArray& bytes);
/// Workloads of every format, metrics and prices, with their times and numbers.
void tables(const QByteArray& bytes);
void vendors(const QByteArray& bytes);
/// The store's blocks of samples.
void history(const QByteArray& bytes);
/// YARN's JSON, and AWS's XML and faults.
void replies(const QByteArray& bytes);

inline void require(bool holds, const char* property)
{
    if (!holds) {
        qFatal("It is not so that %s.", property);
    }
}

} // namespace headroom::fuzz
