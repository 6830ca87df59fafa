#include "core/collectors/g1/young_sizer.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/g1/runtime_objects.h"

namespace gclab::g1 {
namespace {

/// The free regions must hold the predicted survivors twice over, and a tenth more for waste.
constexpr std::uint64_t safeRoomPercent = 220;
/// HotSpot promises the program this long between two pauses, so eden must last it.
constexpr Milliseconds leastRunningTime{1};
constexpr std::uint64_t allocationSamplesNeeded = 4;

Bytes scaled(Bytes size, double factor) {
    return Bytes{static_cast<std::uint64_t>(static_cast<double>(size.count()) * factor)};
}

std::size_t youngBound(const Settings& settings, const Geometry& geometry,
                       const Parameter<std::uint32_t>& percent) {
    const Bytes fixed = settings[hotspot::youngSize];
    return std::max<std::size_t>(
        fixed > 0_B ? fixed / geometry.regionSize : geometry.regionCount * settings[percent] / 100, 1);
}

}  // namespace

YoungSizer::YoungSizer(const Settings& settings, const Geometry& geometry, const PausePredictor& predictor)
    : geometry_{geometry},
      predictor_{predictor},
      pauseTarget_{settings[pauseTarget]},
      fixed_{settings[hotspot::youngSize] > 0_B},
      least_{youngBound(settings, geometry, youngMinPercent)},
      most_{youngBound(settings, geometry, youngMaxPercent)},
      reserve_{geometry.percentOfRegions(settings[reservePercent])} {
    resize({}, geometry.regionCount - geometry.archiveRegions, false);
}

void YoungSizer::learnSurvival(std::vector<double> edenShares, std::span<const double> survivorShares) {
    if (!edenShares.empty() && std::exchange(isFirstEden_, false))
        edenShares.back() += static_cast<double>(runtime::survivors.count()) /
                             static_cast<double>(std::max(geometry_.regionSize, 1_MiB).count());
    edenRates_.learn(edenShares);
    survivorRates_.learn(survivorShares);
}

void YoungSizer::learnAllocationRate(std::size_t edenRegions, Milliseconds sinceLastPause) {
    if (sinceLastPause > Milliseconds{})
        allocationRate_.add(static_cast<double>(edenRegions) / sinceLastPause.count());
}

void YoungSizer::resize(std::span<const Bytes> survivors, std::size_t freeRegions, bool mixedIsNext) {
    survivorRegions_ = survivors.size();
    unreserved_ = freeRegions - std::min(freeRegions, reserve_);
    fromSurvivors_ = 0_B;
    for (std::size_t position = 0; position < survivors.size(); ++position)
        fromSurvivors_ += scaled(survivors[position], survivorRates_.at(position));

    const std::size_t least = leastTarget();
    const auto larger = std::views::iota(least + 1, std::max(most_, least) + 1);
    const auto tooLarge = std::ranges::partition_point(
        larger, [&](std::size_t young) { return !mixedIsNext && allows(young - survivors.size()); });
    wish_ = least + static_cast<std::size_t>(tooLarge - larger.begin());
    target_ = std::max(std::min(wish_, unreserved_), least);
}

Bytes YoungSizer::predictSurvivors(std::size_t edenRegions) const {
    return predictEdenSurvivors(edenRegions) + fromSurvivors_;
}

Milliseconds YoungSizer::predictPause(std::size_t edenRegions) const {
    return predictor_.base() +
           predictor_.toEvacuateYoung(edenRegions + survivorRegions_, predictSurvivors(edenRegions));
}

// This overrides the pause target and the reserve.
std::size_t YoungSizer::leastTarget() const {
    std::size_t eden = 1;
    if (!fixed_ && allocationRate_.samples() >= allocationSamplesNeeded) {
        const double needed = std::ceil(allocationRate_.next() * leastRunningTime.count());
        eden = std::clamp<std::size_t>(static_cast<std::size_t>(needed), 1,
                                       geometry_.regionCount - geometry_.archiveRegions);
    }
    return std::max(least_, survivorRegions_ + eden);
}

// As in HotSpot, the sum takes in one position more than there are regions.
Bytes YoungSizer::predictEdenSurvivors(std::size_t edenRegions) const {
    return scaled(geometry_.regionSize, edenRates_.upTo(edenRegions));
}

bool YoungSizer::allows(std::size_t edenRegions) const {
    return edenRegions < unreserved_ && predictPause(edenRegions) <= pauseTarget_ &&
           predictEdenSurvivors(edenRegions) * safeRoomPercent / 100 <=
               geometry_.regionSize * (unreserved_ - edenRegions);
}

}  // namespace gclab::g1
