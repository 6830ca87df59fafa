#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <vector>

#include "core/tuning/prediction/series.h"

namespace gclab {

using prediction::quantileOf;

/// Counts host time from when it is made.
class Stopwatch {
public:
    double milliseconds() const {
        return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start_}.count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

double millisecondsOf(const auto& work) {
    const Stopwatch stopwatch;
    work();
    return stopwatch.milliseconds();
}

std::vector<double> millisecondsOfRounds(std::size_t rounds, const auto& work) {
    std::vector<double> times(rounds);
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    return times;
}

}  // namespace gclab
