#include "core/providers/command/secretmask.h"

#include "core/domain/instant.h"

#include <QBitArray>
#include <QRegularExpression>

namespace headroom {
namespace {

/// A shorter secret is masked only as a word of its own, or it would take letters out of every other word.
constexpr qsizetype maskedWithinWordsFrom = 4;
/// A longer one is recognized by its beginning, since a message may quote no more of it.
constexpr qsizetype recognizedLength = 16;

QString withoutControls(QString text)
{
    static const QRegularExpression controls(uR"(\x1b\[[\d;]*m|[^\P{Cc}\t\r\n])"_s);
    return text.remove(controls);
}

bool isProtocolVerb(const QString& argument)
{
    static const QStringList verbs{u"list"_s, u"add"_s, u"drain"_s, u"cancel_drain"_s, u"terminate"_s};
    return verbs.contains(argument);
}

bool isOfTheSession(const QString& variable)
{
    static const QRegularExpression names(
        u"^(_|PATH|HOME|(OLD)?PWD|SHELL|SHLVL|USER|LOGNAME|HOSTNAME|TMPDIR|TZ|LANG(UAGE)?|(COLOR)?TERM|DISPLAY|"
        "LS_COLORS|(LC|XDG|QT)_\\w+|AWS_(DEFAULT_)?REGION|NO_PROXY|no_proxy)$"_s);
    return variable.contains(names);
}

/// As in DEBUG=1 or --force=true. To mask those would spoil every count and host name in a message.
bool isSwitch(const QString& label, const QString& value)
{
    static const QRegularExpression secretLabel(u"(?i)pass|pw|pin|token|secret|key|auth|cred|://"_s);
    static const QRegularExpression onOrOff(u"(?i)^(0|1|true|false|yes|no|on|off)$"_s);
    const bool isDigit = value.size() == 1 && value.front().isDigit();
    return value.contains(onOrOff) || (isDigit && !label.contains(secretLabel));
}

bool isWordAt(const QString& text, qsizetype start, qsizetype end)
{
    const bool continuesOne = start > 0 && text[start - 1].isLetterOrNumber();
    const bool isContinued = end < text.size() && text[end].isLetterOrNumber();
    return !continuesOne && !isContinued;
}

void markSecret(const QString& secret, const QString& text, QBitArray& hidden)
{
    const QString beginning = secret.left(recognizedLength);
    for (qsizetype start = text.indexOf(beginning); start >= 0; start = text.indexOf(beginning, start + 1)) {
        const auto difference = std::mismatch(secret.begin(), secret.end(), text.begin() + start, text.end());
        const qsizetype end = difference.second - text.begin();
        if (secret.size() >= maskedWithinWordsFrom || isWordAt(text, start, end)) {
            hidden.fill(true, start, end);
        }
    }
}

} // namespace

SecretMask::SecretMask(const QStringList& command, const QProcessEnvironment& environment)
{
    for (const QString& argument : command.mid(1)) {
        if (!isProtocolVerb(argument)) {
            addWithParts(withoutControls(argument));
        }
    }
    for (const QString& name : environment.keys()) {
        const QString value = environment.value(name);
        if (!isOfTheSession(name) && !isSwitch(name, value)) {
            addWithParts(withoutControls(value));
        }
    }
    m_secrets.removeAll(QString());
    m_secrets.removeDuplicates();
}

/// A script may take a value apart before it prints it.
void SecretMask::addWithParts(const QString& value)
{
    static const QList<QRegularExpression> parts{
        QRegularExpression(uR"(([^\r\n]+))"_s), // Each line of a key.
        QRegularExpression(uR"(=(.+))"_s), // --token=SECRET
        QRegularExpression(uR"(=["']?([^\s&,;"']+))"_s), // a=SECRET&b=SECRET
        QRegularExpression(uR"(^-\w(.+))"_s), // -pSECRET
        QRegularExpression(uR"(:([^\s:@/]+)(?:@|$))"_s), // user:SECRET@host
        QRegularExpression(uR"((?i)(?:pass|token|secret|key|bearer|basic)\w*["':\s]+([^\s"',}]+))"_s), // Bearer SECRET
    };
    m_secrets << value.trimmed() << value.simplified();
    for (const QRegularExpression& part : parts) {
        for (const QRegularExpressionMatch& match : part.globalMatch(value)) {
            const QString found = match.captured(1).trimmed();
            const QString label = value.left(match.capturedStart(1)).section(u' ', -1);
            if (!isSwitch(label, found)) {
                m_secrets << found;
            }
        }
    }
}

QString SecretMask::applyTo(const QString& printed) const
{
    const QString text = withoutControls(printed);
    QBitArray hidden(text.size());
    for (const QString& secret : m_secrets) {
        markSecret(secret, text, hidden);
    }
    QString shown;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (!hidden.testBit(index)) {
            shown += text[index];
        } else if (index == 0 || !hidden.testBit(index - 1)) {
            shown += u'…';
        }
    }
    return shown;
}

} // namespace headroom
