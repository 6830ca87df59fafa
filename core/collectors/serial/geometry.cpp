#include "core/collectors/serial/geometry.h"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

#include "core/collectors/serial/serial_parameters.h"

namespace gclab::serial {
namespace {

struct SerialScale {
    Bytes heapGrain;
    Bytes spaceGrain;
    Bytes smallestOldSpace;
    Bytes runtimeObjects;
    Bytes leastOldRoom;
    Bytes cardSize;

    Bytes inWholeGrains(Bytes size, std::uint64_t least) const {
        return spaceGrain * std::max(size / spaceGrain, least);
    }
};

constexpr SerialScale asInHotSpot{.heapGrain = 2_MiB,
                                  .spaceGrain = 64_KiB,
                                  .smallestOldSpace = 1_MiB,
                                  .runtimeObjects = 450_KiB,
                                  .leastOldRoom = 10'000_B,
                                  .cardSize = CardGrid::usualSize};

constexpr SerialScale scaledDown{.heapGrain = hotspot::miniatureCard,
                                 .spaceGrain = hotspot::miniatureCard,
                                 .smallestOldSpace = hotspot::miniatureCard * 2,
                                 .cardSize = hotspot::miniatureCard};

}  // namespace

Geometry Geometry::of(const Settings& settings) {
    checkScale(settings);
    const SerialScale& scale = isMiniature(settings) ? scaledDown : asInHotSpot;
    const Bytes heap = settings[hotspot::heapSize].roundedUpTo(scale.heapGrain);
    const Bytes asked = settings[hotspot::youngSize];
    const Bytes young = scale.inWholeGrains(asked > 0_B ? asked : heap / (settings[newRatio] + 1), 3);
    if (young + scale.smallestOldSpace > heap)
        throw SettingError{
            hotspot::youngSize.key,
            fmt::format("young={} does not fit in heap={}: make young at most {}, or raise heap",
                        settings.text(hotspot::youngSize.key), settings.text(hotspot::heapSize.key),
                        hotspot::youngSize.info().format(
                            static_cast<std::int64_t>((heap - scale.smallestOldSpace).count())))};
    const Bytes survivor = scale.inWholeGrains(young / (settings[hotspot::survivorRatio] + 2), 1);
    return {.eden = young - survivor * 2,
            .survivor = survivor,
            .old = heap - young,
            .runtimeObjects = scale.runtimeObjects,
            .leastOldRoom = scale.leastOldRoom,
            .cards = CardGrid{scale.cardSize}};
}

}  // namespace gclab::serial
