#include "ui/charts/tuning_words.h"

#include <algorithm>
#include <array>

#include "ui/charts/forecast_words.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

bool hasFigure(const Point& point, Measure measure) {
    return point.finished() && (measure != Measure::P99 || hasP99(point.figures.pauses));
}

std::optional<Ranged> rangedFigureOf(Measure measure, const Point& point) {
    if (!point.prediction || !point.finished())
        return std::nullopt;
    switch (measure) {
        case Measure::P99: return hasP99(point.figures.pauses) ? Ranged::P99 : Ranged::Longest;
        case Measure::LongestPause: return Ranged::Longest;
        case Measure::PauseTotal: return Ranged::Total;
        case Measure::Throughput: return Ranged::Throughput;
        case Measure::Elapsed: return Ranged::Elapsed;
        case Measure::Memory: break;
    }
    return std::nullopt;
}

QString resultOf(const Point& run, const std::optional<Goal>& goal, bool isFirst) {
    if (!goal || !run.finished())
        return run.finished() && run.prediction ? "predicted" : outcomeText(run);
    if (judge(*goal, run).met)
        return isFirst ? "best" : "meets the goal";
    return isFirst ? "nearest miss" : "misses";
}

}  // namespace

std::span<const FigureChoice> figureChoices() {
    static constexpr std::array<FigureChoice, 6> choices{{
        {Measure::P99, "p99", "p99 pause", Quantity::Time},
        {Measure::LongestPause, "longest", "Longest pause", Quantity::Time},
        {Measure::PauseTotal, "total-pause", "Total pause", Quantity::Time},
        {Measure::Throughput, "throughput", "Throughput", Quantity::Share},
        {Measure::Elapsed, "elapsed", "Run time", Quantity::Time},
        {Measure::Memory, "heap", "Heap size", Quantity::Size},
    }};
    return choices;
}

const FigureChoice& choiceOf(Measure measure) {
    return *std::ranges::find(figureChoices(), measure, &FigureChoice::measure);
}

std::vector<double> endsOf(Measure measure, const Point& point) {
    const std::optional<Ranged> figure = rangedFigureOf(measure, point);
    if (!figure)
        return {};
    return {amountOf(*figure, point.prediction->hopeful), amountOf(*figure, point.prediction->cautious)};
}

QString amountText(Measure measure, const Point& point) {
    if (const std::optional<Ranged> figure = rangedFigureOf(measure, point))
        return rangeText(*point.prediction, *figure);
    return textOf(formatAmount(measure, amountOf(measure, point.figures)));
}

QString titleOf(const SavedTuning& tuning) {
    const Workload& workload = tuning.base.workload;
    return textOf(workload.title.empty() ? workload.name : workload.title);
}

QString labelOfKey(const RunRequest& request, const std::string& key) {
    const std::optional<ParameterInfo> parameter = parameterNamed(request, key);
    return parameter ? textOf(parameter->label) : capitalised(textOf(key));
}

QString labelOf(const Axis& axis, const SavedTuning& tuning) {
    QStringList labels;
    // In a tie the later one wins, since only the first collector has Mono's words.
    for (const RunRequest& request : requestsByCollector(tuning))
        labels.prepend(labelOfKey(request, axis.key));
    return labels.isEmpty()
               ? labelOfKey(tuning.base, axis.key)
               : std::ranges::max(labels, {}, [&](const QString& label) { return labels.count(label); });
}

QString outcomeText(const Point& point) {
    return point.outcome ? textOf(point.outcomeName()).replace('-', ' ') : "not allowed";
}

QString settingsText(const Point& point) {
    return point.settings.empty() ? "no change" : textOf(gclab::describe(point.settings));
}

QStringList figureLines(const Point& point) {
    if (!point.finished())
        return {capitalised(outcomeText(point)), textOf(point.message)};
    QStringList lines;
    for (const FigureChoice& choice : figureChoices()) {
        if (hasFigure(point, choice.measure))
            lines << QString{choice.label} + ": " + amountText(choice.measure, point);
    }
    return lines << "Pauses: " + (point.prediction ? rangeText(*point.prediction, Ranged::Count)
                                                   : countText(point.figures.pauses));
}

QStringList runHeadings() {
    QStringList headings{"Settings", "Result"};
    for (const FigureChoice& choice : figureChoices())
        headings << choice.label;
    return headings;
}

QStringList runCellsOf(const Point& run, const std::optional<Goal>& goal, bool isFirst) {
    QStringList cells{settingsText(run), resultOf(run, goal, isFirst)};
    for (const FigureChoice& choice : figureChoices())
        cells << (hasFigure(run, choice.measure) ? amountText(choice.measure, run) : "–");
    return cells;
}

}  // namespace gclab::ui
