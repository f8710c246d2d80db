#include "core/formats/scratch.h"
#include "gui/drivenwindow.h"
#include "support/suite.h"
#include "ui/files/opening.h"
#include "ui/policypage.h"

#include <QComboBox>

using namespace headroom;

namespace previewinputs_suite {

/// What the preview in the window makes of the files that are opened in it.
class TestPreviewInputs : public QObject, test::DrivenWindow {
    Q_OBJECT

    Scratch m_scratch;

    /// The texts have single quotes, which need no escapes.
    QString writeJson(const char* name, QByteArray json) { return m_scratch.write(name, json.replace('\'', '"')); }

    /// Two one-hour jobs with masters arrive together, and the node with their label holds one of them.
    void previewRuleOn(const QByteArray& metric)
    {
        const QString policy = writeJson(
            "policy", "{'format': 1, 'kind': 'rules', 'max_nodes': 9, 'host': {'specs': [{'type': 'a'}]}, 'rules': "
                      "[{'name': 'grow', 'scale_out': {'nodes': 2}, 'load': {'conditions': [{'metric': '"
                          + metric + "', 'op': '>', 'threshold': 9999}]}}]}");
        const QString nodes = writeJson(
            "cluster", "{'format': 1, 'time': '2027-01-04T00:00:00Z', 'node_types': [{'name': 'a', 'vcores': 41, "
                       "'memory_gb': 41, 'price': {'on_demand': 1}}], 'nodes': [{'id': 'c', 'type': 'a', 'role': "
                       "'core', 'label': 'gpu'}]}");
        const QString load
            = m_scratch.write("load", "job,submit_s,duration_s,containers,vcores,memory_mb,master,label\n"
                                      "a,0,3600,1,1,1024,1,gpu\na,0,3600,40,1,1024,0,gpu\n"
                                      "b,0,3600,1,1,1024,1,gpu\nb,0,3600,40,1,1024,0,gpu\n");
        openFiles(*m_window, {nodes, load, policy});
        QTRY_COMPARE_WITH_TIMEOUT(text("figure00"), u"$2.00"_s, patience);
    }

private slots:
    void init() { openWindow(); }
    void cleanup() { closeWindow(); }

    void aQueuedJobWaitsAndARuleOnALabelIsNoCauseForAWarning()
    {
        previewRuleOn("PendingVCores#root.default@gpu");
        QCOMPARE(text("figure03"), u"1 h"_s);
        QCOMPARE(text("previewNotice"), QString());
    }

    void aRuleOnAMissingQueueIs()
    {
        previewRuleOn("PendingVCores#root.etl@gpu");
        VERIFY_CONTAINS(text("previewNotice"), u"root.etl@gpu, but no work is in that queue");
    }

    void choosingFifoSaysWhatItIgnores()
    {
        previewRuleOn("PendingVCores#root");
        auto& chooser = get<QComboBox>("scheduler");
        QCOMPARE(chooser.currentText(), u"yarn"_s);
        QTest::keyClick(&chooser, Qt::Key_Up);
        QTRY_VERIFY_WITH_TIMEOUT(text("previewNotice").contains(u"ignores the nodes' labels"), patience);
        QCOMPARE(chooser.currentText(), u"fifo"_s);
        QTest::keyClick(&chooser, Qt::Key_Down);
        QCOMPARE(m_window->policyPage().inputs().scenario().scheduler, SchedulerKind::Automatic);
    }
};

HEADROOM_SUITE(TestPreviewInputs)

} // namespace previewinputs_suite

#include "tst_previewinputs.moc"
