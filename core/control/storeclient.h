#pragma once

#include "core/control/lazyfile.h"

#include <QThreadPool>
#include <QtConcurrentRun>

namespace headroom {

/// A store on a thread of its own, for a caller that must not wait. Requests are served in order.
class StoreClient {
public:
    explicit StoreClient(QString path)
        : m_store(std::move(path))
    {
        m_thread.setMaxThreadCount(1);
        m_thread.setExpiryTimeout(-1); // A database connection must stay on its thread.
    }

    ~StoreClient()
    {
        m_thread.start([this] { m_store.close(); });
    }
    Q_DISABLE_COPY_MOVE(StoreClient)

    /// `work` takes the store and returns a StoreResult.
    template<typename Work>
    auto ask(Work work)
    {
        return QtConcurrent::run(&m_thread, [this, work = std::move(work)] { return m_store.use(work); });
    }

    /// For other work on the cluster's folder, in its turn among the store's.
    template<typename Work>
    auto run(Work work)
    {
        return QtConcurrent::run(&m_thread, std::move(work));
    }

private:
    LazyFile<Store> m_store;
    QThreadPool m_thread; ///< Last, so that it finishes before the rest is destroyed.
};

} // namespace headroom
