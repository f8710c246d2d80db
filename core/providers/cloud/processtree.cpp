#include "core/providers/cloud/processtree.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QMultiHash>
#include <QProcess>
#include <QThread>

#include <sys/prctl.h>

#include <csignal>

namespace headroom {
namespace {

constexpr std::chrono::milliseconds killPatience{2000};

/// By parent, the processes that have not ended.
QMultiHash<pid_t, pid_t> liveChildren()
{
    QMultiHash<pid_t, pid_t> children;
    const QDir processes(QStringLiteral("/proc"));
    for (const QString& name : processes.entryList({QStringLiteral("[1-9]*")}, QDir::Dirs)) {
        QFile file(processes.filePath(name + QStringLiteral("/stat")));
        if (!file.open(QIODevice::ReadOnly)) {
            continue;
        }
        // "ID (NAME) STATE PARENT ...", where the name may hold any character.
        const QByteArray line = file.readAll();
        const QList<QByteArray> fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        const bool hasEnded = fields.size() < 2 || fields.front() == "Z" || fields.front() == "X";
        if (!hasEnded) {
            children.insert(fields[1].toInt(), name.toInt());
        }
    }
    return children;
}

/// Parents come first, so that no script outlives the step that it waits for and goes on to its next.
QList<pid_t> descendantsOf(pid_t root)
{
    QMultiHash<pid_t, pid_t> children = liveChildren();
    QList<pid_t> family{root};
    for (qsizetype next = 0; next < family.size(); ++next) {
        const pid_t parent = family[next];
        family << children.values(parent);
        children.remove(parent);
    }
    return family.mid(1);
}

} // namespace

void keepDescendantsOf(QProcess& process)
{
    process.setChildProcessModifier([] { prctl(PR_SET_CHILD_SUBREAPER, 1); });
}

bool endWithDescendants(QProcess& process)
{
    const auto root = static_cast<pid_t>(process.processId());
    if (root <= 0) {
        return true;
    }
    // Stopped, it starts nothing more, and still inherits whatever a dying descendant has just started.
    kill(root, SIGSTOP);
    const QDeadlineTimer patience(killPatience);
    QList<pid_t> left;
    do {
        left = descendantsOf(root);
        for (const pid_t descendant : std::as_const(left)) {
            kill(descendant, SIGKILL);
        }
        QThread::msleep(5);
    } while (!left.isEmpty() && !patience.hasExpired());
    left = descendantsOf(root);
    process.kill();
    const bool hasEnded = process.waitForFinished(static_cast<int>(killPatience.count()));
    return hasEnded && left.isEmpty();
}

} // namespace headroom
