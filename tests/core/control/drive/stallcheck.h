#pragma once

#include "core/control/drive/drivetrial.h"

namespace headroom::test {

/// Works out from the cloud's own account what has stalled, and checks that the driver has said so.
class StallCheck {
public:
    /// A sentence for each stall that has lasted too long unreported, and for each report that lacks its alert.
    [[nodiscard]] QStringList afterTurn(const DriveTrial& trial, const DriveTurn& turn);

private:
    struct Trouble {
        QString subject;
        Duration patience;
        QStringList codes; ///< Any of these reports it. With none, any stall does.
        Duration grace = 3min; ///< A stall ends when the driver can act again, which takes this long to show.
    };

    [[nodiscard]] static std::vector<Trouble> troublesOf(const DriveTrial& trial, const DriveTurn& turn);
    [[nodiscard]] QStringList unalerted(const DriveTurn& turn);
    [[nodiscard]] bool hasMissedFailedPurchase(const DriveTrial& trial, const DriveTurn& turn);

    std::map<QString, Instant> m_due; ///< When each subject must have been reported.
    QSet<QString> m_alerted; ///< The codes of the stalls that last, and have had their alert.
    Instant m_lastTurn;
    int m_failedPurchases = 0;
    std::optional<Instant> m_unreportedFailureAt;
};

} // namespace headroom::test
