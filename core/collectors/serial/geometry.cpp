#include "core/collectors/serial/geometry.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/collectors/serial/serial_parameters.h"

namespace gclab::serial {
namespace {

constexpr Bytes heapGrain = 2_MiB;
constexpr Bytes spaceGrain = 64_KiB;
constexpr Bytes smallestOldSpace = 1_MiB;

Bytes inWholeGrains(Bytes size, Bytes least) {
    return std::max(spaceGrain * (size / spaceGrain), least);
}

}  // namespace

Geometry Geometry::of(const Settings& settings) {
    const Bytes heap = settings[hotspot::heapSize].roundedUpTo(heapGrain);
    const Bytes asked = settings[hotspot::youngSize];
    const Bytes young =
        inWholeGrains(asked > 0_B ? asked : heap / (settings[newRatio] + 1), hotspot::youngSize.range.low);
    if (young + smallestOldSpace > heap)
        throw SettingError{
            hotspot::youngSize.key,
            fmt::format("young={} does not fit in heap={}: make young at most {}, or raise heap",
                        settings.text(hotspot::youngSize.key), settings.text(hotspot::heapSize.key),
                        hotspot::youngSize.info().format(
                            static_cast<std::int64_t>((heap - smallestOldSpace).count())))};
    const Bytes survivor = inWholeGrains(young / (settings[hotspot::survivorRatio] + 2), spaceGrain);
    return {.eden = young - survivor * 2, .survivor = survivor, .old = heap - young};
}

}  // namespace gclab::serial
