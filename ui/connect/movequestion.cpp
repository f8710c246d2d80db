#include "ui/connect/movequestion.h"

#include "core/control/identity/targetguard.h"
#include "ui/style/look.h"

#include <QMessageBox>
#include <QPushButton>

namespace headroom {
namespace {

struct MoveQuestion {
    Q_DECLARE_TR_FUNCTIONS(MoveQuestion)
};

} // namespace

bool hasMoved(const ClusterFolder& folder, const Connection& connection)
{
    return !TargetGuard(folder, connection, ClusterFolder::Use::Look).obstacle().isEmpty();
}

bool confirmMove(QWidget* parent, const ClusterFolder& folder, const Connection& connection)
{
    QMessageBox question(QMessageBox::Warning, MoveQuestion::tr("Has the cluster moved?"), {}, QMessageBox::Cancel,
                         parent);
    question.setObjectName("hasMoved");
    question.setTextFormat(Qt::PlainText);
    question.setText(
        MoveQuestion::tr("These settings lead elsewhere than those that “%1” has had. Is it the same cluster?\n\nIf "
                         "it is, its history goes on, and its open orders are carried out there. If it is another, "
                         "connect to it under a name of its own.")
            .arg(connection.name));
    const QPushButton* same = question.addButton(MoveQuestion::tr("Same Cluster"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    if (question.clickedButton() != same) {
        return false;
    }
    const QString problem = TargetGuard(folder, connection, ClusterFolder::Use::Change).move();
    if (!problem.isEmpty()) {
        showProblem(parent, MoveQuestion::tr("The settings were not changed."), problem);
    }
    return problem.isEmpty();
}

} // namespace headroom
