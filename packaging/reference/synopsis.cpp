#include "packaging/reference/synopsis.h"

#include "app/command.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <iostream>

namespace headroom {
namespace {

Parameter parameterOf(const CLI::Option* option)
{
    return {.names = QString::fromStdString(option->get_name(false, true)).split(u','),
            .placeholder
            = option->get_items_expected_max() > 0 ? QString::fromStdString(option->get_type_name()) : QString(),
            .help = QString::fromStdString(option->get_description()),
            .isRequired = option->get_required(),
            .repeats
            = option->get_expected_max() > 1 || option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll};
}

Synopsis synopsisOf(const CLI::App* command)
{
    Synopsis synopsis{.name = QString::fromStdString(command->get_name()),
                      .summary = QString::fromStdString(command->get_description()),
                      .example = QString::fromStdString(command->get_footer()).section(u'\n', 1).trimmed()};
    std::ranges::transform(command->get_options(), std::back_inserter(synopsis.parameters), parameterOf);
    std::ranges::transform(command->get_subcommands({}), std::back_inserter(synopsis.commands), synopsisOf);
    return synopsis;
}

/// In English, whatever the language and the settings of whoever builds.
QString helpOf(const QString& program)
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
    environment.insert(u"LC_ALL"_s, u"C.UTF-8"_s);
    environment.remove(u"LANGUAGE"_s);
    for (const QString& name : {u"XDG_CONFIG_HOME"_s, u"XDG_DATA_HOME"_s, u"XDG_RUNTIME_DIR"_s}) {
        environment.insert(name, home.path());
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, {u"--help"_s});
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

Parameter::Takes Parameter::takes() const
{
    if (placeholder.contains(u'|')) {
        return Takes::Choice;
    }
    if (!isOption() || placeholder == u"FILE") {
        return Takes::File;
    }
    if (placeholder == u"DIR") {
        return Takes::Folder;
    }
    return placeholder.isEmpty() ? Takes::Nothing : Takes::Text;
}

Synopsis commandLineSynopsis()
{
    Console console(std::cin, std::cout, std::cerr, [] { return Instant(); });
    CLI::App program("", "headroomctl");
    program.set_version_flag("--version", "");
    for (AddCommand* addCommand : allCommands()) {
        addCommand(program, console);
    }
    return synopsisOf(&program);
}

Synopsis windowSynopsis(const QString& program)
{
    // "  -x, --name <value>  Help", where the help may go on in lines that are indented further.
    static const QRegularExpression entry(uR"(^  ([^\s,]+(?:, [^\s,]+)*)(?: <(.+?)>)? +(.+(?:\n   .+)*))"_s,
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression value(u"<(\\w+)>"_s);
    const QString help = helpOf(program);
    Synopsis synopsis{.name = u"headroom"_s};
    for (const QRegularExpressionMatch& match : entry.globalMatch(help)) {
        Parameter parameter{.names = match.captured(1).split(u", "_s),
                            .placeholder = match.captured(2),
                            .help = match.captured(3).simplified()};
        if (parameter.takes() != Parameter::Takes::Choice) {
            parameter.placeholder = parameter.placeholder.toUpper();
            parameter.help.replace(value, parameter.placeholder);
        }
        parameter.repeats = !parameter.isOption() && help.section(u'\n', 0, 0).contains(u"..."_s);
        synopsis.parameters.push_back(std::move(parameter));
    }
    return synopsis;
}

} // namespace headroom
