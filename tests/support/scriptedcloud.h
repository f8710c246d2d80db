#pragma once

#include "core/providers/backend.h"

#include <QHash>

namespace headroom::test {

/// A back end whose nodes and faults are the test's to set. It remembers every write.
class ScriptedCloud final : public NodeSource,
                            public Drainer,
                            public Terminator,
                            public Buyer,
                            public AutoscalerSwitch {
public:
    Cluster cluster;
    bool seesWork = true;
    int batch = 100;
    QStringList writes; ///< Such as "drain a b".
    QStringList requestIds;
    std::optional<ProviderError> readFault;
    std::optional<ProviderError> writeFault;
    bool faultyWritesApply = false; ///< As when only the reply is lost.
    bool writesApply = true;
    QByteArray autoscaler = "on";
    std::function<void()> beforeWrite = [] {};
    std::optional<int> nodesPerWrite; ///< A write gets no further than this many nodes, and then runs out of time.
    QStringList aliveButUnlisted;
    Duration timeout{};

    Node& node(const char* id) { return *std::ranges::find(cluster.nodes, QString::fromUtf8(id), &Node::id); }

    Inventory list() override
    {
        if (readFault) {
            throw ProviderError(*readFault);
        }
        return {.cluster = cluster, .seesWork = seesWork, .aliveButUnlisted = aliveButUnlisted};
    }

    [[nodiscard]] int drainBatch() const override { return batch; }
    [[nodiscard]] int terminateBatch() const override { return batch; }
    void terminate(const NodeOrder& order) override { change(u"terminate"_s, order, NodeState::Gone); }
    void drain(const NodeOrder& order) override { change(u"drain"_s, order, NodeState::Draining); }
    void cancelDrain(const NodeOrder& order) override { change(u"cancel"_s, order, NodeState::Ready); }

    [[nodiscard]] Duration longestRequest() const override { return timeout; }
    /// It buys nothing twice for one request id.
    void add(const AddOrder& order) override
    {
        write(u"add %1"_s.arg(order.count), order.requestId, [&] {
            for (int done = 0; m_bought[order.requestId] < order.count; ++done) {
                failIfOutOfTime(done);
                ++m_bought[order.requestId];
                cluster.nodes.push_back({.state = NodeState::Booting,
                                         .elastic = true,
                                         .id = u"new-%1"_s.arg(cluster.nodes.size()),
                                         .type = order.offer.type});
            }
        });
    }

    QByteArray save(const QString& /*id*/) override { return autoscaler; }
    void suspend(const QString& id, const QByteArray& /*saved*/) override
    {
        write(u"suspend "_s + id, {}, [&] { autoscaler = "off"; });
    }
    void restore(const QString& id, const QByteArray& saved) override
    {
        write(u"restore "_s + id, {}, [&] { autoscaler = saved; });
    }

private:
    void failIfOutOfTime(int nodesDone) const
    {
        if (nodesDone == nodesPerWrite) {
            throw ProviderError{ProviderError::Kind::OutcomeUnknown, u"Out of time."_s};
        }
    }

    void write(const QString& what, const QString& requestId, const std::function<void()>& apply)
    {
        beforeWrite();
        writes << what;
        requestIds << requestId;
        if (writeFault ? faultyWritesApply : writesApply) {
            apply();
        }
        if (writeFault) {
            throw ProviderError(*writeFault);
        }
    }

    void change(QString what, const NodeOrder& order, NodeState state)
    {
        for (const Node& named : order.nodes) {
            what += u' ' + named.id;
        }
        write(what, order.requestId, [&] {
            int done = 0;
            for (const Node& named : order.nodes) {
                failIfOutOfTime(done);
                ++done;
                node(qUtf8Printable(named.id)).state = state;
                std::erase_if(cluster.nodes, [](const Node& one) { return one.state == NodeState::Gone; });
            }
        });
    }

    QHash<QString, int> m_bought; ///< By request id.
};

} // namespace headroom::test
