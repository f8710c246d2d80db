#include "packaging/reference/synopsis.h"

using namespace Qt::StringLiterals;

namespace headroom {
namespace {

QString roff(QString text)
{
    text.replace(u'\\', u"\\e"_s).replace(u'-', u"\\-"_s).replace(u'\'', u"\\(aq"_s);
    return text.startsWith(u'.') ? u"\\&"_s + text : text;
}

QString bold(const QString& text)
{
    return u"\\fB%1\\fR"_s.arg(roff(text));
}

QString valueInRoff(const Parameter& parameter)
{
    if (parameter.takes() == Parameter::Takes::Choice) {
        return bold(parameter.placeholder).replace(u'|', u"\\fR|\\:\\fB"_s);
    }
    return u"\\fI%1\\fR"_s.arg(
        roff(parameter.isOption() ? parameter.placeholder : parameter.names.constFirst().toUpper()));
}

QString termOf(const Parameter& parameter)
{
    if (!parameter.isOption()) {
        return valueInRoff(parameter) + (parameter.repeats ? u"..."_s : QString());
    }
    const QString names = bold(parameter.names.join(u", "));
    return parameter.placeholder.isEmpty() ? names : names + u' ' + valueInRoff(parameter);
}

QString sentence(const QString& text)
{
    return roff(text.endsWith(u'.') ? text : text + u'.');
}

QString entryOf(const Parameter& parameter)
{
    return u".TP\n%1\n%2\n"_s.arg(termOf(parameter), sentence(parameter.help));
}

QString subsectionOf(const Synopsis& command, const QString& program)
{
    QStringList usage{bold(program + u' ' + command.name)};
    QString entries;
    for (const Parameter& parameter : command.parameters) {
        if (parameter.isRequired) {
            usage << termOf(parameter);
        } else if (!parameter.isOption()) {
            usage << u'[' + termOf(parameter) + u']';
        }
        if (!parameter.names.contains(u"--help")) {
            entries += entryOf(parameter);
        }
    }
    return u".SS %1\n%2 [\\fIOPTIONS\\fR]\n.PP\n%3\n%4.PP\nExample:\n.RS\n%5\n.RE\n"_s.arg(
        command.name, usage.join(u' '), sentence(command.summary), entries, roff(command.example));
}

} // namespace

QString manSection(const Synopsis& program)
{
    QString text = u".SH OPTIONS\n"_s;
    for (const Parameter& parameter : program.parameters) {
        text += entryOf(parameter);
    }
    if (!program.commands.empty()) {
        text += u".SH COMMANDS\n"_s;
    }
    for (const Synopsis& command : program.commands) {
        text += subsectionOf(command, program.name);
    }
    return text.trimmed();
}

} // namespace headroom
