#include "core/formats/numbertext.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace headroom {
namespace {

/// Whether one to three digits, not led by a zero, are followed by threes.
bool isGroupedBy(char separator, std::string_view digits)
{
    digits.remove_prefix(digits.starts_with('-') ? 1 : 0);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0') {
        return false;
    }
    for (std::size_t index = 0; index < digits.size(); ++index) {
        if ((digits.size() - index) % 4 == 0 ? digits[index] != separator : !isDigit(digits[index])) {
            return false;
        }
    }
    return true;
}

std::string inAscii(std::string_view written)
{
    using Swap = std::pair<std::string_view, std::string_view>;
    static constexpr std::array swaps{Swap("\u00A0", " "), Swap("\u202F", " "), Swap("\u2009", " "), Swap("’", "'"),
                                      Swap("−", "-")};
    std::string text(written);
    if (std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) > 127; })) {
        for (const auto& [from, to] : swaps) {
            for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
                text.replace(at, from.size(), to);
            }
        }
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text.erase(0, text.find_first_not_of(' '));
    return text.erase(0, text.starts_with('+') && isDigit(text[1]) ? 1 : 0);
}

std::optional<double> parseWithMark(char mark, std::string text)
{
    const std::size_t fraction = std::min(text.find(mark), text.size());
    for (const char separator : {otherMark(mark), ' ', '\''}) {
        if (isGroupedBy(separator, std::string_view(text).substr(0, fraction))) {
            const auto end = text.begin() + static_cast<std::ptrdiff_t>(fraction);
            text.erase(std::remove(text.begin(), end, separator), end);
            break;
        }
    }
    if (text.find(otherMark(mark)) != std::string::npos) {
        return std::nullopt;
    }
    std::ranges::replace(text, ',', '.');
    return parsePlainNumber(text);
}

/// For up to 15 digits with at most a point among them, which one division gives exactly; otherwise negative.
double parseShortNumber(std::string_view text)
{
    static constexpr std::array powersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                            1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    if (text.empty() || text.size() > powersOfTen.size() || !isDigit(text.front()) || !isDigit(text.back())) {
        return -1;
    }
    std::int64_t digits = 0;
    std::size_t decimals = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (isDigit(text[index])) {
            digits = digits * 10 + (text[index] - '0');
        } else if (text[index] == '.' && decimals == 0) {
            decimals = text.size() - index - 1;
        } else {
            return -1;
        }
    }
    return static_cast<double>(digits) / powersOfTen[decimals];
}

} // namespace

std::optional<double> parsePlainNumber(std::string_view text)
{
    if (const double quick = parseShortNumber(text); quick >= 0) {
        return quick;
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<WrittenNumber> parseWrittenNumber(std::string_view text)
{
    if (text.size() > 100) {
        return std::nullopt;
    }
    const std::string ascii = inAscii(text);
    const std::optional<double> withPoint = parseWithMark('.', ascii);
    const std::optional<double> withComma = parseWithMark(',', ascii);
    if (!withPoint && !withComma) {
        return std::nullopt;
    }
    if (withPoint == withComma) {
        return WrittenNumber{*withPoint};
    }
    if (withPoint && (!withComma || ascii.find('.') != std::string::npos)) {
        return WrittenNumber{*withPoint, '.', withComma};
    }
    return WrittenNumber{*withComma, ',', withPoint};
}

} // namespace headroom
