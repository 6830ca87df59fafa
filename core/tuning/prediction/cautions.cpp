#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/collectors/g1/g1_parameters.h"
#include "core/tuning/prediction/fit.h"

namespace gclab::prediction {
namespace {

using Cautions = std::vector<std::string>;

constexpr std::uint64_t pausesToTrust = 20;
/// Within this factor of the logged eden, the log has seen enough of the ages that matter.
constexpr double nearRatio = 4;
constexpr Bytes mostWithCompressedReferences = 32_GiB;

void cautionOnTheLog(const Fit& fit, Cautions& cautions) {
    const Observations& seen = fit.seen;
    if (seen.gaps > 0)
        cautions.emplace_back(
            "The numbers of the log's collections jump, so the prediction may be far off. A file may be "
            "missing, or several JVMs may have written to it. Give the whole log of one JVM.");
    if (fit.replay.error() > poorReplay)
        cautions.emplace_back(
            "The model replays the logged run badly, so the range is wide. The JVM may have had flags that "
            "its log does not tell, or a busy machine.");
    if (fit.replay.logged.pauses < pausesToTrust)
        cautions.push_back(fmt::format("The log has only {} pauses. Log a longer run for a narrower range.",
                                       fit.replay.logged.pauses));
    if (seen.readings.empty())
        cautions.emplace_back(
            "The log has no old collection, so the live size and the cost of collecting it are guesses. Log "
            "a longer run, or ask for one with 'jcmd PID GC.run'.");
    if (!seen.hasAges)
        cautions.push_back(
            fmt::format("The log has no {}, so survival is partly a guess. Log with -Xlog:gc*,gc+age=trace.",
                        seen.hasSpaces ? "ages" : "spaces or ages"));
    if (fit.logged.resized)
        cautions.emplace_back(
            "The logged heap changed size, and the prediction is for a fixed one. Log a run with -Xms equal "
            "to -Xmx.");
    if (fit.guessedPauseTarget)
        cautions.push_back(fmt::format("A log does not tell the pause target. This one fits {} best.",
                                       settingsFor(fit.logged.request).text(g1::pauseTarget.key)));
    if (seen.repeats > 1)
        cautions.push_back(fmt::format(
            "The log is long, so one part in {} was played, and the result scaled up.", seen.repeats));
}

void cautionOnTheSettings(const Fit& fit, const Plays& plays, Cautions& cautions) {
    const Settings logged = collectorSettingsFor(fit.logged.request);
    const Bytes heap = plays.settings[hotspot::heapSize];
    if (plays.someRanOut && !plays.finished.empty())
        cautions.push_back(
            fmt::format("A heap of {} may not hold the live data. Try it where a failure does no harm.",
                        formatBytes(heap)));
    else if (plays.isTight && !plays.someRanOut)
        cautions.push_back(
            fmt::format("A heap of {} is tight. G1 may fall behind and need full collections, so the "
                        "cautious end allows for them.",
                        formatBytes(heap)));
    if (const double ratio = plays.edenRatio(fit.seen); ratio > nearRatio || ratio < 1 / nearRatio)
        cautions.push_back(fmt::format(
            "Eden is {:.0f} times {} than in the log, which shows little of survival at that age. Log a run "
            "nearer this size, and predict again.",
            std::max(ratio, 1 / ratio), ratio > 1 ? "larger" : "smaller"));
    if ((heap >= mostWithCompressedReferences) != (logged[hotspot::heapSize] >= mostWithCompressedReferences))
        cautions.emplace_back(
            "From 32 GiB on, references take 8 bytes and not 4. That changes every size, and is not "
            "predicted.");
    if (fit.seen.isG1 && g1::geometryFor(plays.settings).regionSize != g1::geometryFor(logged).regionSize)
        cautions.emplace_back(
            "The region size changes, and with it which objects are humongous. That is not predicted: set "
            "region-size to keep the logged one.");
}

void cautionOnDemands(const Observations& seen, Cautions& cautions) {
    if (std::ranges::any_of(seen.demands, &Demand::isFull))
        cautions.emplace_back(
            "The log has a full collection that was asked for, as by System.gc(). No size or target "
            "prevents it, so it is in every prediction. To turn System.gc() off, use "
            "-XX:+DisableExplicitGC.");
}

}  // namespace

std::vector<std::string> cautionsFor(const Fit& fit, const Plays& plays) {
    Cautions cautions;
    cautionOnDemands(fit.seen, cautions);
    cautionOnTheSettings(fit, plays, cautions);
    cautionOnTheLog(fit, cautions);
    return cautions;
}

}  // namespace gclab::prediction
