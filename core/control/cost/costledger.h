#pragma once

#include "core/control/cost/costreading.h"
#include "core/control/latestjob.h"

namespace headroom {

class ClusterWatch;

/// A cluster's spend for the window, read and exported off its thread.
class CostLedger final : public QObject {
    Q_OBJECT

public:
    /// `demoBegan` is when a Demo cluster's generated load starts, and absent for a real cluster.
    CostLedger(const ClusterWatch& watch, std::optional<Instant> demoBegan);

    /// Only the latest request is answered.
    void read(const CostPeriod& period, std::function<void(CostResult)> answer);
    [[nodiscard]] bool isReading() const { return m_reading.isRunning(); }
    /// The answer is empty, or says what failed.
    void exportTo(const QString& path, CostReport report, std::function<void(QString)> answer);

    /// Keeps them in the connection; a Demo cluster, which has none, keeps them while it is open. Gives what failed.
    [[nodiscard]] QString setPrices(const OwnPrices& prices);

signals:
    void connectionSaved(const headroom::Connection& connection);

private:
    struct DemoPast;

    const ClusterWatch& m_watch;
    std::shared_ptr<DemoPast> m_demoPast;
    Connection m_demoConnection;
    LatestJob<CostResult> m_reading;
};

} // namespace headroom
