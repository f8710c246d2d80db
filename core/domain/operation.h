#pragma once

#include "core/domain/publication.h"

// A confirmed change to a live cluster, as the journal keeps it. Enumerators are stored by number.

namespace headroom {

/// What a driven policy means by an order.
struct DrivenOrder {
    enum class Aim { ScaleOut, ScaleIn, Termination, TakeBack, EndDrain };

    Aim aim = Aim::ScaleOut;
    QString rule; ///< Its name; empty for a policy that has no rules.
    QString ruleKey;
    std::optional<Instant> terminateAt; ///< For the nodes that come, or come back.
    bool replacesSpot = false;
    int attempt = 0; ///< Of the rule's supplement.
    std::optional<Duration> deadline; ///< Of a drain.
    bool onlyIdle = false; ///< A node with any work is kept.

    bool operator==(const DrivenOrder&) const = default;
};

struct Order {
    enum class Kind { Release, Add, Restore, Publish };

    Kind kind = Kind::Release;
    std::vector<PoolAutoscaler> autoscalers; ///< To suspend before a release, or to restore.

    // A release.
    std::optional<Market> market; ///< Absent is both.
    bool isOfChosenNodes = false;
    bool includeAppMasters = false;
    bool drains = true;

    // An addition.
    QString pool;
    Offer offer;
    int count = 0;

    Publication publication;

    std::optional<DrivenOrder> driven; ///< Absent if a person gave the order.

    /// It is a release in name only: it takes drains over to cancel them.
    [[nodiscard]] bool takesBack() const { return driven && driven->aim == DrivenOrder::Aim::TakeBack; }

    bool operator==(const Order&) const = default;
};

/// How one request has fared.
struct Sending {
    int tries = 0; ///< Those that may have been applied. Each is counted before it is sent.
    std::optional<Instant> first;
    std::optional<Instant> accepted;

    bool operator==(const Sending&) const = default;
};

struct OperationNode {
    enum class Stage { Waiting, Held, Draining, Cancelling, Terminating, Booting, Released, Added, Kept, Failed };
    enum class Remark {
        None,
        WentByItself,
        Stopped,
        LeftDraining,
        CannotBeCancelled,
        NoLongerElastic,
        Protected,
        CannotDrain,
        CannotEndAtOnce,
        MasterUnseen,
        HeldWithItsFleet,
        FleetHasOthers,
        ReturnedToService,
        TakenOver,
        PausedTooLong,
        NotGone,
        NeverReady,
        AutoscalerStayedOn,
        TerminationRefused,
        GotWork,
        TakenBack,
    };

    Node node; ///< As last seen.
    Stage stage = Stage::Waiting;
    Remark remark = Remark::None;
    QString problem; ///< In the provider's words.
    Sending sending; ///< Of this stage's request.
    Instant progressed; ///< When its stage or its work last changed.
    bool isStalled = false;
    bool wasDrainingBefore = false; ///< Someone else's drain is not this operation's to cancel.
    bool wasSeenDraining = false;
    bool wasMissing = false;

    [[nodiscard]] bool isSettled() const { return stage >= Stage::Released; }
    bool operator==(const OperationNode&) const = default;
};

struct Operation {
    std::int64_t id = 0;
    QString token; ///< Request ids are derived from it.
    QString target; ///< Which cluster it is for, as `identityOf` gives it.
    QString who;
    Instant confirmed;
    Order order;
    std::vector<OperationNode> nodes; ///< Of a release, the only ones that it may touch.

    bool isStopping = false;
    Instant worked; ///< When an executor last attended to it.
    std::optional<Instant> ended;
    QString problem; ///< What holds all of it up or, once it has ended, why it failed.
    int autoscalersDone = 0;
    Sending sending; ///< Of the addition, or for the autoscaler in hand.
    QStringList nodesBefore; ///< Those that an addition cannot have bought.
    int writesDone = 0; ///< Of a publication, as is the next.
    QByteArray readBack; ///< The live policy as last read.

    [[nodiscard]] int count(OperationNode::Stage stage) const;
    [[nodiscard]] int stalled() const;
    /// Whether it has ended with all done that was ordered.
    [[nodiscard]] bool succeeded() const;
    bool operator==(const Operation&) const = default;
};

/// An autoscaler that Headroom has switched off, with what it takes to switch it on again.
struct Suspension {
    std::int64_t id = 0;
    std::int64_t operation = 0;
    QString target;
    PoolAutoscaler autoscaler;
    Instant since;
    QByteArray saved;

    bool operator==(const Suspension&) const = default;
};

/// One write to a provider.
struct Step {
    enum class Verb { Drain, CancelDrain, Terminate, Add, Suspend, Restore, TidyUp, Publish };
    enum class Result { Unknown, Accepted, Refused };

    Verb verb = Verb::Drain;
    QStringList subjects; ///< The ids of nodes, or of a pool or an autoscaler.
    QString requestId;
    Instant sent;
    Result result = Result::Unknown;
    QString problem;
};

} // namespace headroom
