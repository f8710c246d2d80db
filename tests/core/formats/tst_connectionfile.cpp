#include "core/formats/connectionfile.h"
#include "core/formats/scratch.h"
#include "support/suite.h"

using namespace headroom;

namespace connectionfile_suite {

class TestConnectionFile : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void readsBackTheFileThatItWrites()
    {
        const Connection connection{
            .name = u"生产"_s,
            .readOnly = false,
            .resourceManagers
            = {QUrl(u"https://rm1.example:8090"_s), QUrl(u"https://knox.example/gateway/default/yarn"_s)},
            .nameNodes = {QUrl(u"http://nn.example:9870"_s)},
            .authentication = {Authentication::Method::Basic, u"ops"_s, {}, m_scratch.path("password")},
            .caFile = u"/etc/ca.pem"_s,
            .proxy = u"socks5://localhost:1080"_s,
            .pollInterval = 30s,
            .elasticHosts = {u"task-*"_s},
            .prices = {{u"8c-32g"_s, {0.4, 0.1}}},
            .currency = u"€"_s,
            .boot = 90s};
        const QString path = m_scratch.path("connection.json");
        QCOMPARE(problemsOf(writeConnectionFile(path, connection)), QString());
        QVERIFY(readConnectionFile(path).value() == connection);
        QVERIFY(contentOf(path).contains(R"("password_file": "password")"));
        QVERIFY(!writeConnectionFile(path, {}));
        QVERIFY(readConnectionFile(path).value() == connection);

        m_scratch.write("connection.json", R"({"format": 1, "name": "a", "provider": "yarn", "yarn": "rm1.example"})");
        QVERIFY(readConnectionFile(path).value()
                == (Connection{.name = u"a"_s, .resourceManagers = {QUrl(u"http://rm1.example:8088"_s)}}));
    }

    void refusesAFileWithoutShowingItsSecrets_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* fields, const char* problem) {
            QTest::newRow(problem) << QString::fromUtf8(fields) << QString::fromUtf8(problem);
        };
        row("'provider': 'command', 'commands': {}", "commands: The field “list” is missing");
        row("'provider': 'command', 'commands': {'list': './nodes list made-up'}",
            "commands.list: Expected the program");
        row("'provider': 'command', 'commands': {'list': ['ls']}, 'namenodes': 'nn'",
            "namenodes: NameNodes are read only");
        row("'provider': 'amazon-ecs', 'region': 'a.example/', 'cluster': 'c'", "region: A region is needed");
        row("'provider': 'amazon-emr', 'region': 'eu-west-1', 'cluster': 'c', 'endpoint': 'http://a.example'",
            "endpoint: The endpoint must be");
        row("'provider': 'tencent-emr', 'region': 'ap-a', 'cluster': 'c', 'secret_key': 'made-up'", "secret_key");
        row("'provider': 'yarn', 'yarn': []", "yarn: The address of a ResourceManager");
        row("'provider': 'yarn', 'yarn': ['https://ops:made-up@rm']", "yarn[0]: An address may not");
        row("'provider': 'yarn', 'yarn': ['ftp://ops:made-up@rm']", "yarn[0]: This is not");
        row("'provider': 'yarn', 'yarn': ['rm', 'rm:8088']", "yarn[1]: This address is already");
        row("'provider': 'yarn', 'yarn': 'rm', 'auth': {'password': 'made-up'}", "never holds a password");
        row("'provider': 'yarn', 'yarn': 'rm', 'auth': 'ops:made-up'", "auth: Expected");
        row("'provider': 'yarn', 'yarn': 'rm', 'auth': {'method': 'basic', 'user': 'a', 'keychain': 'b'}",
            "needs an https");
        row("'provider': 'yarn', 'yarn': 'https://rm', 'auth': {'method': 'basic', 'user': 'a'}", "either a keychain");
        row("'provider': 'yarn', 'yarn': 'rm', 'proxy': 'http://ops:made-up@proxy'", "proxy: A proxy's address");
        row("'provider': 'yarn', 'yarn': 'rm', 'poll_s': 0", "poll_s: It must be from 1 to 300");
        row("'provider': 'yarn', 'yarn': 'rm', 'elastic_hosts': ['a-*, b-*']", "elastic_hosts[0]");
        row("'provider': 'yarn', 'yarn': 'rm', 'namenode': []", "namenodes");
    }
    void refusesAFileWithoutShowingItsSecrets()
    {
        QFETCH(QString, fields);
        QFETCH(QString, problem);
        const QByteArray text = u"{'format': 1, 'name': 'a', %1}"_s.arg(fields).toUtf8().replace('\'', '"');
        const QString problems = problemsOf(readConnectionFile(m_scratch.write("connection.json", text)));
        VERIFY_CONTAINS(problems, problem);
        QVERIFY2(problems.count(u'\n') == 1 && !problems.contains(u"made-up"), qPrintable(problems));
    }

    void takesAnAddressAsPeopleGiveIt()
    {
        const auto address = [](const char* text) { return serverAddress(QString::fromUtf8(text), 8088).toString(); };
        QCOMPARE(address(" RM1 "), u"http://rm1:8088"_s);
        QCOMPARE(address("[::1]:80/"), u"http://[::1]:80"_s);
        QCOMPARE(address("http://cluster:8088/cluster/apps/RUNNING?x=1"), u"http://cluster:8088"_s);
        QCOMPARE(address("http://nn:9870/dfshealth.html#tab-overview"), u"http://nn:9870"_s);
        QCOMPARE(address("https://knox/gateway/default/yarn/cluster"), u"https://knox/gateway/default/yarn"_s);
        QCOMPARE(address("https://knox/yarn//cluster"), u"https://knox/yarn"_s);
        for (const char* text : {"", "rm 1", "rm:port", "hdfs://nn:8020"}) {
            QVERIFY2(!serverAddress(QString::fromUtf8(text), 8088).isValid(), text);
        }
    }
};

HEADROOM_SUITE(TestConnectionFile)

} // namespace connectionfile_suite

#include "tst_connectionfile.moc"
