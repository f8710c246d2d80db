#include "core/control/compare/comparisonrunner.h"

namespace headroom {

void ComparisonRunner::request(const ComparisonRequest& request)
{
    if (request != m_request) {
        m_request = request;
        m_reached.reset();
    } else if (isBusy() || isComplete()) {
        return;
    }
    start(isCurrent() ? ComparisonDepth::WithWhatIfs : ComparisonDepth::AsGiven);
    emit stateChanged();
}

void ComparisonRunner::cancel()
{
    m_job.cancel();
    emit stateChanged();
}

void ComparisonRunner::start(ComparisonDepth depth)
{
    m_job.start(
        [request = m_request, depth, earlier = m_comparison](const Progress& progress) {
            return comparePolicies(request, depth, earlier.get(), progress);
        },
        [this, depth](PolicyComparison comparison) {
            m_comparison = std::make_shared<const PolicyComparison>(std::move(comparison));
            m_reached = depth;
            if (!isComplete()) {
                start(ComparisonDepth::WithWhatIfs);
            }
            emit changed();
            emit stateChanged();
        },
        [this, depth](double share) { emit progressed((share + (depth == ComparisonDepth::AsGiven ? 0 : 1)) / 2); });
}

} // namespace headroom
