#pragma once

#include <QProcessEnvironment>
#include <QStringList>

namespace headroom {

/// Keeps what a command was given out of the messages that quote what it printed, since those reach logs, the journal
/// and webhooks. A secret cannot be told by its looks, so everything counts as one unless it is known to be harmless.
class SecretMask {
public:
    /// `command` is the program and its arguments.
    SecretMask(const QStringList& command, const QProcessEnvironment& environment);

    /// Without control characters, and with "…" for each argument or value of the environment.
    [[nodiscard]] QString applyTo(const QString& printed) const;

private:
    void addWithParts(const QString& value);

    QStringList m_secrets;
};

} // namespace headroom
