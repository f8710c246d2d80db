#include "ui/change/changenotice.h"

#include "core/control/change/releaseplan.h"
#include "core/domain/operationwords.h"
#include "ui/change/changebuttons.h"
#include "ui/style/dialogs.h"
#include "ui/style/look.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace headroom {

ChangeNotice::ChangeNotice(const ClusterWatch& watch, ChangeButtons& buttons, QWidget* parent)
    : QFrame(parent)
    , m_watch(watch)
    , m_buttons(buttons)
    , m_text(paragraph({}, Look::Warning))
    , m_restore(new QPushButton(tr("Restore…")))
{
    setLook(this, Look::Bar);
    m_text->setObjectName("changeNotice");
    m_restore->setObjectName("restoreAutoscaler");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 5, 12, 6);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_restore);
    connect(m_restore, &QPushButton::clicked, this, &ChangeNotice::offerToRestore);
    connect(&watch, &ClusterWatch::changed, this, &ChangeNotice::refresh);
    connect(&watch.operations(), &Operations::changed, this, &ChangeNotice::refresh);
    refresh();
}

void ChangeNotice::refresh()
{
    const Operations& operations = m_watch.operations();
    const bool canWrite = operations.setup().canWrite();
    QStringList parts{OperationWords::suspended(operations.suspensions()), operations.problem()};
    if (operations.isLockStuck()) {
        parts << operations.lockNotice();
    }
    if (canWrite && m_watch.cluster()) {
        parts << obstacleToRelease(*m_watch.cluster(), Market::Spot);
    }
    m_text->setText(parts.join(u' ').simplified());
    m_restore->setVisible(canWrite && !operations.suspensions().empty());
    m_restore->setEnabled(!operations.isAnyOpen());
    m_restore->setToolTip(operations.isAnyOpen() ? tr("Wait for the change that is under way, or stop it.")
                                                 : QString());
    setVisible(!m_text->text().isEmpty());
}

void ChangeNotice::offerToRestore()
{
    const Order order = m_watch.operations().restoreOrder();
    askToConfirm(this,
                 {tr("Restore the autoscaler"), tr("%1? It may add nodes at once.").arg(OperationWords::title(order)),
                  tr("Restore"), "confirmRestore"},
                 [this, order] { m_buttons.submit({.order = order}); });
}

} // namespace headroom
