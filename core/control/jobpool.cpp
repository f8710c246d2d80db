#include "core/control/jobpool.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace headroom {

QThreadPool& jobPool()
{
    static QThreadPool pool;
    // Jobs use the application's translators and plugins, so they end before it does.
    [[maybe_unused]] static const bool isAwaited = (qAddPostRoutine([] { pool.waitForDone(); }), true);
    return pool;
}

} // namespace headroom
