#include "core/simulation/predictable_parameters.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <string_view>

#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/serial/serial_parameters.h"

namespace gclab {
namespace {

constexpr Bytes largestPredictedHeap = 1024_GiB;
constexpr Bytes smallestPredictedHeap = 4_MiB;
constexpr Bytes smallestRealRegion = 1_MiB;
constexpr ModelTime shortestRealTarget = std::chrono::milliseconds{1};

constexpr std::array predictableKeys{hotspot::heapSize.key,
                                     hotspot::youngSize.key,
                                     hotspot::survivorRatio.key,
                                     hotspot::maxTenuringThreshold.key,
                                     hotspot::targetSurvivorPercent.key,
                                     serial::newRatio.key,
                                     g1::pauseTarget.key,
                                     g1::ihopPercent.key,
                                     g1::adaptiveIhop.key,
                                     g1::regionSize.key,
                                     g1::youngMinPercent.key,
                                     g1::youngMaxPercent.key,
                                     g1::reservePercent.key};

ParameterInfo atRealSizes(ParameterInfo parameter) {
    parameter.miniatureLow = parameter.miniatureHigh = 0;
    if (parameter.key == hotspot::heapSize.key || parameter.key == hotspot::youngSize.key)
        parameter.high = largestPredictedHeap.count();
    if (parameter.key == hotspot::heapSize.key)
        parameter.low = smallestPredictedHeap.count();
    if (parameter.key == g1::regionSize.key)
        parameter.low = smallestRealRegion.count();
    if (parameter.key == g1::pauseTarget.key)
        parameter.low = shortestRealTarget.count();
    return parameter;
}

}  // namespace

std::vector<ParameterInfo> predictableParametersOf(const CollectorInfo& collector) {
    std::vector<ParameterInfo> predictable;
    if (collector.terms.logFormat == LogFormat::HotSpot)
        for (const ParameterInfo& parameter : collector.parameters)
            if (std::ranges::count(predictableKeys, parameter.key) > 0)
                predictable.push_back(atRealSizes(parameter));
    return predictable;
}

}  // namespace gclab
