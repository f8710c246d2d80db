#include "core/control/change/round.h"
#include "core/control/publish/livepolicy.h"
#include "core/domain/operationwords.h"

#include <QCoreApplication>

namespace headroom {
namespace {

/// A provider's reads can lag behind its writes by this much.
constexpr Duration readsLag = 1min;
constexpr Duration repeatPause = 15s;
constexpr Duration confirmationPatience = 15min;

/// One look at the live policy, and at most one write.
class PublishingStep {
    Q_DECLARE_TR_FUNCTIONS(Publishing)

public:
    PublishingStep(Round& round, OpenOperation& operation)
        : m_round(round)
        , m_open(operation)
        , m_operation(operation.live)
        , m_publication(operation.live.order.publication)
    {
    }

    /// Says whether it is through, and rejects what cannot succeed.
    bool take()
    {
        countAccepted();
        if (m_operation.isStopping) {
            reject(tr("It was stopped."));
        }
        std::vector<Suspension> suspensions = orThrow(m_round.journal.suspensions());
        std::erase_if(suspensions, [&](const Suspension& one) { return one.target != m_operation.target; });
        if (const QString obstacle = suspensionOf(m_publication.place, suspensions); !obstacle.isEmpty()) {
            reject(obstacle);
        }
        const LivePolicy live = readLivePolicy(hostOf(m_round.backend), m_publication.place);
        m_operation.readBack = textOfPolicy(live.policy);
        if (m_operation.sending.tries == 0) {
            m_operation.problem.clear();
        }
        const std::vector<Difference> unmet = stillUnmet(policyOfText(m_publication.wanted), live.policy);
        if (!hasSent()) {
            requireNone(hostedDifferences(policyOfText(m_publication.base), live.policy, Compare::Everything),
                        tr("Someone changed the live policy after the plan was made, so nothing was written: %1."));
        }
        if (!isSettled(live)) {
            return false;
        }
        if (hasSent()) {
            reviewOwnWrites(live, unmet);
        }
        if (writesLeft() > 0) {
            return sendNext();
        }
        if (sinceLastWrite() >= readsLag) {
            requireNone(unmet, tr("The provider took every request, but does not show what was sent: %1."));
        }
        return unmet.empty();
    }

private:
    [[nodiscard]] bool hasSent() const { return m_operation.writesDone > 0 || m_operation.sending.tries > 0; }
    [[nodiscard]] qsizetype writesLeft() const { return std::ssize(m_publication.writes) - m_operation.writesDone; }
    [[nodiscard]] Duration sinceLastWrite() const
    {
        const Sending& sending = m_operation.sending;
        return m_round.now() - sending.accepted.value_or(sending.first.value_or(m_operation.confirmed));
    }

    static void requireNone(std::span<const Difference> changes, const QString& sentence)
    {
        if (!changes.empty()) {
            reject(sentence.arg(linesOf(changes).mid(0, 10).join(u"; ")));
        }
    }

    void countAccepted()
    {
        if (Sending& sending = m_operation.sending; sending.tries > 0 && sending.accepted) {
            ++m_operation.writesDone;
            sending = {.accepted = sending.accepted};
        }
    }

    /// Whether the provider has finished with what it was last asked.
    [[nodiscard]] bool isSettled(const LivePolicy& live) const
    {
        if (live.isPending && sinceLastWrite() >= confirmationPatience) {
            reject(
                tr("The provider has been changing the policy for 15 minutes, and has not said that it is in force."));
        }
        // A failure that was there before may not be this write's.
        const bool isOld = live.failure == m_publication.baseFailure;
        if (live.failure.isEmpty() || (isOld && m_operation.writesDone == 0 && writesLeft() > 0)) {
            return !live.isPending;
        }
        if (!isOld || sinceLastWrite() >= readsLag) {
            reject(live.failure);
        }
        return false;
    }

    /// Between its writes, each field must be either as it was or as it is to be.
    void reviewOwnWrites(const LivePolicy& live, const std::vector<Difference>& unmet)
    {
        const std::vector<Difference> foreign
            = hostedDifferences(policyOfText(m_publication.base), live.policy, Compare::Meaning);
        if (!foreign.empty() && unmet.empty() && writesLeft() == 1 && m_operation.sending.tries > 0) {
            m_operation.sending.accepted = m_round.now();
            m_operation.problem.clear();
            countAccepted();
        }
        requireNone(withoutOwnWrites(foreign, unmet),
                    tr("The live policy is neither what it was nor what was sent, so nothing more was "
                       "written. Someone may have changed it meanwhile: %1."));
    }

    bool sendNext()
    {
        // So that a write whose reply was lost can show before it is repeated.
        if (mayStillShow(m_operation.sending, repeatPause, m_round.now())) {
            return false;
        }
        const PolicyWrite write = m_publication.writes.at(static_cast<std::size_t>(m_operation.writesDone));
        const bool hasFailed = sendForAll(m_round, m_open, Step::Verb::Publish, write.subject, [&](const QString&) {
            hostOf(m_round.backend).write(m_publication.place.id, write);
        });
        if (hasFailed && m_operation.problem.isEmpty()) {
            m_operation.problem = tr("The provider never answered.");
        }
        countAccepted();
        return hasFailed;
    }

    Round& m_round;
    OpenOperation& m_open;
    Operation& m_operation;
    const Publication& m_publication;
};

} // namespace

bool advancePublication(Round& round, OpenOperation& publication)
{
    for (const OpenOperation& earlier : std::span(round.operations.data(), &publication)) {
        if (!earlier.live.ended
            && earlier.live.order.publication.place.id == publication.live.order.publication.place.id
            && !publication.live.isStopping) {
            publication.live.problem
                = PublishingStep::tr("It waits for %1.").arg(OperationWords::reference(earlier.live));
            return false;
        }
    }
    const ProviderResult<bool> isThrough = attempt([&] { return PublishingStep(round, publication).take(); });
    if (!isThrough) {
        publication.live.problem = isThrough.error().detail;
    }
    return isThrough ? *isThrough : isThrough.error().kind == ProviderError::Kind::Rejected;
}

} // namespace headroom
