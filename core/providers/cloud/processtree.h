#pragma once

class QProcess;

// A program stays in Headroom's process group, so that it can ask for a password on the terminal and gets Ctrl+C. What
// it has started is therefore found by descent.

namespace headroom {

/// Call it before the start. While the program runs, it inherits each of its descendants whose parent has ended, so
/// that none can slip away by going into the background.
void keepDescendantsOf(QProcess& process);

/// Kills the program and all that descends from it, and waits for their end. False if some outlive that, as one that
/// runs as another user does.
bool endWithDescendants(QProcess& process);

} // namespace headroom
