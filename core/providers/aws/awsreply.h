#pragma once

#include "core/providers/aws/awsclient.h"

namespace headroom::aws {

/// Absent unless it is well formed.
[[nodiscard]] std::optional<XmlElement> parseXml(const QByteArray& bytes);

/// What is wrong with a reply that is an error or cannot be read, whichever protocol it is in.
[[nodiscard]] ApiFault faultOf(const HttpReply& reply, Instant signedAt);

/// The account that an ARN names; empty if it is none.
[[nodiscard]] inline QString accountInArn(const QString& arn)
{
    return arn.section(u':', 4, 4);
}

} // namespace headroom::aws
