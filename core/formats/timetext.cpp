#include "core/formats/timetext.h"

#include "core/formats/numbertext.h"
#include "core/formats/spelling.h"

#include <QLocale>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace headroom {
namespace {

constexpr std::size_t longestTime = 100;

std::optional<Instant> instantOf(QDate date, Duration sinceMidnight)
{
    static const QDate epoch(1970, 1, 1);
    return date.isValid() ? std::optional(Instant(epoch.daysTo(date) * 24h + sinceMidnight)) : std::nullopt;
}

/// The spelling of nearly every file, which the regular expressions would take ten times as long over.
std::optional<Instant> parsePlainIso(std::string_view text)
{
    static constexpr std::string_view shape = "0000-00-00T00:00:00Z";
    const auto fits = [](char c, char wanted) { return wanted == '0' ? isDigit(c) : c == wanted; };
    if (!std::ranges::equal(text, shape, fits)) {
        return std::nullopt;
    }
    const auto pair = [&](std::size_t at) { return (text[at] - '0') * 10 + (text[at + 1] - '0'); };
    const QTime time(pair(11), pair(14), pair(17));
    const QDate date(pair(0) * 100 + pair(2), pair(5), pair(8));
    return time.isValid() ? instantOf(date, Duration(time.msecsSinceStartOfDay())) : std::nullopt;
}

/// Smaller numbers are far likelier a spreadsheet's day count, or an offset, than a time before 1973.
std::optional<Instant> parseUnixTime(std::string_view text)
{
    double value = 0;
    // A spreadsheet's 1.79902E+09 has lost its last digits.
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, std::chars_format::fixed);
    const bool inSeconds = value >= 1e8 && value < 1e10;
    const bool inMilliseconds = value >= 1e12 && value < 1e13;
    if (error != std::errc() || end != text.end() || (!inSeconds && !inMilliseconds)) {
        return std::nullopt;
    }
    return Instant(Duration(std::llround(inSeconds ? value * 1000 : value)));
}

struct DateAndClock {
    QString date;
    Duration sinceMidnightUtc;
    bool hasZone;
};

std::optional<DateAndClock> splitClock(const QString& text)
{
    static const QRegularExpression pattern(
        uR"(\A(.{6,40}?)(?:T|,?\s+(?:at\s)?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?\s*(?:([AP])\.?M\.?)?)"
        uR"(\s*((?:Z|UTC|GMT)?(?:([+-])(\d\d?)(?::?(\d\d))?)?)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    int hour = number(2);
    if (const QString half = match.captured(6).toUpper(); !half.isEmpty()) {
        hour = hour > 12 ? -1 : hour % 12 + (half == u'P' ? 12 : 0);
    }
    const QTime time(hour, number(3), number(4), match.captured(5).leftJustified(3, u'0', true).toInt());
    if (!time.isValid() || number(9) > 14 || number(10) > 59) {
        return std::nullopt;
    }
    const Duration offset = (number(9) * 1h + number(10) * 1min) * (match.capturedView(8) == u'-' ? -1 : 1);
    return DateAndClock{match.captured(1), Duration(time.msecsSinceStartOfDay()) - offset, match.capturedLength(7) > 0};
}

/// With a Chinese or German clock, such as 下午1:05, 13时05分 or 13:05 Uhr, spelt as an English one.
QString withEnglishClock(QString text)
{
    static const QRegularExpression needless(uR"( ?(?:星期|周)[一二三四五六日天]| Uhr\z)"_s);
    static const QRegularExpression clock(
        uR"( ?([上下]午)? ?(?<![\d:+-])(\d\d?)[:时](\d\d)(?:[:分](\d\d))?[分秒]? ?([上下]午)?\z)"_s);
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80 && c != u'h'; })) {
        return text;
    }
    const QRegularExpressionMatch match = clock.match(text.remove(needless));
    if (!match.hasMatch()) {
        return text;
    }
    QString half = match.captured(1) + match.captured(5);
    half.replace(u"上午"_s, u"AM"_s).replace(u"下午"_s, u"PM"_s);
    return u"%1 %2:%3:%4%5"_s.arg(text.first(match.capturedStart()), match.captured(2), match.captured(3),
                                  match.captured(4).rightJustified(2, u'0'), half);
}

