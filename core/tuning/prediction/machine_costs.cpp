#include "core/tuning/prediction/machine_costs.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace gclab::prediction {
namespace {

/// Logs give pauses to the microsecond.
constexpr double shortestPause = 0.001;
/// A promoted byte costs this much more, since its card is dirtied and scanned.
constexpr double promotionSurcharge = 0.3;
/// After a larger eden, less of what a pause needs is still in the caches: 9% dearer for each doubling.
constexpr double coldnessExponent = 0.12;
/// What a pause costs a small program on a recent machine, with nothing to copy.
constexpr double smallG1Pause = 0.25;
constexpr double smallSerialPause = 0.05;

YoungWork workOf(const Scavenge& one) {
    return {one.allocated, one.copied(), one.promoted};
}

double bytesToPayFor(const YoungWork& work) {
    return work.copied + promotionSurcharge * work.promoted + 1;
}

std::vector<Scavenge> plainYoungOf(const Observations& seen) {
    std::vector<Scavenge> young;
    for (const Scavenge& one : seen.scavenges)
        if (one.kind == Scavenge::Kind::Young)
            young.emplace_back(one).duration = std::max(one.duration, shortestPause);
    return young;
}

struct WeightedRatio {
    double ratio = 0;
    double weight = 0;
};

/// Other work on the machine only ever adds time, so this looks a little below the middle.
double undisturbedOf(std::vector<WeightedRatio> ratios) {
    std::ranges::sort(ratios, {}, &WeightedRatio::ratio);
    double left = 0;
    for (const WeightedRatio& one : ratios)
        left += 0.4 * one.weight;
    for (const WeightedRatio& one : ratios) {
        left -= one.weight;
        if (left <= 0)
            return one.ratio;
    }
    return ratios.back().ratio;
}

}  // namespace

MachineCosts::MachineCosts(const Observations& seen) : loggedEden_{seen.typicalEden()} {
    fitYoung(seen);
    fitLevels(seen);
    std::vector<double> factors;
    factors.reserve(seen.fulls.size());
    for (const FullCollection& one : seen.fulls)
        factors.push_back(std::max(one.duration, shortestPause) / full(one.used, one.live));
    fullFactor_ = factors.empty() ? 1 : quantileOf(std::move(factors));
    fitCycles(seen);
}

double MachineCosts::young(double at, const YoungWork& work) const {
    return usualYoung(work) * level_.at(at);
}

// It visits what lives several times, and passes over the rest.
double MachineCosts::full(double used, double live) const {
    return fullFactor_ * (10 * fixed_ + perByte_ * (2.5 * live + 0.07 * used));
}

double MachineCosts::marking(double live) const {
    return markingFactor_ * (5 * fixed_ + 3 * perByte_ * live);
}

double MachineCosts::rebuilding(double live) const {
    return rebuildingFactor_ * (fixed_ + perByte_ * live);
}

// G1 picks the emptiest regions, which hold about half the average share of live data.
double MachineCosts::mixed(double garbage, double liveShare) const {
    const double share = std::clamp(liveShare / 2, 0.02, 0.5);
    return mixedFactor_ * 1.5 * perByte_ * garbage * share / (1 - share);
}

double MachineCosts::coldness(const YoungWork& work) const {
    return std::pow(std::max(work.eden, loggedEden_ / 16) / loggedEden_, coldnessExponent);
}

double MachineCosts::usualYoung(const YoungWork& work) const {
    return (fixed_ + perByte_ * bytesToPayFor(work)) * coldness(work);
}

