// Times a sweep on one core and on two, the cost of sampling lifetimes, and the analyses of a million pauses.

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "core/analysis/allocation_clock.h"
#include "core/analysis/range_figures.h"
#include "core/analysis/utilisation.h"
#include "core/collectors/catalogue.h"
#include "core/simulation/simulation.h"
#include "core/tuning/sweep.h"
#include "tests/bench/stopwatch.h"
#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"

namespace gclab {
namespace {

constexpr double speedUpGoal = 1.8;
constexpr int repeats = 3;

/// The best times of `work(false)` and `work(true)`. They take turns, so that a busy spell hits both.
std::pair<double, double> withoutAndWith(auto work) {
    std::pair best{HUGE_VAL, HUGE_VAL};
    for (int repeat = 0; repeat < repeats; ++repeat)
        best = {std::min(best.first, millisecondsOf([&] { work(false); })),
                std::min(best.second, millisecondsOf([&] { work(true); }))};
    return best;
}

RunRequest service() {
    return {.workload = *findBuiltInWorkload("service")};
}

void timeSweep() {
    const std::vector<Axis> axes{{"collector", {"sgen", "serial", "g1"}},
                                 {"young", {"2m", "4m", "8m", "16m"}}};
    const auto [one, two] = withoutAndWith([&](bool second) {
        Runner runner{service(), {.threads = second ? 2U : 1U}};
        sweep(runner, axes);
    });
    fmt::print(
        "A sweep of {} points: {:.0f} ms on one core, {:.0f} ms on two: {:.2f} times as fast (the goal is "
        "{}){}\n",
        variationsOf(axes).size(), one, two, one / two, speedUpGoal,
        usableCores() < 2 ? ", but there is only one core here" : "");
}

void timeSampling() {
    for (const CollectorInfo& collector : collectors()) {
        RunRequest request = requestFor(service(), {{"collector", collector.name}});
        const auto [plain, sampled] = withoutAndWith([&](bool sample) {
            request.sampleLifetimes = sample;
            Timeline timeline;
            Simulation{request, timeline}.runToEnd();
        });
        fmt::print("Sampling lifetimes under {}: {:.0f} ms without, {:.0f} ms with: {:+.1f}%\n",
                   collector.name, plain, sampled, 100 * (sampled / plain - 1));
    }
}

void timeAnalyses() {
    constexpr int columns = 1200;
    const Timeline run = runWith(randomPauses(1'000'000));
    const TimeRange most{run.elapsed() / 100, run.elapsed()};
    const auto time = [](std::string_view what, auto work) {
        fmt::print("Of a million pauses, {}: {:.1f} ms\n", what, millisecondsOf(work));
    };
    time("the figures of a range", [&] { figuresOf(run, most); });
    time("the utilisation curves", [&] { utilisationCurve(run, most); });
    time("bytes allocated in 1,200 columns", [&] {
        for (int column = 0; column < columns; ++column)
            allocatedAt(run, most.timeAt(static_cast<double>(column) / columns));
    });
}

}  // namespace
}  // namespace gclab

int main() {
    gclab::timeSweep();
    gclab::timeSampling();
    gclab::timeAnalyses();
}
