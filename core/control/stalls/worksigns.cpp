#include "core/control/stalls/worksigns.h"

#include "core/control/clusterfolder.h"
#include "core/store/journal.h"

namespace headroom {

LockSigns readLockSigns(const QString& folder)
{
    const ClusterFolder cluster(folder);
    const LockState driver = cluster.lockState(ClusterFolder::Lock::Driver);
    const LockState recorder = cluster.lockState(ClusterFolder::Lock::Recorder);
    const LockState executor = cluster.lockState(ClusterFolder::Lock::Executor);
    LockSigns signs{.driverStarted = driver.since,
                    .isExecutorFree = !executor.isHeld(),
                    .isRecorderStuck = recorder.stall.has_value()};
    // A driver has all three locks, and one remedy frees them all.
    QStringList holders;
    for (const LockState& lock : {driver, recorder, executor}) {
        if (lock.stall && !holders.contains(lock.holder)) {
            holders << lock.holder;
            signs.stalls.push_back(*lock.stall);
        }
    }
    return signs;
}

WorkSigns readWorkSigns(const QString& folder, LazyFile<Journal>& journal)
{
    constexpr std::int64_t recentOperations = 20;
    WorkSigns signs{.driver = {ClusterFolder(folder).lockHolder(ClusterFolder::Lock::Driver)},
                    .locks = readLockSigns(folder)};
    if (!journal.exists()) {
        return signs;
    }
    const auto valueOf = [&signs]<typename T>(StoreResult<T> result) {
        if (!result) {
            signs.problem = result.error().text;
        }
        return std::move(result).value_or(T());
    };
    signs.driver.status = valueOf(journal.use(&Journal::driveStatus));
    signs.driver.controls = valueOf(journal.use(&Journal::driveControls));
    const std::int64_t from = valueOf(journal.use(&Journal::lastOperation)) - recentOperations;
    signs.operations = valueOf(journal.use([from](Journal& open) { return open.operations(from); }));
    return signs;
}

} // namespace headroom
