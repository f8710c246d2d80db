#include "core/providers/http/httpfailure.h"

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace headroom {
namespace {

using enum HttpError::Kind;

class HttpDiagnosis {
    Q_DECLARE_TR_FUNCTIONS(HttpClient)

public:
    explicit HttpDiagnosis(const QNetworkReply& reply)
        : m_reply(reply)
        , m_address(shownAddress(reply.url()))
    {
    }

    /// The body is never quoted: error pages repeat the request's headers.
    [[nodiscard]] HttpError refusal(int status) const
    {
        if (status < 400) {
            const QUrl location(QString::fromUtf8(m_reply.rawHeader("Location")));
            const QUrl target = location.isEmpty() ? QUrl() : m_reply.url().resolved(location);
            return {Redirected,
                    target.isEmpty() ? tr("%1 redirects without saying where to.").arg(m_address)
                                     : tr("%1 redirects to %2.").arg(m_address, shownAddress(target)),
                    tr("Headroom goes only to addresses that the connection lists. Use the server's own address."),
                    target};
        }
        if (status == 401) {
            return unauthorized();
        }
        if (status == 403) {
            return {Forbidden, tr("%1 denies access (HTTP 403).").arg(m_address),
                    tr("Connect as a user who is allowed to read it.")};
        }
        if (status == 404) {
            return {NotFound, tr("%1 does not exist (HTTP 404).").arg(m_address),
                    tr("Check the address's port and path.")};
        }
        return {Server, tr("%1 failed with HTTP %2.").arg(m_address, QString::number(status)),
                tr("Look in the log of that server, and of any gateway in front of it.")};
    }

    [[nodiscard]] HttpError unauthorized() const
    {
        const QByteArray challenge = m_reply.rawHeader("WWW-Authenticate").toLower();
        const QByteArray sent = m_reply.request().rawHeader("Authorization");
        if (sent.startsWith("Negotiate")) {
            return {Unauthorized, tr("%1 refuses the Kerberos ticket (HTTP 401).").arg(m_address),
                    tr("Run kinit, and use the host name that is in the server's HTTP principal.")};
        }
        if (!sent.isEmpty() && (!asksForTicket(m_reply) || challenge.contains("basic"))) {
            return {Unauthorized, tr("%1 refuses the user name or password (HTTP 401).").arg(m_address),
                    tr("Correct them in the connection.")};
        }
        if (asksForTicket(m_reply)) {
            return {Unauthorized, tr("%1 asks for a Kerberos ticket (HTTP 401).").arg(m_address),
                    tr("Choose Kerberos authentication, and run kinit.")};
        }
        if (challenge.contains("basic")) {
            return {Unauthorized, tr("%1 asks for a password (HTTP 401).").arg(m_address),
                    tr("Choose Basic authentication, with an https address.")};
        }
        return {Unauthorized, tr("%1 does not allow anonymous access (HTTP 401).").arg(m_address),
                tr("Give the connection a user name.")};
    }

    [[nodiscard]] HttpError breakdown(const QString& tlsProblem) const
    {
        const QNetworkReply::NetworkError error = m_reply.error();
        const QNetworkProxy proxy = m_reply.manager()->proxy();
        // For a plain address, Qt reports the failure to reach an HTTP proxy as the server's own.
        const bool isProxyDown
            = proxy.type() == QNetworkProxy::HttpProxy
           && (error == QNetworkReply::ConnectionRefusedError || error == QNetworkReply::HostNotFoundError);
        switch (isProxyDown ? QNetworkReply::UnknownProxyError : error) {
        case QNetworkReply::ConnectionRefusedError:
            return {Unreachable, tr("%1 refused the connection.").arg(m_address),
                    tr("Check the port, and that the server is running.")};
        case QNetworkReply::HostNotFoundError:
            return {Unreachable, tr("The host of %1 was not found.").arg(m_address),
                    tr("Check its spelling, and any VPN that its name needs.")};
        case QNetworkReply::RemoteHostClosedError:
        case QNetworkReply::ContentReSendError:
            return {Unreachable, tr("%1 closed the connection before its reply was complete.").arg(m_address),
                    tr("The server may be restarting, or the address may need https.")};
        case QNetworkReply::SslHandshakeFailedError:
            if (tlsProblem.isEmpty()) {
                return {Tls, tr("No TLS connection could be made to %1.").arg(m_address),
                        tr("Check that this port speaks https.")};
            }
            return {Tls, tr("The certificate of %1 is not trusted: %2.").arg(m_address, tlsProblem),
                    tr("Give the connection the CA file that signed it, and use the host name that it is for.")};
        case QNetworkReply::ProxyConnectionRefusedError:
        case QNetworkReply::ProxyConnectionClosedError:
        case QNetworkReply::ProxyNotFoundError:
        case QNetworkReply::ProxyTimeoutError:
        case QNetworkReply::ProxyAuthenticationRequiredError:
        case QNetworkReply::UnknownProxyError:
            return {Proxy, tr("The proxy did not connect to %1: %2.").arg(m_address, m_reply.errorString()),
                    tr("Check the connection's proxy, or set it to none.")};
        default:
            // Qt's text can repeat the address with its query.
            return {Unreachable,
                    tr("%1 could not be read: %2.")
                        .arg(m_address, m_reply.errorString().replace(m_reply.url().toString(), m_address)),
                    tr("Check the address and the network.")};
        }
    }

private:
    const QNetworkReply& m_reply;
    QString m_address;
};

} // namespace

std::optional<HttpError> failureOf(const QNetworkReply& reply, const QString& tlsProblem)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= 300 && status != 407) {
        return HttpDiagnosis(reply).refusal(status);
    }
    if (reply.error() != QNetworkReply::NoError) {
        return HttpDiagnosis(reply).breakdown(tlsProblem);
    }
    return std::nullopt;
}

bool asksForTicket(const QNetworkReply& reply)
{
    return reply.error() == QNetworkReply::AuthenticationRequiredError
        && reply.rawHeader("WWW-Authenticate").toLower().contains("negotiate");
}

} // namespace headroom
