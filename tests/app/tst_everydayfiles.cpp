#include "core/formats/scratch.h"
#include "core/store/store.h"
#include "support/places.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>

using namespace headroom;

namespace everydayfiles_suite {

/// The real program, on files and names as users have them.
class TestEverydayFiles : public QObject {
    Q_OBJECT

    /// Standard output, and then standard error.
    QString run(const QString& commandLine)
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path("."));
        process.start(test::headroomctlPath(), commandLine.split(u' '));
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError());
    }

    /// JSON with single quotes, and NAME for the rule, the pool and the node type.
    void writeFilesNamed(const QByteArray& name)
    {
        const auto write = [&](const char* file, QByteArray text) {
            m_scratch.write(file, text.replace('\'', '"').replace("NAME", name));
        };
        write("p", "{'format': 1, 'kind': 'rules', 'name': 'NAME', 'max_nodes': 9, 'host': {'specs': [{'type': "
                   "'NAME'}]}, 'rules': [{'name': 'NAME', 'scale_out': {'nodes': 2}, 'load': {'conditions': "
                   "[{'metric': 'PendingVCores#root', 'op': '>', 'threshold': 0}]}}]}");
        write("c", "{'format': 1, 'time': '2027-01-04T00:00:00Z', 'pools': [{'id': 'NAME'}], 'node_types': [{'name': "
                   "'NAME', 'vcores': 8, 'memory_gb': 16}], 'nodes': [{'id': 'n', 'type': 'NAME', 'role': 'core'}]}");
        write("w", "job,submit_s,duration_s,containers,vcores,memory_mb,queue\nj,0,3600,20,1,1,NAME\nk,0,1,1,1,1,\n");
        write("connection", "{'format': 1, 'name': 'demo', 'provider': 'demo'}");
        write("prices", "Type\tOn demand\r\nNAME\t1,50 €\r\n");
    }

    /// Two hours of one node, in the data folder `folder`.
    void record(const QString& folder, const QString& name)
    {
        const QDir home(m_scratch.path(".") + u'/' + folder + u"/clusters/demo"_s);
        QVERIFY(home.mkpath(u"."_s));
        const auto store = Store::open(home.filePath(u"history.sqlite"_s)).value();
        const Instant from = std::chrono::sys_days(2024y / 1 / 4);
        const Node node{.elastic = true, .id = name, .pool = name, .addedBy = name, .type = name};
        for (Instant time = from; time <= from + 2h; time += 5min) {
            QVERIFY(store->append({.received = time, .cluster = {.time = time, .nodes = {node}}}));
        }
    }

private slots:
    void aNameStaysText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("inHtml");
        QTest::addColumn<QString>("inCsv");
        QTest::addColumn<QString>("inTerraform");
        QTest::newRow("markup") << u"<b>x"_s << u"&lt;b&gt;x"_s << u"<b>x"_s << u"<b>x"_s;
        QTest::newRow("formula") << u"=1+1"_s << u"=1+1"_s << u"'=1+1"_s << u"=1+1"_s;
        QTest::newRow("query") << u"'; --"_s << u"'; --"_s << u"'; --"_s << u"'; --"_s;
        QTest::newRow("template") << u"${a}%1"_s << u"${a}%1"_s << u"${a}%1"_s << u"$${a}%1"_s;
    }

    void aNameStaysText()
    {
        QFETCH(QString, name);
        QFETCH(QString, inHtml);
        QFETCH(QString, inCsv);
        QFETCH(QString, inTerraform);
        writeFilesNamed(name.toUtf8());

        VERIFY_CONTAINS(run(u"simulate p --cluster c --workload w --actions"_s), u"  "_s + name + u"  "_s);
        VERIFY_CONTAINS(run(u"export p --for tencent-emr --terraform"_s), u"= \""_s + inTerraform + u'"');

        VERIFY_CONTAINS(run(u"compare p --cluster c --workload w --report r.html"_s), name);
        const QString html = QString::fromUtf8(contentOf(m_scratch.path("r.html")));
        VERIFY_CONTAINS(html, u"p · "_s + inHtml + u'<');
        VERIFY_CONTAINS(html, u"root."_s + inHtml);
        QVERIFY(!html.contains(u"<b>x"));

        const QString folder = QString::fromUtf8(QTest::currentDataTag());
        record(folder, name);
        const QString cost
            = u"cost --connection connection --to 2024-01-04 --days 1 --prices prices --data-dir "_s + folder;
        VERIFY_CONTAINS(run(cost), u"€3.00");
        QCOMPARE(run(cost + u" --csv cost.csv"_s), QString());
        QCOMPARE(QString::fromUtf8(contentOf(m_scratch.path("cost.csv"))).count(u",\""_s + inCsv + u"\","_s), 3);
    }

    void timesWithNoZoneAreNotTakenAsUtcInSilence()
    {
        writeFilesNamed("a");
        m_scratch.write("m", "\"Time\",\"PendingVCores root\"\r\n2027-01-04 08:01:00,1.2 K");
        const QString backtest = u"backtest p --cluster c --metrics m --until 2027-01-05T00:00:00Z --json"_s;
        VERIFY_CONTAINS(run(backtest), u"Warning: m: Its times give no zone");
        const QString inShanghai = run(backtest + u" --metrics-zone Asia/Shanghai"_s);
        VERIFY_CONTAINS(inShanghai, u"2027-01-04T00:05:00Z");
        QVERIFY(!inShanghai.contains(u"Its times give no zone"));
        VERIFY_CONTAINS(run(backtest + u" --metrics-zone CST8"_s), u"is not a time zone");
    }

private:
    Scratch m_scratch;
};

HEADROOM_SUITE(TestEverydayFiles)

} // namespace everydayfiles_suite

#include "tst_everydayfiles.moc"
