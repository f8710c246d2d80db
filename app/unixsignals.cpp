#include "app/unixsignals.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace headroom {
namespace {

/// A handler may do next to nothing, so it writes the signal's number here. The pipe is never closed.
const std::array<int, 2>& signalPipe()
{
    static const std::array<int, 2> ends = [] {
        std::array<int, 2> made{-1, -1};
        std::ignore = pipe(made.data());
        for (const int end : made) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
            fcntl(end, F_SETFL, O_NONBLOCK);
        }
        return made;
    }();
    return ends;
}

void passOn(int number)
{
    const int before = errno;
    const auto byte = static_cast<unsigned char>(number);
    std::ignore = write(signalPipe()[1], &byte, 1);
    errno = before;
}

} // namespace

UnixSignals::UnixSignals(std::vector<int> numbers, std::function<void(int)> take)
    : m_numbers(std::move(numbers))
{
    m_notifier.setSocket(signalPipe()[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [take = std::move(take)] {
        for (unsigned char byte = 0; read(signalPipe()[0], &byte, 1) == 1;) {
            take(byte);
        }
    });
    for (const int number : m_numbers) {
        std::ignore = std::signal(number, passOn);
    }
}

UnixSignals::~UnixSignals()
{
    for (const int number : m_numbers) {
        std::ignore = std::signal(number, SIG_DFL);
    }
}

} // namespace headroom
