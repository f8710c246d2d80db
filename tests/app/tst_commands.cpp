#include "app/commandline.h"
#include "app/texttable.h"
#include "core/formats/scratch.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

using namespace headroom;

namespace commands_suite {

namespace {

/// The files and expectations write JSON with single quotes, which need no escapes.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray policyWith(const QByteArray& metric, const QByteArray& type = "a")
{
    return json("{'format': 1, 'kind': 'rules', 'max_nodes': 9, 'time_zone': 'Europe/Berlin', 'host': {'selection': "
                "'spot_preferred', 'specs': [{'type': '"
                + type
                + "'}]}, 'rules': [{'name': 'grow', 'scale_out': "
                  "{'nodes': 2}, 'cooldown_s': 3600, 'load': {'conditions': [{'metric': '"
                + metric
                + "', 'op': '>', "
                  "'threshold': 0}]}}, {'name': 'night', 'scale_in': {'nodes': 9}, 'time': {'at': '23:00', 'expires': "
                  "'2027-06-01'}}]}");
}

QByteArray clusterWith(const QByteArray& prices, const QByteArray& nodes)
{
    return json("{'format': 1, 'time': '2027-01-04T00:00:00Z', 'boot_s': 120, 'node_types': [{'name': 'a', 'vcores': "
                "8, 'memory_gb': 16, 'price': {"
                + prices + "}}], 'nodes': [{'id': 'core', 'type': 'a', 'role': 'core'}" + nodes + "]}");
}

struct Run {
    int status;
    QString out;
    QString err;
};

Run run(const QString& commandLine)
{
    std::ostringstream out;
    std::ostringstream err;
    std::istringstream in;
    Console console(in, out, err, [] { return Instant(std::chrono::sys_days(2030y / 1 / 1)); });
    const ExitStatus status = runCommandLine(commandLine.split(u' ', Qt::SkipEmptyParts), console);
    return {static_cast<int>(status), QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

/// What lies at a path such as `add.0.count`, as JSON.
QByteArray lookUp(const QString& document, const QString& path)
{
    QJsonValue value = QJsonDocument::fromJson(document.toUtf8()).object();
    for (const QString& step : path.split(u'.')) {
        value = value.isArray() ? value.toArray().at(step.toInt()) : value.toObject().value(step);
    }
    return value.isUndefined() ? "absent"
                               : QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QByteArray prices = "'on_demand': 1, 'spot': 0.25";
        const QByteArray task = ", {'type': 'a', 'role': 'task', 'elastic': true, ";
        const QByteArray header = "job,submit_s,duration_s,containers,vcores,memory_mb\n";
        m_scratch.write("p", policyWith("PendingVCores#root"));
        m_scratch.write("p-etl", policyWith("PendingVCores#root.etl"));
        m_scratch.write("p-other-type", policyWith("PendingVCores#root", "b"));
        m_scratch.write("p-misspelt", policyWith("PendingCores#root"));
        m_scratch.write("p-managed",
                        json("{'format': 1, 'kind': 'managed', 'run_by': 'amazon-emr', 'min': 1, 'max': 9}"));
        m_scratch.write("p-labels",
                        json("{'format': 1, 'kind': 'managed', 'min': 1, 'max': 9, 'app_masters_on': 'core', "
                             "'run_by': 'amazon-emr'}"));
        m_scratch.write("p-ecs", json("{'format': 1, 'kind': 'capacity', 'types': ['a'], 'max_nodes': 9}"));
        m_scratch.write("w-ports",
                        "job,submit_s,duration_s,containers,vcores,memory_mb,ports\nj,0,3600,3,1,1,80 443\n");
        m_scratch.write("w-bad-port", "job,submit_s,duration_s,containers,vcores,memory_mb,ports\nj,0,1,1,1,1,70000\n");
        m_scratch.write("c", clusterWith(prices, {}));
        m_scratch.write("c-unpriced", clusterWith({}, {}));
        m_scratch.write(
            "c-busy", clusterWith(prices, task + "'id': 'od', 'containers': 3}" + task
                                              + "'id': 'am', 'market': 'spot', 'containers': 1, 'app_master': true}"));
        m_scratch.write("c-hostile", clusterWith(prices, task + R"('id': 'x\u001b[2J\n\u009b\u202e'})"));
        m_scratch.write("w", header + "j,0,3600,3,8,1024\n");
        m_scratch.write("w-long", header + "j,0,86400,2,8,1024\nk,0,86400,1,8,1024\n");
        m_scratch.write("w-huge", header + "j,0,60,3,64,1024\n");
        m_scratch.write("w-bad", header + "j,0,soon,3,8,1024\n");
        m_scratch.write("w-apps", json("{'app': {'startedTime': 1e12, 'finishedTime': 1.1e12, 'vcoreSeconds': 60}}"));
        m_scratch.write("w.swf", "1 0 -1 60 2\n2 0 -1 -1 2\n");
        m_scratch.write("m", "time,PendingVCores#root\n2027-01-04T00:01:00Z,5\n");
        m_scratch.write("m-old", "time,PendingVCores#root\n2026-01-04T00:01:00Z,5\n");
        QVERIFY(QDir::setCurrent(m_scratch.path(".")));
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void prints_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("err");
        const auto row = [](const char* command, int status, const char* out, const char* err = "") {
            QTest::newRow(command) << status << QString::fromUtf8(out) << QString::fromUtf8(err);
        };
        row("--version", 0, "headroomctl");
        row("--help", 0, "Exit status");
        row("plan --help", 0, "Example:\n  headroomctl plan ");
        row("--", 2, "", "See headroomctl --help");
        row("chek p", 2, "", "Did you mean “check”?");
        row("check", 2, "", "POLICY is required");

        row("check p --cluster c", 0, "p: No errors or warnings.");
        row("check p", 0, "[expired]");
        row("check absent", 1, "", "absent: The file cannot be opened");
        row("check p-other-type --cluster c", 1, "", "p-other-type: host.specs[0].type: The cluster has no node type");
        row("check p-misspelt --json", 1, "unknown_metric",
            "p-misspelt: rules[0].load.conditions[0].metric: There is no");

        row("plan p --cluster c --rule grow", 0, "Change in cost per hour: +$0.50");
        row("plan p --cluster c-unpriced --rule grow", 0, "Change in cost per hour: unknown");
        row("plan p --cluster c --rule night", 0, "Nothing would change.");
        row("plan p --cluster c-busy --release all", 0,
            "Step    Node  Type  Market         Per hour  Work\n"
            "remove  od    a     pay-as-you-go     $1.00  3 containers\n"
            "hold    am    a     spot              $0.25  1 container, application master\n");
        row("plan p-other-type --cluster c-busy --release spot", 0, "once the held nodes leave: $0.25");
        row("plan p-other-type --cluster c --rule grow", 1, "", "no node type “b”");
        row("plan p --cluster c --rule grwo", 1, "", "Did you mean “grow”?");
        row("plan p --cluster c", 2, "", "--rule or --release is required");
        row("plan p-managed --cluster c --target 3", 0, "Adds 2 nodes (2 pay-as-you-go core).");
        row("plan p-managed --cluster c", 2, "", "--target or --release is required");
        row("plan p-managed --cluster c --target=-1", 2, "", "not a whole number from 0");
        row("plan p-labels --cluster c --target 3", 2, "", "--app-target and --executor-target");
        row("plan p-labels --cluster c --app-target 3", 2, "", "requires --executor-target");
        row("plan p-ecs --cluster c --rule grow", 2, "", "takes no rule or target");
        row("plan p-ecs --cluster c-busy --release all", 0, "Holds 1 node");
        row("backtest p-ecs --cluster c --until 2027-01-05T00:00Z", 1, "", "of the kind “rules”, not “capacity”");
        row("simulate p-managed --cluster c --workload w", 0, "Estimate: AWS does not publish");
        row("simulate p-labels --cluster c --workload w", 0, "yarn scheduler");
        row("simulate p-ecs --cluster c --workload w-ports", 0, "Resizes: 1, which added 2 nodes");
        row("simulate p --cluster c --workload w-ports", 0, "Cost", "Only a capacity policy takes notice");
        row("simulate p-ecs --cluster c --workload w-bad-port", 1, "", "ports from 1 to 65,535");
        row("plan p --cluster c --rule grow --release all", 2, "", "excludes");
        row("plan p --cluster c --rule grow --include-app-masters", 2, "", "requires --release");

        row("backtest p --cluster c --metrics m --until 2027-01-05T00:00Z", 0,
            "Mon 4 Jan 01:05 CET  grow      +2  Due: ");
        row("backtest p --cluster c --metrics m-old --until 2027-01-05T00:00Z", 0, "No rule would",
            "Warning: m-old: No sample");
        row("backtest p --cluster c --until 2027-01-05T00:00Z", 1, "", "Give a recording with --metrics");
        row("backtest p-etl --cluster c --metrics m --until 2027-01-05T00:00Z", 1, "",
            "m: The rules read PendingVCores#root.etl");
        row("backtest p --cluster c --metrics m --until 2027-01-03T00:00Z", 1, "", "--until must be from");
        row("backtest p --cluster c --metrics m --until 2047-01-03T00:00Z", 1, "", "--until must be from");
        row("backtest p --cluster c --metrics m --until tomorrow", 2, "", "“tomorrow” is not a time");

        row("compare p p-managed p-ecs --cluster c --workload w", 0, "Fixed · 2 nodes");
        row("compare p p-etl --cluster c --workload w", 0, "From p to p-etl.");
        row("compare p ./p --cluster c --workload w", 0, "From p to ./p. The two are the same.");
        row("compare p --cluster c-unpriced --workload w", 0, "fewest node-hours");
        row("compare p p-other-type --cluster c --workload w", 1, "", "p-other-type: ");
        row("compare p --cluster c --workload w --report no/r.html", 1, "", "no/r.html: ");
        row("compare p --cluster c --workload w --report ./w", 1, "", "./w: The result would replace");
        row("compare p --cluster c --workload w --max-p95-wait -1", 2, "", "--max-p95-wait");
        row("compare p p p p p p p p p --cluster c --workload w", 2, "", "At most 8 policies");
        row("compare --cluster c --workload w", 2, "", "POLICY");

        row("simulate p --cluster c --workload w", 0, "grow         1      2        0  When ");
        row("simulate p --cluster c --workload w --actions", 0, "01:05 CET  grow     +2  Due: ");
        row("simulate p --cluster c --workload w --load-factor 2 --spot-sold-out", 0,
            "What if: spot is sold out; load × 2.");
        row("simulate --cluster c-unpriced --workload w", 0, "unknown");
        row("simulate --cluster c --workload w-huge", 0, "3 containers never started: no node");
        row("simulate --cluster c --workload w.swf", 0, "no run time or no processors: 1.");
        row("simulate p --cluster c --workload w-long", 0, "long_drain");
        row("simulate p-etl --cluster c --workload w", 0, "Cost",
            "PendingVCores#root.etl, but no work is in that queue");
        row("simulate --cluster c --workload w-bad", 1, "",
            "w-bad: line 2, column duration_s: “soon” is not a number.");
        row("simulate --cluster p --workload w", 1, "", "p: kind: This is a policy file");
        row("simulate --cluster c --workload w --scheduler fair", 2, "", "Use one of: fifo, yarn.");
        row("simulate --cluster c --workload w-apps --scheduler yarn", 0, "Estimate: For 1 of 1 applications");
        row("simulate --cluster c --workload w-apps --scheduler fifo", 0, "fifo scheduler",
            "ignores the load's masters");
        row("simulate --cluster c --workload w --load-factor nan", 2, "", "not a number from 0.01 to 100");
        row("simulate --cluster c --workload w --seed -1", 2, "", "--seed");
    }

    void prints()
    {
        QFETCH(QString, out);
        QFETCH(QString, err);
        const Run result = run(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(err.isEmpty() ? result.err.isEmpty() : result.err.contains(err), qPrintable(result.err));
        QVERIFY2(out.isEmpty() ? result.out.isEmpty() : result.out.contains(out), qPrintable(result.out));
        QTEST(result.status, "status");
    }

    void printsJson_data()
    {
        QTest::addColumn<QString>("fields");
        const auto row
            = [](const char* command, const char* fields) { QTest::newRow(command) << QString::fromUtf8(fields); };
        row("check p --cluster c", "findings=[]");
        row("check p", "findings.0.severity='warning' findings.0.code='expired'");
        row("plan p --cluster c --rule grow", "add.0.count=2 add.0.market='spot' add.0.role='task' remove=[] "
                                              "shortfall=0 hourly_cost_change=0.5 reasons.0.code='adding'");
        row("plan p-labels --cluster c --app-target 2 --executor-target 3", "add.0.role='core' add.1.count=3");
        row("plan p-ecs --cluster c-busy", "reservation=100 desired=2 add=[]");
        row("plan p --cluster c-unpriced --rule grow", "hourly_cost_change=null add.0.price=null");
        row("plan p --cluster c-busy --release all",
            "remove=['od'] held=['am'] nodes.0.containers=3 hourly_cost_change=-1");
        row("plan p --cluster c-busy --release on-demand", "remove=['od'] held=[]");
        row("plan p --cluster c-busy --release spot --include-app-masters", "remove=['am'] held=[]");
        row("backtest p --cluster c --metrics m --until 2027-01-04T23:00+01:00",
            "actions.0.time='2027-01-04T00:05:00Z' actions.0.added=2 actions.0.reasons.0.code='load_due' "
            "actions.1.removed=2");
        row("simulate --cluster c --workload w",
            "containers=3 mean_wait_s=3600 p95_wait_s=7200 node_hours=3 cost=3 actions=[]");
        row("compare p p-etl --cluster c --workload w --max-p95-wait 3600",
            "policies.0.makespan_s=4020 policies.0.actions=1 policies.0.meets_target=true policies.0.difference=[] "
            "policies.0.what_ifs.2.boot_factor=2 policies.0.what_ifs.2.makespan_s=4140 policies.1.title='p-etl' "
            "policies.1.queues.0.p95_wait_s=7200 policies.1.worst_day='2027-01-04' policies.1.days.0.cost=3 "
            "policies.1.meets_target=false fixed.nodes=1 lower_bound.node_hours=3 lower_bound.spot_cost=0.75");
        row("simulate --cluster c-unpriced --workload w", "cost=null");
        row("simulate --cluster c --workload w-huge",
            "unfinished=3 mean_wait_s=null p95_wait_s=null unfinished_causes.0.code='fits_no_node'");
        row("simulate p --cluster c --workload w", "makespan_s=4020 actions.0.rule='grow' peak_elastic_nodes=2");
        row("simulate p --cluster c --workload w --boot-factor 2", "makespan_s=4140");
        row("simulate p --cluster c --workload w --spot-sold-out", "actions.0.reasons.2.code='sold_out'");
        row("simulate --cluster c --workload w --load-factor 2", "containers=6");
    }

    void printsJson()
    {
        QFETCH(QString, fields);
        const Run result = run(QString::fromUtf8(QTest::currentDataTag()) + u" --json"_s);
        QCOMPARE(result.status, 0);
        for (const QString& field : fields.split(u' ')) {
            const QString path = field.section(u'=', 0, 0);
            QCOMPARE(path.toUtf8() + '=' + lookUp(result.out, path), json(field.toUtf8()));
        }
    }

    void theSeedDecidesWhatIsReclaimed()
    {
        const QString command = u"simulate p --cluster c --workload w-long --json --spot-reclaim 50 --seed "_s;
        const QString first = run(command + u'1').out;
        QVERIFY(lookUp(first, u"reclaimed_nodes"_s).toInt() > 0);
        QCOMPARE(run(command + u'1').out, first);
        QVERIFY(run(command + u'2').out != first);
    }

    void aComparisonWritesItsReport()
    {
        QCOMPARE(run(u"compare p p-managed --cluster c --workload w --report r.html"_s).status, 0);
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(u"r.html"_s)), u"Difference from “p” to “p-managed”");
    }

    void controlCharactersDoNotReachTheTerminal()
    {
        const QString command = u"plan p --cluster c-hostile --release all"_s;
        VERIFY_CONTAINS(run(command).out, u"x\\u001b[2J\\u000a\\u009b\\u202e");
        VERIFY_CONTAINS(run(command + u" --json"_s).out, u"x\\u001b[2J\\n\\u009b\\u202e");
        VERIFY_CONTAINS(run(u"check \x1b[2J"_s).err, u"\\u001b[2J: ");
    }

    void outputThatIsLostIsAFailure()
    {
        std::ostream lost(nullptr);
        std::ostringstream err;
        std::istringstream in;
        Console console(in, lost, err, [] { return Instant(); });
        QCOMPARE(runCommandLine({u"check"_s, u"p"_s}, console), ExitStatus::Failed);
        QCOMPARE(err.str(), "The output could not be written.\n");
    }

    void columnsAlignWithWideLetters()
    {
        TextTable table({{u"Rule"_s}, {u"N"_s, Qt::AlignRight}});
        table.add({u"扩容吧"_s, u"1"_s});
        table.add({u"e\u0301"_s, u"20"_s});
        QCOMPARE(table.lines(), QStringList({u"Rule     N"_s, u"扩容吧   1"_s, u"e\u0301       20"_s}));
    }

private:
    Scratch m_scratch;
};

HEADROOM_SUITE(TestCommands)

} // namespace commands_suite

#include "tst_commands.moc"
