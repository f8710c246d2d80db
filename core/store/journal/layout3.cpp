#include "core/store/journal/layout3.h"

#include "core/store/journal/namedjson.h"

namespace headroom::storage::version3 {
namespace {

/// So that a migrated value is spelt as a new one is.
template<typename T>
QJsonValue asWrittenToday(const T& value)
{
    return parsedObject(R"({"value":)" + toNamedJson(value) + '}').value(u"value");
}

} // namespace

QJsonValue flag(ByteReader& reader)
{
    return reader.takeSigned() != 0;
}

QJsonValue integer(ByteReader& reader)
{
    return qint64{reader.takeSigned()};
}

QJsonValue real(ByteReader& reader)
{
    return asWrittenToday(reader.takeDouble());
}

QJsonValue text(ByteReader& reader)
{
    return QString::fromUtf8(reader.takeBytes());
}

QJsonValue bytes(ByteReader& reader)
{
    return asWrittenToday(reader.takeBytes().toByteArray());
}

QJsonValue instant(ByteReader& reader)
{
    return asWrittenToday(Instant(Duration(reader.takeSigned())));
}

Layout enumeration(std::vector<const char*> names)
{
    return [names = std::move(names)](ByteReader& reader) -> QJsonValue {
        const auto index = static_cast<std::size_t>(reader.takeSigned());
        requireFit(index < names.size());
        return QLatin1StringView(names[index]);
    };
}

Layout maybe(Layout held)
{
    return [held = std::move(held)](ByteReader& reader) {
        const bool isPresent = reader.takeSigned() != 0;
        return isPresent ? held(reader) : QJsonValue();
    };
}

Layout listOf(Layout element)
{
    return [element = std::move(element)](ByteReader& reader) -> QJsonValue {
        QJsonArray elements;
        for (std::size_t left = reader.takeCount(); left > 0; --left) {
            elements.append(element(reader));
        }
        return elements;
    };
}

Layout oneOf(NamedLayouts alternatives)
{
    return [alternatives = std::move(alternatives)](ByteReader& reader) -> QJsonValue {
        const std::uint64_t index = reader.takeUnsigned();
        requireFit(index < alternatives.size());
        const auto& [name, layout] = alternatives[index];
        return QJsonObject{{QLatin1StringView(name), layout(reader)}};
    };
}

Layout record(NamedLayouts fields)
{
    return [fields = std::move(fields)](ByteReader& reader) -> QJsonValue {
        const std::size_t count = reader.takeCount();
        requireFit(count <= fields.size());
        QJsonObject object;
        for (const auto& [name, layout] : std::span(fields).first(count)) {
            object.insert(QLatin1StringView(name), layout(reader));
        }
        return object;
    };
}

Layout converted(Layout layout, void (*convert)(QJsonObject&))
{
    return [layout = std::move(layout), convert](ByteReader& reader) -> QJsonValue {
        QJsonObject object = layout(reader).toObject();
        convert(object);
        return object;
    };
}

} // namespace headroom::storage::version3
