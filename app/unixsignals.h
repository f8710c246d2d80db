#pragma once

#include <QSocketNotifier>

#include <functional>
#include <vector>

namespace headroom {

/// While it lives, these signals come to `take` through the event loop. There can be one at a time.
class UnixSignals {
public:
    UnixSignals(std::vector<int> numbers, std::function<void(int)> take);
    ~UnixSignals();
    Q_DISABLE_COPY_MOVE(UnixSignals)

private:
    std::vector<int> m_numbers;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace headroom
