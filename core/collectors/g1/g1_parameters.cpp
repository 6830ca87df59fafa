#include "core/collectors/g1/g1_parameters.h"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "core/collectors/parts/barrier_parameter.h"
#include "core/collectors/parts/reference_parameters.h"

namespace gclab::g1 {
namespace {

constexpr std::size_t usualRegionCount = 2048;
constexpr Bytes miniatureRegion = 128_B;
constexpr std::size_t mostRegions = 32'768;

}  // namespace

std::vector<ParameterInfo> parameters() {
    using namespace hotspot;
    return {heapSize.info(),
            pauseTarget.info(),
            youngSize.info(),
            ihopPercent.info(),
            adaptiveIhop.info(),
            regionSize.info(),
            workerCount.info(),
            markingWorkers.info(),
            youngMinPercent.info(),
            youngMaxPercent.info(),
            reservePercent.info(),
            survivorRatio.info(),
            maxTenuringThreshold.info(),
            targetSurvivorPercent.info(),
            mixedLivePercent.info(),
            heapWastePercent.info(),
            mixedCount.info(),
            mixedMaxPercent.info(),
            preventive.info(),
            eagerReclaim.info(),
            deadPercent.info(),
            referenceScheme.info(),
            parallelReferences.info(),
            softMsPerMb.info(),
            writeBarrier.info()};
}

Geometry geometryFor(const Settings& settings) {
    const Bytes heap = settings[hotspot::heapSize];
    Bytes size = settings[regionSize];
    const bool miniature = isMiniature(settings);
    if (size == 0_B)
        size = miniature ? miniatureRegion
                         : std::clamp(Bytes{std::bit_ceil(heap.count() / usualRegionCount)}, 1_MiB, 32_MiB);
    return {.regionSize = size,
            .regionCount = heap.roundedUpTo(size) / size,
            .archiveRegions = miniature ? 0U : 2U,
            .cards = CardGrid{miniature ? hotspot::miniatureCard : CardGrid::usualSize},
            .isMiniature = miniature};
}

std::uint32_t markingWorkersFor(const Settings& settings) {
    return settings[markingWorkers] > 0 ? settings[markingWorkers]
                                        : std::max((settings[workerCount] + 2) / 4, 1U);
}

void checkSettings(const Settings& settings) {
    checkScale(settings);
    const Geometry geometry = geometryFor(settings);
    const std::size_t fewestRegions = geometry.archiveRegions + 2;  // For eden, and for what survives it.
    const std::string heap = formatBytes(settings[hotspot::heapSize]);
    if (geometry.regionCount < fewestRegions || geometry.regionCount > mostRegions)
        throw SettingError{
            settings[regionSize] == 0_B ? hotspot::heapSize.key : regionSize.key,
            fmt::format("heap={} makes {} regions of {}, and G1 needs from {} to {}: change heap "
                        "or region-size",
                        heap, formatCount(geometry.regionCount), formatBytes(geometry.regionSize),
                        fewestRegions, formatCount(mostRegions))};
    if (settings[hotspot::youngSize] >= settings[hotspot::heapSize])
        throw SettingError{hotspot::youngSize.key,
                           fmt::format("young={} does not fit in heap={}: make young smaller, or raise heap",
                                       formatBytes(settings[hotspot::youngSize]), heap)};
    if (settings[youngMinPercent] > settings[youngMaxPercent])
        throw SettingError{youngMinPercent.key,
                           fmt::format("young-min={} is more than young-max={}", settings[youngMinPercent],
                                       settings[youngMaxPercent])};
}

}  // namespace gclab::g1
