#pragma once

class QThreadPool;

namespace headroom {

/// For work that takes long. Qt paints large areas with the help of its global pool and waits for it, so simulations
/// that filled that pool would freeze the window.
[[nodiscard]] QThreadPool& jobPool();

} // namespace headroom
