#pragma once

#include "core/store/bytes.h"

#include <QJsonObject>

#include <functional>

// Version 3 kept its records as bytes, with fields and enumerators by position. These describe those bytes apart from
// the structs of today, and read them as the JSON of version 4.

namespace headroom::storage::version3 {

using Layout = std::function<QJsonValue(ByteReader&)>;
using NamedLayouts = std::vector<std::pair<const char*, Layout>>;

[[nodiscard]] QJsonValue flag(ByteReader& reader);
/// Also a duration.
[[nodiscard]] QJsonValue integer(ByteReader& reader);
[[nodiscard]] QJsonValue real(ByteReader& reader);
[[nodiscard]] QJsonValue text(ByteReader& reader);
[[nodiscard]] QJsonValue bytes(ByteReader& reader);
[[nodiscard]] QJsonValue instant(ByteReader& reader);

[[nodiscard]] Layout enumeration(std::vector<const char*> names);
[[nodiscard]] Layout maybe(Layout held);
[[nodiscard]] Layout listOf(Layout element);
[[nodiscard]] Layout oneOf(NamedLayouts alternatives);
[[nodiscard]] Layout record(NamedLayouts fields);
/// Reads a record, and then has `convert` change its fields into those of version 4.
[[nodiscard]] Layout converted(Layout layout, void (*convert)(QJsonObject&));

[[nodiscard]] Layout market();
[[nodiscard]] Layout offer();
[[nodiscard]] Layout drivenOrder();
[[nodiscard]] Layout operation();
[[nodiscard]] Layout operationNode();
[[nodiscard]] Layout step();
[[nodiscard]] Layout suspension();

[[nodiscard]] Layout driveControls();
[[nodiscard]] Layout driveStatus();
[[nodiscard]] Layout driveState();

} // namespace headroom::storage::version3
