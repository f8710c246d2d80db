#include "core/providers/aws/cloudwatch.h"
#include "core/providers/ecs/ecsbackend.h"
#include "support/peerpython.h"
#include "support/places.h"
#include "support/publishdirectly.h"
#include "support/standinecs.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace ecspeers_suite {

namespace {

/// Written with single quotes.
QJsonObject json(QString text)
{
    return QJsonDocument::fromJson(text.replace(u'\'', u'"').toUtf8()).object();
}

void retarget(Policy& policy)
{
    std::get<CapacityPolicy>(policy).targetPercent = 80;
    std::get<CapacityPolicy>(policy).maxNodes = 500;
}

/// A name that a form has to escape.
const QString groupName = u"web pool+1"_s;

} // namespace

class TestEcsPeers : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_moto.emplace();
        const QString image
            = call("ec2", "DescribeImages", u"{'Owners':['amazon']}"_s)[u"Images"][0][u"ImageId"].toString();
        call("autoscaling", "CreateLaunchConfiguration",
             u"{'LaunchConfigurationName':'web','ImageId':'%1','InstanceType':'m5.xlarge'}"_s.arg(image));
        call("autoscaling", "CreateAutoScalingGroup",
             u"{'AutoScalingGroupName':'%1','LaunchConfigurationName':'web','MinSize':1,'MaxSize':5,"
             "'DesiredCapacity':3,'AvailabilityZones':['eu-west-1a']}"_s.arg(groupName));
        call("autoscaling", "PutScheduledUpdateGroupAction",
             u"{'AutoScalingGroupName':'%1','ScheduledActionName':'mornings','Recurrence':'0 8 * * *','MinSize':2}"_s
                 .arg(groupName));
        call("ecs", "CreateCapacityProvider",
             u"{'name':'pool','autoScalingGroupProvider':{'autoScalingGroupArn':'%1',"
             "'managedScaling':{'status':'ENABLED'}}}"_s.arg(group()[u"AutoScalingGroupARN"].toString()));
        call("ecs", "CreateCluster", u"{'clusterName':'web','capacityProviders':['pool']}"_s);

        for (const QJsonValue instance : group()[u"Instances"].toArray()) {
            m_ids << instance[u"InstanceId"].toString();
        }
        m_ids << call("ec2", "RunInstances",
                      u"{'ImageId':'%1','InstanceType':'c5.large','MinCount':1,'MaxCount':1,"
                      "'InstanceMarketOptions':{'MarketType':'spot'}}"_s.arg(image))[u"Instances"][0][u"InstanceId"]
                     .toString();
        QStringList arns;
        for (const QString& id : {m_ids[0], m_ids[1], m_ids[3]}) {
            const QJsonObject request{{u"cluster"_s, u"web"_s},
                                      {u"instanceIdentityDocument"_s, u"{\"instanceId\":\"%1\"}"_s.arg(id)}};
            const QJsonValue reply = m_moto->call(u"ecs"_s, u"RegisterContainerInstance"_s, request);
            arns << reply[u"containerInstance"][u"containerInstanceArn"].toString();
        }
        call("ecs", "RegisterTaskDefinition",
             u"{'family':'report','containerDefinitions':[{'name':'main','image':'none','cpu':512,'memory':256}]}"_s);
        call("ecs", "StartTask",
             u"{'cluster':'web','taskDefinition':'report','containerInstances':['%1']}"_s.arg(arns[0]));
        m_connection = m_moto->connection(ProviderKind::AmazonEcs, u"web"_s);
    }

    void cleanupTestCase() { m_moto.reset(); }

    void motoRefusesAWrongSecretInEveryService()
    {
        using enum aws::Service;
        const QByteArray secret = qgetenv("AWS_SECRET_ACCESS_KEY");
        aws::Client client(m_connection, Pacer::system());
        for (const aws::Operation& operation : {aws::Operation{Emr, "ListClusters", {50, 50}},
                                                {Ecs, "ListClusters", {50, 50}},
                                                {CloudWatch, "ListMetrics", {50, 50}},
                                                {AutoScaling, "DescribePolicies", {50, 50}},
                                                {Ec2, "DescribeInstances", {50, 50}}}) {
            const auto send = [&] {
                if (operation.service == AutoScaling || operation.service == Ec2) {
                    client.query(operation, {});
                } else {
                    client.json(operation, {});
                }
            };
            qputenv("AWS_SECRET_ACCESS_KEY", "made-up");
            const ProviderResult<void> wrong = attempt(send);
            qputenv("AWS_SECRET_ACCESS_KEY", secret);
            const ProviderResult<void> right = attempt(send);
            QVERIFY2(right, qPrintable(right ? QString() : right.error().detail));
            QVERIFY(!wrong);
            QVERIFY2(wrong.error().detail.contains(u"credentials were refused"), qPrintable(wrong.error().detail));
        }
    }

    void readsMoto()
    {
        const Instant earlier = floorTo(Pacer::system()->now() - 1h, 5min);
        call("cloudwatch", "PutMetricData",
             u"{'Namespace':'AWS/ECS/ManagedScaling','MetricData':[{'MetricName':'CapacityProviderReservation',"
             "'Dimensions':[{'Name':'ClusterName','Value':'web'},{'Name':'CapacityProviderName','Value':'pool'}],"
             "'Timestamp':'%1','Value':133}]}"_s.arg(isoText(earlier + 1min)));
        QCOMPARE(findEcsClusters(m_connection, Pacer::system()).at(0).id, u"web"_s);

        const Backend backend = makeEcsBackend(m_connection, Pacer::system());
        const Inventory inventory = backend.nodes->list();
        const Cluster& cluster = inventory.cluster;
        QCOMPARE(inventory.status.blindSpots, QStringList());
        QCOMPARE(cluster.pools.at(0).offers.at(0).requested, 3);
        QCOMPARE(
            cluster.pools.at(0).autoscaler.value().name,
            u"Auto Scaling of web pool+1 (ECS managed scaling, scheduled scaling, the minimum size of 1, which keeps that many from being released)"_s);
        QCOMPARE(cluster.nodes.size(), 4U);
        const Node busy = nodesOf(backend, {m_ids[0]}).at(0);
        QVERIFY(busy.elastic && busy.marketIsKnown && busy.market == Market::OnDemand && busy.started);
        QCOMPARE(busy.size, (Resources{4000, 16384}));
        QCOMPARE(busy.work, (NodeWork{.containers = 1, .applications = {u"report"_s}}));
        QCOMPARE(nodesOf(backend, {m_ids[2]}).at(0).state, NodeState::Booting);
        const Node byHand = nodesOf(backend, {m_ids[3]}).at(0);
        QVERIFY(!byHand.elastic && byHand.market == Market::Spot);
        QVERIFY(std::ranges::any_of(cluster.nodeTypes, [](const NodeType& type) { return type.price.spot > 0; }));

        const std::vector<LoadSample> samples = backend.load->samples(inventory, earlier - 1h);
        QCOMPARE(samples.size(), 2U);
        QCOMPARE(samples[0].time, earlier);
        QCOMPARE(samples[0].values[0], 133);
        QCOMPARE(samples[1].values[0], 0.5);
    }

    void changesMoto()
    {
        const Backend backend = makeEcsBackend(m_connection, Pacer::system());
        const QByteArray saved = backend.autoscalers->save(u"pool"_s);
        backend.autoscalers->suspend(u"pool"_s, saved);
        QCOMPARE(group()[u"SuspendedProcesses"].toArray().size(), 2);
        QCOMPARE(group()[u"MinSize"].toInt(-1), 0);

        backend.drainer->drain({{}, nodesOf(backend, m_ids.first(3))});
        backend.drainer->cancelDrain({{}, nodesOf(backend, {m_ids[0]})});
        QCOMPARE(nodesOf(backend, {m_ids[0]}).at(0).state, NodeState::Ready);
        QCOMPARE(nodesOf(backend, {m_ids[1]}).at(0).state, NodeState::Draining);
        backend.terminator->terminate({{}, nodesOf(backend, m_ids.mid(1, 2))});
        QCOMPARE(nodesOf(backend, m_ids).size(), 2U);
        QCOMPARE(group()[u"Instances"].toArray().size(), 1);
        QCOMPARE(group()[u"Instances"][0][u"InstanceId"].toString(), m_ids[0]);

        backend.autoscalers->restore(u"pool"_s, saved);
        QCOMPARE(group()[u"SuspendedProcesses"].toArray().size(), 0);
        QCOMPARE(group()[u"MinSize"].toInt(), 1);
        backend.buyer->add({{}, u"pool"_s, backend.nodes->list().cluster.pools.at(0).offers.at(0), 2});
        QCOMPARE(group()[u"Instances"].toArray().size(), 3);
    }

    void publishesToMoto()
    {
        const Backend backend = makeEcsBackend(m_connection, Pacer::system());
        QCOMPARE(publishDirectly(backend, u"pool"_s, retarget), 2);
        QCOMPARE(group()[u"MaxSize"].toInt(), 500);
    }

    void everyRequestFitsBotocoreAndTheDocumentedPermissions()
    {
        const auto secret
            = qScopeGuard([old = qgetenv("AWS_SECRET_ACCESS_KEY")] { qputenv("AWS_SECRET_ACCESS_KEY", old); });
        qputenv("AWS_SECRET_ACCESS_KEY", "made-up");
        StandInEcs cloud(std::make_shared<InstantPacer>());
        cloud.groups.spot = {.minSize = 1, .zones = 2, .hasSchedule = true};
        cloud.otherClusters = 101;
        const QStringList ids = cloud.populate(101, {.market = Market::Spot, .containers = 1}).first(2);
        cloud.setAutoscaler(true);
        QCOMPARE(findEcsClusters(cloud.connection(), cloud.pacer).size(), 102U);
        const Backend backend = makeEcsBackend(cloud.connection(), cloud.pacer);
        backend.load->samples(backend.nodes->list(), {});
        const QByteArray saved = backend.autoscalers->save(u"spot"_s);
        backend.autoscalers->suspend(u"spot"_s, saved);
        const NodeOrder order{{}, nodesOf(backend, ids)};
        backend.drainer->drain(order);
        backend.drainer->cancelDrain(order);
        backend.terminator->terminate(order);
        backend.buyer->add({{}, u"spot"_s, backend.nodes->list().cluster.pools.at(1).offers.at(0), 2});
        backend.autoscalers->restore(u"spot"_s, saved);
        QCOMPARE(publishDirectly(backend, u"spot"_s, retarget), 2);
        backend.history->since({}, {});
        QCOMPARE(botocoreComplaints(cloud.requests()), QStringList());

        QFile page(test::sourcePath(u"docs/amazon-ecs.md"_s));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(page.readAll());
        QSet<QString> documented;
        const QRegularExpression permission(u"\"(?:ecs|ec2|autoscaling|cloudwatch):(\\w+)\""_s);
        for (const QRegularExpressionMatch& match : permission.globalMatch(text)) {
            documented << match.captured(1);
        }
        QSet<QString> sent;
        for (const SeenRequest& request : cloud.requests()) {
            sent << StandInAws::actionOf(request);
        }
        QCOMPARE(sent, documented);
    }

    void botocoreCatchesBadRequests()
    {
        const auto request = [](const QByteArray& service, const QByteArray& action, const QString& body) {
            SeenRequest seen{"POST", {}, {{"authorization", "Credential=id/day/region/" + service + "/"}}};
            if (service == "ecs") {
                seen.headers["content-type"] = "application/x-amz-json-1.1";
                seen.headers["x-amz-target"] = "AmazonEC2ContainerServiceV20141113." + action;
                seen.body = QJsonDocument(json(body)).toJson();
            } else {
                seen.headers["content-type"] = "application/x-www-form-urlencoded; charset=utf-8";
                seen.body = "Action=" + action + '&' + body.toLatin1();
            }
            return seen;
        };
        const QStringList complaints = botocoreComplaints({
            request("ecs", "ListTasks", u"{'clusterName':'web'}"_s),
            request("ecs", "ListTasks", u"{'desiredStatus':'STOPPING'}"_s),
            request("ecs", "DescribeTasks", u"{'tasks':'one'}"_s),
            request("ecs", "DrainAll", u"{}"_s),
            request("autoscaling", "SetDesiredCapacity", u"Version=2011-01-01&AutoScalingGroupName=web"_s),
            request("autoscaling", "ResumeProcesses",
                    u"Version=2011-01-01&AutoScalingGroupName=a&ScalingProcesses.1=b"_s),
            request("ec2", "DescribeInstances", u"Version=2016-11-15&InstanceIds.1=i-1"_s),
            request("ec2", "DescribeInstances", u"Version=2011-01-01"_s),
        });
        for (const QStringView words :
             {u"\"clusterName\"", u"cannot be STOPPING", u"Invalid type for parameter tasks", u"no such action",
              u"\"DesiredCapacity\"", u"ScalingProcesses.1=b", u"InstanceIds.1=i-1", u"Version=2011-01-01"}) {
            QVERIFY2(complaints.filter(words).size() == 1, qPrintable(complaints.join(u'\n')));
        }
    }

private:
    QJsonValue call(const char* service, const char* action, const QString& request)
    {
        return m_moto->call(QString::fromLatin1(service), QString::fromLatin1(action), json(request));
    }

    QJsonValue group() { return call("autoscaling", "DescribeAutoScalingGroups", u"{}"_s)[u"AutoScalingGroups"][0]; }

    static std::vector<Node> nodesOf(const Backend& backend, const QStringList& ids)
    {
        std::vector<Node> nodes = backend.nodes->list().cluster.nodes;
        std::erase_if(nodes, [&](const Node& node) { return !ids.contains(node.id); });
        return nodes;
    }

    std::optional<Moto> m_moto;
    Connection m_connection;
    QStringList m_ids; ///< Two that have registered, one that has not, and a spot instance outside the group.
};

HEADROOM_SUITE(TestEcsPeers)

} // namespace ecspeers_suite

#include "tst_ecspeers.moc"