/// In English or German, whole or cut short.
int monthNamed(const QString& name)
{
    static const QLocale german(QLocale::German);
    for (int month = 1; month <= 12 && name.size() >= 3; ++month) {
        if (QLocale::c().monthName(month).startsWith(name, Qt::CaseInsensitive)
            || german.monthName(month).startsWith(name, Qt::CaseInsensitive)) {
            return month;
        }
    }
    return name.compare(u"Mrz", Qt::CaseInsensitive) == 0 ? 3 : 0; // As Windows has it.
}

/// The date if its day comes first, and if its month does.
std::pair<QDate, QDate> parseDate(const QString& text)
{
    static const QRegularExpression pattern(
        uR"(\A(?:(?:mo|tue|wed|thu|fr|sa|sun|di|mi|do|so)[a-z]*\.?,?\s+)?(\d{1,4}|[a-zä]+)(?:st|nd|rd|th)?)"
        uR"(([-/.\s年]+)(\d\d?|[a-zä]+)(?:st|nd|rd|th)?[-/.,\s月]+(\d{1,4})[.日]?\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    const QString first = match.captured(1);
    const QString second = match.captured(3);
    const int last = match.captured(4).toInt();
    const auto certain = [](QDate date) { return std::pair(date, date); };
    if (!match.hasMatch()) {
        return {};
    }
    if (first.size() == 4 && first.front().isDigit()) {
        return certain({first.toInt(), second.front().isDigit() ? second.toInt() : monthNamed(second), last});
    }
    if (match.capturedLength(4) % 2 != 0) {
        return {};
    }
    const int year = match.capturedLength(4) == 2 ? 2000 + last : last;
    if (first.front().isLetter()) {
        return certain({year, monthNamed(first), second.toInt()});
    }
    if (second.front().isLetter()) {
        return certain({year, monthNamed(second), first.toInt()});
    }
    // No country that writes dates with dots puts the month first.
    const QDate dayFirst(year, second.toInt(), first.toInt());
    return {dayFirst, match.capturedView(2).startsWith(u'.') ? dayFirst : QDate(year, first.toInt(), second.toInt())};
}

} // namespace

std::optional<Instant> parseInstant(const QString& text)
{
    const std::optional<DateAndClock> parts = splitClock(text);
    if (!parts || !parts->hasZone || parts->date.size() != 10) {
        return std::nullopt;
    }
    // An offset could move the time out of the years that ISO 8601 can write.
    const std::optional<Instant> instant
        = instantOf(QDate::fromString(parts->date, Qt::ISODate), parts->sinceMidnightUtc);
    const bool isWritable = instant >= instantOf({1, 1, 1}, 0h) && instant < instantOf({9999, 12, 31}, 24h);
    return isWritable ? instant : std::nullopt;
}

std::optional<Instant> whenClocksShow(Instant shown, const QTimeZone& zone)
{
    const QDateTime inUtc = toDateTime(shown, QTimeZone::utc());
    const QDateTime there(inUtc.date(), inUtc.time(), zone);
    return there.isValid() && there.time() == inUtc.time() ? std::optional(toInstant(there)) : std::optional<Instant>();
}

TimeReadings parseTableTime(std::string_view text)
{
    if (const std::optional<Instant> plain = text.ends_with('Z') ? parsePlainIso(text) : parseUnixTime(text)) {
        return {plain, plain};
    }
    if (text.size() > longestTime) {
        return {};
    }
    // Spreadsheets leave the clock out at midnight.
    const QString whole = withEnglishClock(textOf(text).simplified());
    const DateAndClock parts = splitClock(whole).value_or(DateAndClock{whole, 0h, false});
    const auto [dayFirst, monthFirst] = parseDate(parts.date);
    return {instantOf(dayFirst, parts.sinceMidnightUtc), instantOf(monthFirst, parts.sinceMidnightUtc), parts.hasZone};
}

} // namespace headroom
