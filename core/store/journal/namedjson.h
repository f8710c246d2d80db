#pragma once

#include "core/domain/instant.h"
#include "core/domain/namedfields.h"

#include <QJsonArray>
#include <QJsonObject>

#include <utility>
#include <variant>

// Writes and reads as JSON the structs that have a list of fields; see core/domain/namedfields.h. The templates are
// slow to compile, so only records.cpp and the driver's drivestate.cpp use them. Reading throws a Failure.

namespace headroom::storage {

// Text is written directly, which keeps the fields in the order of their list and is cheap enough for every turn.
void writeJson(QByteArray& out, bool value);
void writeJson(QByteArray& out, std::int64_t value);
/// What JSON has no number for is "nan", "inf" or "-inf".
void writeJson(QByteArray& out, double value);
void writeJson(QByteArray& out, const QString& text);
/// As text if it is UTF-8, and otherwise as {"base64": …}.
void writeJson(QByteArray& out, const QByteArray& bytes);
/// In ISO 8601, or "never", or as milliseconds since 1970 if it is outside the calendar.
void writeJson(QByteArray& out, Instant time);
/// In milliseconds.
void writeJson(QByteArray& out, Duration duration);
void writeKey(QByteArray& out, const char* name);
/// Ends an array or an object, each of whose elements was followed by a comma.
void writeEnd(QByteArray& out, char bracket);

void readJson(const QJsonValue& json, bool& value);
void readJson(const QJsonValue& json, std::int64_t& value);
void readJson(const QJsonValue& json, double& value);
void readJson(const QJsonValue& json, QString& text);
void readJson(const QJsonValue& json, QByteArray& bytes);
void readJson(const QJsonValue& json, Instant& time);
void readJson(const QJsonValue& json, Duration& duration);
[[nodiscard]] QJsonObject parsedObject(const QByteArray& text);
[[nodiscard]] QJsonObject objectIn(const QJsonValue& json);
[[nodiscard]] QJsonArray arrayIn(const QJsonValue& json);
/// To pass over a field or a value that only a later version knows could change what an order means.
[[noreturn]] void failAsUnknown(const QString& name);
void requireFit(bool fits);

template<typename T>
void writeJson(QByteArray& out, const T& value)
{
    if constexpr (std::is_integral_v<T>) {
        writeJson(out, static_cast<std::int64_t>(value));
    } else if constexpr (std::is_enum_v<T>) {
        out.append('"').append(storedNameOf(value)).append('"');
    } else if constexpr (requires { value.has_value(); }) {
        if (value.has_value()) {
            writeJson(out, *value);
        } else {
            out.append("null");
        }
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        const auto writeHeld = [&]<typename Held>(const Held& held) {
            writeKey(out, storedNameOf(std::type_identity<Held>()));
            writeJson(out, held);
        };
        out.append('{');
        std::visit(writeHeld, value);
        out.append('}');
    } else if constexpr (std::ranges::range<T>) {
        out.append('[');
        for (const auto& element : value) {
            writeJson(out, element);
            out.append(',');
        }
        writeEnd(out, ']');
    } else {
        out.append('{');
        visitFields(value, [&](const char* name, const auto& field) {
            writeKey(out, name);
            writeJson(out, field);
            out.append(',');
        });
        writeEnd(out, '}');
    }
}

template<typename T>
void readJson(const QJsonValue& json, T& value);

template<typename Enum>
[[nodiscard]] Enum enumeratorIn(const QJsonValue& json)
{
    QString name;
    readJson(json, name);
    for (const Enum enumerator : enumeratorsOf(std::type_identity<Enum>())) {
        if (name == QLatin1StringView(storedNameOf(enumerator))) {
            return enumerator;
        }
    }
    failAsUnknown(name);
}

/// `object` has one key, which is the name of the type that is held.
template<std::size_t Index = 0, typename Variant>
void readAlternative(const QJsonObject& object, Variant& value)
{
    if constexpr (Index == std::variant_size_v<Variant>) {
        failAsUnknown(object.keys().join(u' '));
    } else {
        const QLatin1StringView name(storedNameOf(std::type_identity<std::variant_alternative_t<Index, Variant>>()));
        if (object.contains(name)) {
            readJson(object[name], value.template emplace<Index>());
        } else {
            readAlternative<Index + 1>(object, value);
        }
    }
}

template<typename T>
void readFields(const QJsonObject& object, T& value)
{
    qsizetype found = 0;
    visitFields(value, [&](const char* name, auto& field) {
        const QJsonValue json = object[QLatin1StringView(name)];
        if (!json.isUndefined()) {
            readJson(json, field);
            ++found;
        }
    });
    if (found < object.size()) {
        QStringList unknown = object.keys();
        visitFields(value, [&](const char* name, auto& /*field*/) { unknown.removeOne(QLatin1StringView(name)); });
        failAsUnknown(unknown.value(0));
    }
}

template<typename T>
void readJson(const QJsonValue& json, T& value)
{
    if constexpr (std::is_integral_v<T>) {
        std::int64_t number = 0;
        readJson(json, number);
        requireFit(std::in_range<T>(number));
        value = static_cast<T>(number);
    } else if constexpr (std::is_enum_v<T>) {
        value = enumeratorIn<T>(json);
    } else if constexpr (requires { value.has_value(); }) {
        value.reset();
        if (!json.isNull()) {
            value = typename T::value_type{}; // Clang cannot emplace a nested class that has defaults.
            readJson(json, *value);
        }
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        readAlternative(objectIn(json), value);
    } else if constexpr (std::ranges::range<T>) {
        const QJsonArray elements = arrayIn(json);
        value.clear();
        for (const QJsonValue element : elements) {
            readJson(element, value.emplace_back());
        }
    } else {
        readFields(objectIn(json), value);
    }
}

template<typename T>
[[nodiscard]] QByteArray toNamedJson(const T& value)
{
    QByteArray text;
    writeJson(text, value);
    return text;
}

/// Fields that the text lacks keep the values that they have.
template<typename T>
void fromNamedJson(const QByteArray& text, T& value)
{
    readFields(parsedObject(text), value);
}

} // namespace headroom::storage
