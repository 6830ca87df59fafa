#include "core/tuning/prediction/figure_rows.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/analysis/headline.h"
#include "core/analysis/p99.h"
#include "core/tuning/goal.h"
#include "core/tuning/parameters.h"
#include "core/tuning/prediction/logged_request.h"
#include "core/tuning/prediction/observations.h"

namespace gclab {
namespace {

/// Counts and totals grow with the work that is done, and the other figures do not.
Outlook scaledBy(Outlook figures, double factor) {
    for (std::uint64_t* count : {&figures.pauses, &figures.fullCollections})
        *count = static_cast<std::uint64_t>(std::llround(static_cast<double>(*count) * factor));
    for (ModelTime* time : {&figures.pauseTotal, &figures.elapsed})
        *time = prediction::toTime(toMilliseconds(*time) * factor);
    return figures;
}

}  // namespace

Outlook outlookOf(const Timeline& run) {
    const Headline headline = headlineOf(run);
    return {.pauses = headline.pauses.count,
            .fullCollections = headline.pauses.byReach[Reach::Full],
            .pauseTotal = headline.pauses.total,
            .p99 = headline.p99.value_or(ModelTime{}),
            .longest = headline.pauses.longest,
            .elapsed = run.elapsed(),
            .throughput = headline.throughput()};
}

bool mayRunOutOfMemory(const PredictedRange& range) {
    return range.cautious.throughput == 0;
}

Verification verify(const LogModel& model, const Timeline& actual, const std::vector<Assignment>& settings) {
    const RunRequest second = prediction::loggedRequestOf(actual).request;
    Verification result{.request = model.request(), .actual = outlookOf(actual)};
    Variation& asked = result.request.settings = {second.workload.settings.front()};
    for (const ParameterInfo& parameter : parametersFor(result.request)) {
        // No log tells the pause target, so the first one's holds.
        const std::int64_t value = valueIn(second, parameter);
        if (parameter.unit != Unit::Time && value != valueIn(model.request(), parameter))
            asked = with(asked, parameter, value);
    }
    asked.insert(asked.end(), settings.begin(), settings.end());
    result.predicted = model.predict(result.request);

    const prediction::Observations seen =
        prediction::observe(actual, prediction::collectorSettingsFor(second));
    result.actual.pauses -= seen.abandoned * seen.repeats;
    const double work = seen.end * static_cast<double>(seen.repeats) / prediction::sizeOf(model.allocated());
    // Up to an eden of either run may have gone unlogged.
    const double unlogged =
        1 / static_cast<double>(std::min(result.actual.pauses, model.replay().logged.pauses));
    if (work > 0 && std::abs(std::log(work)) > std::max(unlogged, 0.05)) {
        result.actual = scaledBy(result.actual, 1 / work);
        result.note = fmt::format(
            "The second run allocated {:.2f} times as much as the first, so its counts and total "
            "are scaled to the same work.",
            work);
    }
    return result;
}

std::vector<FigureRow> figureRowsOf(const Timeline& predicted, const std::optional<Outlook>& actual) {
    const PredictedRange& range = predicted.description().prediction.value();
    const Outlook expected = outlookOf(predicted);
    std::vector<FigureRow> rows;
    const auto add = [&]<class T>(std::string_view name, T Outlook::*figure, auto format) {
        const auto [low, high] = std::minmax(range.hopeful.*figure, range.cautious.*figure);
        rows.push_back(
            {.name = std::string{name},
             .expected = format(expected.*figure),
             .range = format(low) == format(high) ? format(low) : format(low) + " to " + format(high),
             .actual = actual ? format((*actual).*figure) : "",
             .actualIsInRange = actual && low <= (*actual).*figure && (*actual).*figure <= high});
    };
    add("pauses", &Outlook::pauses, formatCount);
    add("full collections", &Outlook::fullCollections, formatCount);
    add(nameOf(Measure::PauseTotal), &Outlook::pauseTotal, formatTime);
    if (hasP99(expected.pauses))
        add(nameOf(Measure::P99), &Outlook::p99, formatTime);
    add(nameOf(Measure::LongestPause), &Outlook::longest, formatTime);
    if (!predicted.description().lacks(LogData::Clock))
        add(nameOf(Measure::Throughput), &Outlook::throughput,
            [](double share) { return formatAmount(Measure::Throughput, share); });
    return rows;
}

}  // namespace gclab
