#include "fuzz/targets.h"

#include <QHash>

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace headroom::fuzz;
    static const QHash<QByteArray, void (*)(const QByteArray&)> targets{{"policy", policy},   {"cluster", cluster},
                                                                        {"tables", tables},   {"vendors", vendors},
                                                                        {"history", history}, {"replies", replies}};
    static const auto target = targets.value(qgetenv("HEADROOM_FUZZ_TARGET"));
    require(target != nullptr, "HEADROOM_FUZZ_TARGET names a target");
    target(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    return 0;
}
