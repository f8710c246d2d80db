#include "core/control/cost/costledger.h"

#include "core/control/await.h"
#include "core/control/clusterfolder.h"
#include "core/control/clusterwatch.h"
#include "core/control/cost/demospend.h"
#include "core/formats/connectionfile.h"
#include "core/formats/costfile.h"

#include <QtConcurrentRun>

#include <mutex>

namespace headroom {

/// Simulated when it is first asked for, so that opening a Demo cluster does not wait for it.
struct CostLedger::DemoPast {
    PolicyKind kind = PolicyKind::Rules;
    Instant began;
    std::once_flag isSimulated;
    std::vector<SpendPeriod> steps;
};

CostLedger::CostLedger(const ClusterWatch& watch, std::optional<Instant> demoBegan)
    : m_watch(watch)
{
    if (demoBegan) {
        m_demoPast = std::make_shared<DemoPast>();
        m_demoPast->kind = watch.policyKind();
        m_demoPast->began = *demoBegan;
    }
}

void CostLedger::read(const CostPeriod& period, std::function<void(CostResult)> answer)
{
    const auto work = [path = m_watch.folder(), period, past = m_demoPast,
                       demo = m_demoConnection](const Progress& /*progress*/) -> std::optional<CostResult> {
        const ClusterFolder folder(path);
        if (past) {
            std::call_once(past->isSimulated, [&] { past->steps = demoSpend(past->kind, past->began); });
            return readCost(folder.storePath(), demo, period, past->steps);
        }
        const FileResult<Connection> connection = folder.connection();
        return connection ? readCost(folder.storePath(), *connection, period)
                          : CostResult(tl::unexpect, connection.error().text());
    };
    m_reading.start(work, std::move(answer));
}

void CostLedger::exportTo(const QString& path, CostReport report, std::function<void(QString)> answer)
{
    await(QtConcurrent::run([path, exported = std::move(report)] {
              const FileResult<void> written = writeCostFile(path, exported);
              return written ? QString() : written.error().text();
          }),
          this, std::move(answer));
}

QString CostLedger::setPrices(const OwnPrices& prices)
{
    const ClusterFolder folder(m_watch.folder());
    FileResult<Connection> connection = m_demoPast ? m_demoConnection : folder.connection();
    if (!connection) {
        return connection.error().text();
    }
    connection->currency = prices.currency;
    connection->prices = prices.byType;
    if (m_demoPast) {
        m_demoConnection = *connection;
        return {};
    }
    if (const std::vector<Finding> problems = problemsOf(*connection); hasError(problems)) {
        return FileError{folder.connectionPath(), problems}.text();
    }
    if (const FileResult<void> saved = folder.save(*connection); !saved) {
        return saved.error().text();
    }
    emit connectionSaved(*connection);
    return {};
}

} // namespace headroom
