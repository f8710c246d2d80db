#include "app/commandline.h"
#include "core/formats/scratch.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

#include <csignal>
#include <sstream>

using namespace headroom;

namespace tunecommand_suite {

class TestTuneCommand : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_out;
    QString m_err;

    int run(const QString& commandLine)
    {
        std::ostringstream out;
        std::ostringstream err;
        std::istringstream in;
        Console console(in, out, err, [] { return Instant(); });
        const ExitStatus status = runCommandLine((commandLine + u" --cluster c --workload w"_s).split(u' '), console);
        m_out = QString::fromStdString(out.str());
        m_err = QString::fromStdString(err.str());
        return static_cast<int>(status);
    }

    [[nodiscard]] QJsonValue printed() const { return QJsonDocument::fromJson(m_out.toUtf8()).object(); }

private slots:
    void initTestCase()
    {
        m_scratch.write("c", R"({"format": 1, "time": "2027-01-04T00:00:00Z", "boot_s": 120, "nodes": [], "node_types":
            [{"name": "a", "vcores": 8, "memory_gb": 16, "price": {"on_demand": 1}}]})");
        m_scratch.write("p", R"({"format": 1, "kind": "managed", "max": 9, "max_core": 0})");
        QByteArray jobs = "job,submit_s,duration_s,containers,vcores,memory_mb\n";
        for (int job = 0; job < 24; ++job) {
            jobs += 'j' + QByteArray::number(job) + ',' + QByteArray::number(job * 1800) + ",600,3,8,1024\n";
        }
        m_scratch.write("w", jobs);
        QVERIFY(QDir::setCurrent(m_scratch.path(".")));
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void writesACheaperPolicy()
    {
        QCOMPARE(run(u"tune p --max-p95-wait 300 --candidates 20 --out t"_s), 0);
        VERIFY_CONTAINS(m_out, u"which the search did not see");
        VERIFY_CONTAINS(m_out, u"tracking.shrink_after_s");
        QCOMPARE(run(u"tune p --max-p95-wait 300 --candidates 20 --out t --json"_s), 0);
        QVERIFY(!printed()[u"frontier"].toArray().isEmpty());
        QCOMPARE(printed()[u"chosen"][u"policy"].toObject(), QJsonDocument::fromJson(contentOf(u"t"_s)).object());

        QCOMPARE(run(u"simulate p --json"_s), 0);
        const double before = printed()[u"cost"].toDouble();
        QCOMPARE(run(u"simulate t --json"_s), 0);
        QVERIFY(printed()[u"cost"].toDouble() < before && printed()[u"p95_wait_s"].toDouble() <= 300);
    }

    void writesNothingIfItFails()
    {
        m_scratch.write("small", R"({"format": 1, "kind": "managed", "max": 1, "max_core": 0})");
        QCOMPARE(run(u"tune small --max-p95-wait 300 --candidates 5 --out none --json"_s), 1);
        QCOMPARE(printed()[u"binds"][u"code"].toString(), u"maximum");
        VERIFY_CONTAINS(m_err, u"The maximum binds");
        QCOMPARE(run(u"tune p --max-p95-wait 300 --out absent/none"_s), 1);
        QCOMPARE(run(u"tune p --max-p95-wait soon --out none"_s), 2);

        // It fires first in the command's event loop, when the handler is in place.
        QTimer::singleShot(0, [] { std::raise(SIGINT); });
        QCOMPARE(run(u"tune p --max-p95-wait 300 --out none"_s), 1);
        VERIFY_CONTAINS(m_err, u"cancelled");
        QVERIFY(!QFile::exists(u"none"_s));
    }
};

HEADROOM_SUITE(TestTuneCommand)

} // namespace tunecommand_suite

#include "tst_tunecommand.moc"
