#pragma once

#include "core/providers/http/httpclient.h"

class QNetworkReply;

namespace headroom {

/// What went wrong with a finished request, and what to do about it. Absent if nothing did.
[[nodiscard]] std::optional<HttpError> failureOf(const QNetworkReply& reply, const QString& tlsProblem);

[[nodiscard]] bool asksForTicket(const QNetworkReply& reply);

} // namespace headroom
