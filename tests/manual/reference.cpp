#include "manual/reference.h"

#include "support/places.h"

#include <QProcess>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace headroom::test {
namespace {

const QString optionPattern = uR"((?<![\w-])(--[a-z][a-z0-9-]*))"_s;

QStringList capturesIn(const QString& text, const QString& pattern)
{
    QStringList captures;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        captures << match.captured(1);
    }
    return captures;
}

QString helpOf(const QString& program, const QStringList& command = {})
{
    QProcess process;
    process.start(program, command + QStringList(u"--help"_s));
    if (!process.waitForFinished(60'000) || process.exitCode() != 0) {
        qFatal("%s gives no help", qPrintable(program));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

Reference::Reference()
{
    const QString program = test::headroomctlPath();
    const QString listedOption = uR"(^  (?:-h,)?(--[a-z0-9-]+))"_s;
    const QString help = helpOf(program);
    m_options[QString()] = capturesIn(help, listedOption);
    for (const QString& command : capturesIn(help, u"^  ([a-z-]+)  "_s)) {
        if (!command.startsWith(u'-')) {
            m_options[command] = capturesIn(helpOf(program, {command}), listedOption);
        }
    }
    m_devCommands = capturesIn(helpOf(test::sourcePath(u"dev"_s)), u"^  ([a-z]+) "_s);
    if (m_options.size() < 2 || m_devCommands.isEmpty()) {
        qFatal("The help lists no commands");
    }
}

QString Reference::unknownIn(const QString& code) const
{
    for (const QString& command : capturesIn(code, uR"(\./dev ([a-z]+))"_s)) {
        if (command != u"help" && !m_devCommands.contains(command)) {
            return u"There is no ./dev "_s + command;
        }
    }
    if (!code.startsWith(u"headroomctl ")) {
        return {};
    }
    const QString command = capturesIn(code, u"^headroomctl ([a-z]+)"_s).value(0);
    if (!m_options.contains(command)) {
        return u"There is no command "_s + command;
    }
    for (const QString& option : capturesIn(code, optionPattern)) {
        if (!m_options[command].contains(option)) {
            return u"%1 has no option %2"_s.arg(command, option);
        }
    }
    return {};
}

QStringList Reference::unknownIn(const ManualPage& page) const
{
    QStringList problems;
    const auto look = [&](qsizetype line, const QString& code) {
        if (const QString cause = unknownIn(code.simplified()); !cause.isEmpty()) {
            problems << page.problem(line, cause);
        }
    };
    static const QRegularExpression inlineCode(u"`([^`]+)`"_s);
    for (const QRegularExpressionMatch& match : inlineCode.globalMatch(page.prose)) {
        look(page.lineAt(match.capturedStart()), match.captured(1));
    }
    // An indented line goes on from the one before.
    static const QRegularExpression nextCommand(uR"(\n(?! ))"_s);
    for (const FencedBlock& block : page.blocks) {
        if (block.language == u"usage" || block.language == u"sh") {
            for (const QString& code : block.lines.join(u'\n').split(nextCommand)) {
                look(block.firstLine, code);
            }
        }
    }
    return problems;
}

QStringList Reference::missingFromCommands(const ManualPage& page) const
{
    QStringList lines = page.prose.split(u'\n');
    for (const FencedBlock& block : page.blocks) {
        std::ranges::copy(block.lines, lines.begin() + block.firstLine - 1);
    }
    const QStringList sections = lines.join(u'\n').split(u"\n## "_s);
    QStringList missing;
    for (const auto& [command, options] : m_options.asKeyValueRange()) {
        const QRegularExpression inHeading(uR"(\A.*\b%1\b)"_s.arg(command));
        const QString section = command.isEmpty() ? QString() : sections.mid(1).filter(inHeading).value(0);
        if (section.isEmpty() && !command.isEmpty()) {
            missing << u"No heading names "_s + command;
            continue;
        }
        const QStringList described = capturesIn(sections.front() + u'\n' + section, optionPattern);
        for (const QString& option : options) {
            if (!described.contains(option)) {
                missing << u"Not described: headroomctl %1 %2"_s.arg(command, option);
            }
        }
    }
    return missing;
}

QStringList Reference::missingFromContributing(const ManualPage& page) const
{
    QStringList missing;
    for (const QString& command : m_devCommands) {
        if (!page.prose.contains(u"`./dev "_s + command)) {
            missing << u"Not described: ./dev "_s + command;
        }
    }
    return missing;
}

} // namespace headroom::test
