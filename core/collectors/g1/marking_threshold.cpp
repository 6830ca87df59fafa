#include "core/collectors/g1/marking_threshold.h"

#include <algorithm>

#include "core/collectors/g1/g1_parameters.h"

namespace gclab::g1 {
namespace {

constexpr std::uint64_t cyclesToLearnFrom = 3;

}  // namespace

MarkingThreshold::MarkingThreshold(const Settings& settings, Bytes capacity)
    : initial_{capacity * settings[ihopPercent] / 100},
      adaptive_{settings[adaptiveIhop]},
      ceiling_{capacity * (100 - std::min(settings[reservePercent] + settings[heapWastePercent], 100U)) /
               100} {}

Bytes MarkingThreshold::value() const {
    if (!adaptive_ || cycleLength_.samples() < cyclesToLearnFrom)
        return initial_;
    const Bytes growthDuringCycle{static_cast<std::uint64_t>(growthRate_.next() * cycleLength_.next())};
    return ceiling_ - std::min(growthDuringCycle + young_, ceiling_);
}

void MarkingThreshold::learnGrowth(Bytes growth, Milliseconds time, Bytes young) {
    if (time <= Milliseconds{})
        return;
    growthRate_.add(static_cast<double>(growth.count()) / time.count());
    young_ = young;
}

}  // namespace gclab::g1