// If all pauses copy about the same, any split between the two costs fits. So a split pays a little for its
// distance from the fixed cost of a small program, which decides only where the log does not.
void MachineCosts::fitYoung(const Observations& seen) {
    constexpr int splitsTried = 24;
    constexpr std::size_t mostPausesFitted = 1024;
    const std::vector<Scavenge> all = plainYoungOf(seen);
    std::vector<std::pair<double, double>> pauses;
    std::vector<double> durations;
    for (std::size_t index = 0; index < all.size(); index += all.size() / mostPausesFitted + 1) {
        durations.push_back(all[index].duration / coldness(workOf(all[index])));
        pauses.emplace_back(bytesToPayFor(workOf(all[index])), durations.back());
    }
    const double quickest = quantileOf(durations, 0.02);
    const double usualFixed = std::max(seen.isG1 ? smallG1Pause : smallSerialPause, quickest / 20);

    double best = HUGE_VAL;
    for (int split = 0; split < splitsTried; ++split) {
        const double fixed = quickest * (split + 0.5) / splitsTried;
        std::vector<WeightedRatio> rates;
        rates.reserve(pauses.size());
        for (const auto& [bytes, duration] : pauses)
            rates.push_back({std::max(duration - fixed, shortestPause) / bytes, bytes});
        const double perByte = undisturbedOf(std::move(rates));
        double miss = 0.03 * std::abs(std::log(fixed / usualFixed));
        for (const auto& [bytes, duration] : pauses)
            miss +=
                std::abs(std::log(duration / (fixed + perByte * bytes))) / static_cast<double>(pauses.size());
        if (miss < best) {
            best = miss;
            fixed_ = fixed;
            perByte_ = perByte;
        }
    }
}

// A slow pause counts, but only so far, since the next run will have its accidents elsewhere. In a long log
// they are the rule, and count in full.
void MachineCosts::fitLevels(const Observations& seen) {
    constexpr std::size_t pausesPerLevel = 32;
    const std::vector<Scavenge> all = plainYoungOf(seen);
    const double mostSlowdown = 1.15 + static_cast<double>(all.size()) / 400;
    const std::size_t levels = std::max<std::size_t>(all.size() / pausesPerLevel, 1);
    for (std::size_t level = 0; level < levels; ++level) {
        const std::size_t first = all.size() * level / levels;
        const auto part = std::span{all}.subspan(first, all.size() * (level + 1) / levels - first);
        std::vector<WeightedRatio> ratios;
        for (const Scavenge& one : part)
            ratios.push_back({one.duration / usualYoung(workOf(one)), usualYoung(workOf(one))});
        const double most = mostSlowdown * undisturbedOf(ratios);
        double logged = 0;
        double usual = 0;
        for (const auto& [ratio, weight] : ratios) {
            logged += std::min(ratio, most) * weight;
            usual += weight;
        }
        level_.add(part[part.size() / 2].at, logged / usual);
    }
    if (seen.fromStart)
        firstPause_ = std::max(all.front().duration - young(all.front().at, workOf(all.front())), 0.0);
}

void MachineCosts::fitCycles(const Observations& seen) {
    const Cycles& cycles = seen.cycles;
    remark_ = cycles.count > 0 ? cycles.remarks / cycles.count : 2 * fixed_;
    cleanup_ = cycles.count > 0 ? cycles.cleanups / cycles.count : fixed_ / 4;
    if (cycles.count == 0)
        return;
    const double freed = cycles.freedByRemark + cycles.freedByMixed;
    const double live = std::max(cycles.usedAtStart - freed, 0.0) / cycles.count;
    markingFactor_ = cycles.marking / cycles.count / marking(live);
    rebuildingFactor_ = cycles.rebuilding / cycles.count / rebuilding(live);
    if (freed > 0)
        freedByRemark_ = cycles.freedByRemark / freed;

    double forOld = cycles.mixedTime;
    for (const Scavenge& one : seen.scavenges)
        if (one.kind == Scavenge::Kind::Blurred)
            forOld -= young(one.at, workOf(one));
    if (cycles.freedByMixed > 0) {
        const double liveShare = live / (live + cycles.freedByMixed / cycles.count);
        mixedFactor_ = std::clamp(forOld / mixed(cycles.freedByMixed, liveShare), 0.1, 10.0);
    }
}

}  // namespace gclab::prediction
