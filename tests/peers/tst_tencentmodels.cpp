#include "support/peerpython.h"
#include "support/publishdirectly.h"
#include "support/suite.h"
#include "support/tencentrig.h"

#include <QTest>

using namespace headroom;
using namespace headroom::test;

namespace tencentmodels_suite {

/// Every request that the Tencent back end makes, against the models of Tencent's SDK for Python.
class TestTencentModels : public QObject {
    Q_OBJECT

    QList<SeenRequest> m_requests;

    [[nodiscard]] SeenRequest spoiled(const QByteArray& right, const QByteArray& wrong) const
    {
        const auto found
            = std::ranges::find_if(m_requests, [&](const auto& seen) { return seen.body.contains(right); });
        SeenRequest request = m_requests.value(found - m_requests.begin());
        request.body.replace(right, wrong);
        return request;
    }

private slots:
    void initTestCase()
    {
        TencentRig rig;
        rig.cloud.setAutoscaler(true);
        rig.cloud.paging = StandInTencent::Paging::ByRow;
        const QStringList hosts = rig.cloud.populate(120, {.market = Market::Spot});
        const QStringList pods = rig.cloud.populate(2, {}, {.isPod = true});
        QCOMPARE(findTencentClusters(rig.cloud.connection(), rig.pacer).size(), 2U);

        const QString rules = rig.list().cluster.pools.back().autoscaler.value().id;
        const QByteArray saved = rig.backend.autoscalers->save(rules);
        rig.backend.autoscalers->suspend(rules, saved);
        rig.backend.drainer->drain(rig.orderFor(hosts.mid(0, 100)));
        for (const QStringList& ids : {hosts.mid(100), pods}) {
            rig.pacer->sleep(1min);
            rig.backend.terminator->terminate(rig.orderFor(ids));
        }
        rig.pacer->sleep(1min);
        rig.backend.buyer->add(rig.orderToAdd(2));
        rig.backend.autoscalers->restore(rules, saved);
        QCOMPARE(publishDirectly(
                     rig.backend, u"group-1"_s,
                     [](Policy& policy) {
                         std::vector<Rule>& all = std::get<RulesPolicy>(policy).rules;
                         all.at(2).cooldown = 600s;
                         for (Rule& rule : std::span(all).first(2)) {
                             rule = {.name = rule.name + u" again"_s, .amount = rule.amount, .trigger = rule.trigger};
                         }
                     }),
                 6);
        rig.backend.history->since(rig.list(), {});
        m_requests = rig.cloud.requests();
    }

    void everyRequestFitsItsModel()
    {
        QSet<QByteArray> actions;
        for (const SeenRequest& request : std::as_const(m_requests)) {
            actions << request.headers["x-tc-version"] + request.headers["x-tc-action"];
        }
        QCOMPARE(actions.size(), 16);
        QCOMPARE(tencentSdkComplaints(m_requests), QStringList());
    }

    void aBadBodyIsCaught()
    {
        const QList<SeenRequest> requests{spoiled("CalmDownTime", "CoolDownTime"),
                                          spoiled(R"("GraceDownFlag":true)", R"("GraceDownFlag":1)"),
                                          spoiled(R"("FValue":"1")", R"("FValue":1)")};
        QCOMPARE(tencentSdkComplaints(requests),
                 QStringList({u"DescribeClusterFlowStatusDetail.FlowParam.FValue should be str"_s,
                              u"ModifyAutoScaleStrategy.LoadAutoScaleStrategies.CoolDownTime is not in the model"_s,
                              u"TerminateClusterNodes.GraceDownFlag should be bool"_s}));
    }
};

HEADROOM_SUITE(TestTencentModels)

} // namespace tencentmodels_suite

#include "tst_tencentmodels.moc"
