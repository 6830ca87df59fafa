#include "core/tuning/prediction/fit.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/tuning/point.h"
#include "core/tuning/prediction/predicted_timeline.h"

namespace gclab::prediction {
namespace {

/// Of the heap, for live data. Past G1's marking threshold, one cycle follows another.
constexpr double tightShare = 0.45;

}  // namespace

double Plays::edenRatio(const Observations& seen) const {
    const auto collections = std::ranges::count_if(
        middle.pauses, [](const PlayedPause& one) { return one.reach != Reach::Marking; });
    const double logged = seen.end / (static_cast<double>(seen.scavenges.size()) + 0.5);
    return std::max(middle.end, 1.0) / (static_cast<double>(collections) + 0.5) / logged;
}

Plays playAll(const Fit& fit, const RunRequest& request, const std::stop_token& stop) {
    Plays result{.settings = collectorSettingsFor(request)};
    const Bytes heap = result.settings[hotspot::heapSize];
    result.isTight = fit.seen.isG1 && heap < settingsFor(fit.logged.request)[hotspot::heapSize] &&
                     fit.explanations.back().live.highest() > tightShare * sizeOf(heap);
    std::vector<Play> finished;
    std::vector<double> livePeaks;
    for (const Explanation& program : fit.explanations) {
        livePeaks.push_back(program.live.highest());
        const Script script{fit.seen, fit.costs, program, result.settings, stop};
        Play play = fit.seen.isG1 ? playG1(script) : playSerial(script);
        if (play.outcome == Outcome::TimeLimit)
            throw SettingError{
                heapKey, fmt::format("These settings are too far from the log's: they would make over {} "
                                     "pauses. Log a run nearer them, and predict from there.",
                                     formatCount(mostPlayedPauses * fit.seen.repeats))};
        if (toTime(play.pauseTotal() * static_cast<double>(fit.seen.repeats)) >= longestPredictedRun)
            throw SettingError{heapKey,
                               "These settings are too far from the log's: their pauses would take months. "
                               "Try a larger heap."};
        if (play.outcome == Outcome::Cancelled)
            return {.settings = result.settings, .middle = {.outcome = Outcome::Cancelled}};
        if (play.outcome == Outcome::Finished) {
            result.finished.push_back(figuresOf(play, fit.seen));
            finished.push_back(std::move(play));
        } else if (!std::exchange(result.someRanOut, true)) {
            result.middle = std::move(play);
        }
    }
    std::ranges::sort(finished, {}, &Play::pauseTotal);
    if (!finished.empty())
        result.middle = std::move(finished[finished.size() / 2]);
    result.middle.mostLive = quantileOf(std::move(livePeaks));
    return result;
}

}  // namespace gclab::prediction
