#include "core/tuning/prediction/log_model.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "core/collectors/g1/g1_parameters.h"
#include "core/tuning/parameters.h"
#include "core/tuning/prediction/figure_rows.h"
#include "core/tuning/prediction/fit.h"
#include "core/tuning/prediction/predicted_timeline.h"

namespace gclab {
namespace {

using prediction::Fit;

double shareOff(double one, double other) {
    return std::max(one, other) / std::max(std::min(one, other), 1e-9) - 1;
}

double countError(const Outlook& one, const Outlook& other) {
    return shareOff(static_cast<double>(one.pauses), static_cast<double>(other.pauses));
}

Outlook replayOf(const Fit& fit, const RunRequest& request) {
    return figuresOf(playAll(fit, request).middle, fit.seen);
}

/// A G1 log with far more pauses than its replay probably had a shorter target than the default.
void guessPauseTarget(Fit& fit) {
    constexpr std::uint64_t fewestPauses = 100;
    ReplayMatch& match = fit.replay;
    if (!fit.seen.isG1 || !fit.origin ||
        match.logged.pauses < std::max(fewestPauses, match.replayed.pauses * 3 / 2))
        return;
    // The middle explanation is enough to tell, and quicker.
    const prediction::Explanation& program = fit.explanations[fit.explanations.size() / 2];
    double best = countError(match.logged, match.replayed) / 2;
    RunRequest chosen = fit.logged.request;
    for (const int milliseconds : {100, 50, 25, 20, 15, 10, 5, 2, 1}) {
        if (milliseconds > 8 * toMilliseconds(match.logged.p99))
            continue;
        RunRequest request = fit.logged.request;
        request.workload.settings = with(request.workload.settings, g1::pauseTarget.info(),
                                         ModelTime{std::chrono::milliseconds{milliseconds}}.count());
        const Settings settings = prediction::collectorSettingsFor(request);
        const Outlook played =
            figuresOf(prediction::playG1({fit.seen, fit.costs, program, settings, {}}), fit.seen);
        if (const double error = countError(match.logged, played); error < best) {
            best = error;
            chosen = request;
            fit.guessedPauseTarget = true;
        }
        if (played.pauses > match.logged.pauses)
            break;
    }
    fit.logged.request = chosen;
    match.replayed = replayOf(fit, chosen);
}

std::shared_ptr<const Fit> fitTo(const Timeline& log) {
    auto fit = std::make_shared<Fit>();
    fit->origin = log.description().log;
    fit->logged = prediction::loggedRequestOf(log);
    const Settings settings = prediction::collectorSettingsFor(fit->logged.request);
    fit->seen = prediction::observe(log, settings);
    if (fit->seen.typicalEden() <= 0)
        throw PredictionRefused{"No young pause of the log ran its usual course.",
                                "Log a run in a larger heap."};
    fit->costs = prediction::MachineCosts{fit->seen};
    fit->explanations = explain(fit->seen, settings);
    try {
        fit->replay = {outlookOf(log), replayOf(*fit, fit->logged.request)};
        fit->replay.logged.pauses -= fit->seen.abandoned * fit->seen.repeats;
        guessPauseTarget(*fit);
    } catch (const SettingError&) {
        throw PredictionRefused{"The log's allocation does not fit its heap, so it cannot be replayed.",
                                "Log one whole run, with -Xms equal to -Xmx."};
    }
    return fit;
}

/// It has the simulated collector's spaces, kinds and causes, and nothing of what goes on inside a pause.
RunDescription describePrediction(const Fit& fit, const RunRequest& request) {
    const CollectorInfo& collector = collectorFor(request);
    RunDescription run{
        .title = request.workload.title, .collector = collector.name, .terms = collector.terms};
    run.terms.phases = {{"pause", "The whole pause, as predicted."}};
    run.terms.concurrentTasks.clear();
    const Settings settings = settingsFor(request);
    for (const ParameterInfo& parameter : settings.parameters())
        run.settings.push_back({parameter.key, settings.text(parameter.key)});
    LogOrigin& origin = run.log.emplace(fit.origin.value_or(LogOrigin{}));
    origin.initialHeap = origin.maximumHeap = settings[hotspot::heapSize];
    origin.concurrentCycles = 0;
    origin.holds = {};
    origin.holds[LogData::Clock] = fit.seen.hasClock;
    origin.holds[LogData::Pauses] = origin.holds[LogData::Heap] = origin.holds[LogData::Spaces] = true;
    return run;
}

}  // namespace

double ReplayMatch::error() const {
    return std::max(countError(logged, replayed),
                    shareOff(toMilliseconds(logged.pauseTotal), toMilliseconds(replayed.pauseTotal)));
}

std::string ReplayMatch::text() const {
    const char* const passable = error() > prediction::poorReplay ? "badly" : "roughly";
    return fmt::format("The replay matches {}: {} pauses in {}, where the log has {} in {}.",
                       error() <= 0.15 ? "well" : passable, formatCount(replayed.pauses),
                       formatTime(replayed.pauseTotal), formatCount(logged.pauses),
                       formatTime(logged.pauseTotal));
}

LogModel::LogModel(const Timeline& log) : fit_{fitTo(log)} {}

const RunRequest& LogModel::request() const {
    return fit_->logged.request;
}

std::vector<ParameterInfo> LogModel::parameters() const {
    std::vector<ParameterInfo> parameters = parametersFor(request());
    for (ParameterInfo& parameter : parameters)
        parameter.initial = valueIn(request(), parameter);
    return parameters;
}

const ReplayMatch& LogModel::replay() const {
    return fit_->replay;
}

Bytes LogModel::allocated() const {
    return prediction::toBytes(fit_->seen.end) * fit_->seen.repeats;
}

Timeline LogModel::predict(const RunRequest& request, const std::stop_token& stop) const {
    const RunRequest asked{.workload = this->request().workload, .settings = request.settings};
    const prediction::Plays plays = playAll(*fit_, asked, stop);
    RunDescription description = describePrediction(*fit_, asked);
    description.prediction = rangeOf(*fit_, plays);
    return timelineOf(plays.middle, fit_->seen,
                      std::make_shared<const RunDescription>(std::move(description)));
}

}  // namespace gclab
