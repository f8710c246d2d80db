#include "ui/files/filedrops.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QWidget>
#include <QWindow>

namespace headroom {
namespace {

/// It watches the native window, which sees a drag before a text field can take it for the file's name.
class DropFilter final : public QObject {
public:
    DropFilter(QWidget& window, std::function<void(const QStringList&)> open)
        : QObject(&window)
        , m_open(std::move(open))
    {
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Show && watched->isWidgetType()) {
            static_cast<QWidget*>(watched)->windowHandle()->installEventFilter(this);
        }
        const bool isDrag
            = event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop;
        return isDrag && take(*static_cast<QDropEvent*>(event));
    }

private:
    bool take(QDropEvent& event)
    {
        QStringList paths;
        for (const QUrl& url : event.mimeData()->urls()) {
            if (url.isLocalFile()) {
                paths << url.toLocalFile();
            }
        }
        if (paths.isEmpty()) {
            return false;
        }
        // After a move, the file manager would delete them. A dialog's question comes first.
        event.setDropAction(Qt::CopyAction);
        event.setAccepted(event.dropAction() == Qt::CopyAction && QApplication::activeModalWidget() == nullptr);
        if (event.isAccepted() && event.type() == QEvent::Drop) {
            // Later, since the file manager waits for this to return, and opening may ask a question.
            QTimer::singleShot(0, this, [this, paths] { m_open(paths); });
        }
        return true;
    }

    std::function<void(const QStringList&)> m_open;
};

} // namespace

void acceptDroppedFiles(QWidget& window, std::function<void(const QStringList&)> open)
{
    window.setAcceptDrops(true);
    window.installEventFilter(new DropFilter(window, std::move(open)));
}

} // namespace headroom
