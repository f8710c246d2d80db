#pragma once

#include <QStringList>

// Whole processes, from before they are loaded until they have gone. Each function ends the benchmark if it fails.

namespace headroom::bench {

/// A program and its arguments.
using CommandWords = QStringList;

struct ProcessRun {
    double milliseconds; ///< Of processor time.
    QByteArray output;
};

[[nodiscard]] CommandWords headroomctl(const QStringList& arguments);
ProcessRun runProcess(const CommandWords& command);

/// Reports the time and memory of `larger`, which has ten times the input, against those of `usual`.
void reportGrowth(const QString& what, const CommandWords& usual, const CommandWords& larger);

/// Returns `path`.
QString writeFile(const QString& path, const QByteArray& text);

} // namespace headroom::bench
