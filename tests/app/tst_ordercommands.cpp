#include "support/drivenshell.h"
#include "support/places.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QTest>

#include <list>

using namespace headroom;
using namespace headroom::test;

namespace ordercommands_suite {

/// What the real program says and sends when a purchase or a release goes wrong.
class TestOrderCommands : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::optional<ShellCluster> m_cluster;
    std::list<QProcess> m_processes;
    QByteArray m_output;

    QProcess& start(const QString& command)
    {
        QProcess& process = m_processes.emplace_back();
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(headroomctlPath(), command.split(u' ') << u"--connection"_s << m_cluster->path("c.json")
                                                             << u"--data-dir"_s << m_cluster->path("data"));
        process.closeWriteChannel();
        return process;
    }

    /// Gives the exit status, or -1 if it was killed or has not ended.
    int run(const QString& command)
    {
        QProcess& process = start(command);
        const bool hasEnded = process.waitForFinished(patience);
        m_output = process.readAll();
        return hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    bool prints(QProcess& process, const QByteArray& part)
    {
        m_output.clear();
        return QTest::qWaitFor([&] { return m_output.append(process.readAll()).contains(part); }, patience);
    }

    QJsonValue firstOperation()
    {
        run(u"journal --json"_s);
        return QJsonDocument::fromJson(m_output)[u"operations"][0];
    }

    /// These lines run before the cluster's own script, which they know as `./real`.
    void wrapScript(const QByteArray& lines)
    {
        QVERIFY(QFile::rename(m_cluster->path("script"), m_cluster->path("real")));
        m_cluster->write("script", "#!/bin/sh\n" + lines + "\nexec ./real \"$@\"\n");
        QVERIFY(QFile::setPermissions(m_cluster->path("script"), QFile::ReadOwner | QFile::ExeOwner));
    }

private slots:
    void init() { m_cluster.emplace(); }
    void cleanup()
    {
        for (QProcess& process : m_processes) {
            process.kill();
            process.waitForFinished();
        }
        m_processes.clear();
    }

    void stopDoesNotTerminateANamesake()
    {
        m_cluster->write("die-after-terminate");
        QCOMPARE(run(u"release --node d1 --without-draining --yes"_s), -1);
        m_cluster->addNode("d1", "on_demand", 7);
        QCOMPARE(run(u"stop"_s), 0);
        QCOMPARE(m_cluster->log().filter(u"terminate"_s).size(), 1);
        QVERIFY(m_cluster->nodes().contains(u"d1"));
    }

    void aPartialPurchaseKeepsItsError()
    {
        wrapScript(
            R"([ "$1" != add ] || { echo '{"count":1}' | ./real add; echo "No more spare hosts." >&2; exit 1; })");
        QProcess& add = start(u"add --count 5 --yes"_s);
        QVERIFY2(prints(add, "new-5: added"), m_output);
        QVERIFY2(m_output.contains("4 in doubt") && m_output.contains("No more spare hosts."), m_output);
        QCOMPARE(run(u"journal"_s), 0);
        QVERIFY2(m_output.contains("No more spare hosts."), m_output);
        QCOMPARE(firstOperation()[u"in_doubt"].toInt(), 4);
    }

    void aPurchaseOfNothingFailsAtOnce()
    {
        wrapScript(R"([ "$1" != add ] || { echo '{"bought": 0, "reason": "sold out"}'; exit; })");
        QCOMPARE(run(u"add --count 2 --yes"_s), 1);
        QVERIFY2(m_output.contains("2 not bought") && m_output.contains("sold out"), m_output);
        QVERIFY(firstOperation()[u"last_error"].toString().contains(u"sold out"));
    }

    void anInterruptedAdditionDoesNotSwallowALaterOne()
    {
        m_cluster->write("die-after-add");
        QCOMPARE(run(u"add --count 2 --yes"_s), -1);
        QCOMPARE(run(u"release --node d1 --yes"_s), 0);
        m_cluster->addNode("d2", "spot");
        QCOMPARE(run(u"add --count 2 --yes"_s), 0);
        QCOMPARE(m_cluster->nodes().count(u"new"), 4);
    }

    void anOrderSaysWhoHoldsTheLockAndGoesOnOnceItIsFree()
    {
        wrapScript(R"([ "$1" != drain ] || [ -e log ] || { ./real drain; kill -STOP $PPID; exit; })");
        QProcess& release = start(u"release --node d1 --yes"_s);
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->log().size(), 1, patience);
        const QByteArray remedy = "kill -CONT " + QByteArray::number(release.processId());

        QProcess& add = start(u"add --count 1 --yes"_s);
        QVERIFY2(prints(add, remedy), m_output);
        release.kill();
        QVERIFY2(prints(add, "1 of 1 node added"), m_output);
    }

    void anAdditionPastTheDriversMaximumSaysSo()
    {
        m_cluster->write("p.json", floorPolicy(3));
        start(u"drive "_s + m_cluster->path("p.json"));
        const auto isWarned = [this] {
            run(u"add --count 18 --dry-run"_s);
            return m_output.contains("room for 17 nodes");
        };
        QVERIFY2(QTest::qWaitFor(isWarned, patience), m_output);
        QCOMPARE(run(u"add --count 17 --dry-run"_s), 0);
        QVERIFY2(!m_output.contains("maximum"), m_output);
    }

    void aReleaseSaysHowMuchWorkIsWaiting()
    {
        wrapScript(R"([ "$1" != list ] || { ./real list |
            sed 's/"pending_tasks": \[/&{"count": 12, "vcores": 1, "memory_mb": 1024}/'; exit; })");
        QVERIFY2(run(u"release spot --dry-run"_s) == 0, m_output);
        QVERIFY2(m_output.contains("Tasks waiting for room now: 12."), m_output);
    }

    void theJournalNamesTheRealAccount()
    {
        QProcess account;
        account.start(u"id"_s, {u"-un"_s});
        QVERIFY(account.waitForFinished());
        qputenv("USER", "someone-else");
        QCOMPARE(run(u"add --count 1 --yes"_s), 0);
        QCOMPARE(firstOperation()[u"who"].toString().section(u'@', 0, 0),
                 QString::fromUtf8(account.readAll().trimmed()));
    }
};

HEADROOM_SUITE(TestOrderCommands)

} // namespace ordercommands_suite

#include "tst_ordercommands.moc"
