#include "benchmarks/process.h"

#include "benchmarks/timing.h"
#include "support/places.h"

#include <QCoreApplication>
#include <QTemporaryFile>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace headroom::bench {
namespace {

/// Through GNU time, since a child of this process would inherit its peak.
double peakMbOf(const CommandWords& command)
{
    QTemporaryFile kilobytes;
    kilobytes.open();
    runProcess(CommandWords{u"/usr/bin/time"_s, u"--format=%M"_s, u"--output"_s, kilobytes.fileName()} + command);
    return kilobytes.readAll().trimmed().toDouble() / 1024;
}

} // namespace

CommandWords headroomctl(const QStringList& arguments)
{
    return CommandWords{test::headroomctlPath()} + arguments;
}

// Not QProcess, which does not tell what a child used.
ProcessRun runProcess(const CommandWords& command)
{
    QByteArrayList words;
    std::ranges::transform(command, std::back_inserter(words), &QFile::encodeName);
    std::vector<char*> arguments;
    std::ranges::transform(words, std::back_inserter(arguments), [](QByteArray& word) { return word.data(); });
    arguments.push_back(nullptr);

    QTemporaryFile output;
    QTemporaryFile errors;
    output.open();
    errors.open();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output.handle(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.handle(), STDERR_FILENO);
    pid_t child = 0;
    int status = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        errors.seek(0);
        qFatal("%s failed. %s", qUtf8Printable(command.join(u' ')), errors.readAll().constData());
    }
    const auto millisecondsIn
        = [](timeval time) { return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3; };
    output.seek(0);
    return {millisecondsIn(usage.ru_utime) + millisecondsIn(usage.ru_stime), output.readAll()};
}

void reportGrowth(const QString& what, const CommandWords& usual, const CommandWords& larger)
{
    const double usualMb = peakMbOf(usual);
    const double largerMb = peakMbOf(larger);
    const auto [usualTime, largerTime] = mediansInTurns(
        3, [&] { return runProcess(usual).milliseconds; }, [&] { return runProcess(larger).milliseconds; });
    const auto both = [](double time, double memory) { return figure(time, "ms") + u", "_s + figure(memory, "MB"); };
    printRow({what, both(largerTime, largerMb), both(usualTime, usualMb),
              ratioText(largerTime / usualTime) + u", "_s + ratioText(largerMb / usualMb), u"At most 12"_s});
}

QString writeFile(const QString& path, const QByteArray& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush()) {
        qFatal("%s cannot be written: %s.", qUtf8Printable(path), qUtf8Printable(file.errorString()));
    }
    return path;
}

} // namespace headroom::bench
