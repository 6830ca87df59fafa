#include "ui/charts/tuning_scene.h"

#include <QLineF>
#include <algorithm>
#include <array>

#include "core/collectors/catalogue.h"
#include "ui/charts/forecast_words.h"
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

const Point* TuningScene::winner() const {
    const std::optional<std::size_t> best = bestOf(goalOf(tuning, measure), tuning.points);
    return best ? &tuning.points[*best] : nullptr;
}

bool TuningScene::meetsGoal(const Point& point) const {
    return judge(goalOf(tuning, measure), point).met;
}

double TuningScene::limitOn(Measure limited) const {
    const Goal goal = goalOf(tuning, measure);
    const auto limit = std::ranges::find(goal.limits, limited, &Goal::Limit::measure);
    return limit == goal.limits.end() ? 0 : limit->amount;
}

const Spot* spotAt(const Spots& spots, QPointF pointer) {
    const auto distanceTo = [pointer](const Spot& spot) {
        return QLineF{spot.place.center(), pointer}.length() - spot.headStart;
    };
    const Spot* nearest = nullptr;
    for (const Spot& spot : spots) {
        if (spot.place.contains(pointer) && (!nearest || distanceTo(spot) < distanceTo(*nearest)))
            nearest = &spot;
    }
    return nearest;
}

std::span<const FigureChoice> figureChoices() {
    static constexpr std::array<FigureChoice, 6> choices{{
        {Measure::P99, "p99", "p99 pause", Quantity::Time},
        {Measure::LongestPause, "longest", "Longest pause", Quantity::Time},
        {Measure::PauseTotal, "total-pause", "Total pause", Quantity::Time},
        {Measure::Throughput, "throughput", "Throughput", Quantity::Share},
        {Measure::Elapsed, "elapsed", "Run time", Quantity::Time},
        {Measure::Memory, "heap", "Heap", Quantity::Size},
    }};
    return choices;
}

const FigureChoice& choiceOf(Measure measure) {
    return *std::ranges::find(figureChoices(), measure, &FigureChoice::measure);
}

Measure leadMeasureOf(const SavedTuning& tuning) {
    if (!tuning.goal)
        return tuning.axes.empty() ? Measure::Elapsed : Measure::PauseTotal;
    const std::vector<Measure> measures = tuning.goal->tradeOffs();
    return measures[measures.front() == Measure::Memory ? 1 : 0];
}

bool isPredicted(const SavedTuning& tuning) {
    return tuning.base.workload.isLogged;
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

bool wasTried(const Point& point) {
    return point.outcome != Outcome::Cancelled;
}

std::vector<const Point*> runsOf(const SavedTuning& tuning) {
    std::vector<const Point*> runs;
    for (const Point& point : tuning.points) {
        if (wasTried(point))
            runs.push_back(&point);
    }
    for (const LeastHeap& least : tuning.leastHeaps) {
        for (const auto* points : {&least.probes, &least.curve}) {
            for (const Point& point : *points) {
                const auto isSame = [&](const Point* run) { return run->settings == point.settings; };
                if (wasTried(point) && std::ranges::none_of(runs, isSame))
                    runs.push_back(&point);
            }
        }
    }
    return runs;
}

std::string collectorOf(const SavedTuning& tuning, const Point& point) {
    const std::string own = point.valueOf(collectorKey);
    return own.empty() ? collectorFor(tuning.base).name : own;
}

std::vector<std::string> collectorsOf(const SavedTuning& tuning) {
    std::vector<std::string> names;
    const auto add = [&](const Point& point) {
        if (std::string name = collectorOf(tuning, point); std::ranges::count(names, name) == 0)
            names.push_back(std::move(name));
    };
    std::ranges::for_each(tuning.points, add);
    for (const LeastHeap& least : tuning.leastHeaps)
        std::ranges::for_each(least.probes, add);
    std::ranges::stable_sort(names, {}, [](const std::string& name) {
        return std::ranges::find(collectors(), name, &CollectorInfo::name);
    });
    return names;
}

std::vector<std::string> variedKeysOf(const SavedTuning& tuning) {
    std::vector<std::string> keys;
    for (const Point* run : runsOf(tuning)) {
        for (const Assignment& setting : run->settings) {
            if (std::ranges::count(keys, setting.key) == 0)
                keys.push_back(setting.key);
        }
    }
    return keys;
}

std::vector<const Point*> rankedRunsOf(const SavedTuning& tuning) {
    std::vector<const Point*> runs = runsOf(tuning);
    if (tuning.goal)
        std::ranges::stable_sort(
            runs, [&](const Point* one, const Point* other) { return isBetter(*tuning.goal, *one, *other); });
    return runs;
}

std::optional<Bytes> leastHeapOf(const SavedTuning& tuning) {
    std::optional<Bytes> least;
    for (const LeastHeap& found : tuning.leastHeaps) {
        if (found.size > Bytes{} && (!least || found.size < least))
            least = found.size;
    }
    return least;
}

Goal goalOf(const SavedTuning& tuning, Measure measure) {
    return tuning.goal.value_or(Goal{.objective = measure});
}

std::optional<ParameterInfo> parameterNamed(const RunRequest& request, const std::string& key) {
    const std::vector<ParameterInfo> ofAnyRun = runParameters();
    std::vector lists{&collectorFor(request).parameters, &request.workload.parameters, &ofAnyRun};
    for (const CollectorInfo& collector : collectors())
        lists.push_back(&collector.parameters);
    for (const auto* list : lists) {
        if (const auto found = std::ranges::find(*list, key, &ParameterInfo::key); found != list->end())
            return *found;
    }
    return std::nullopt;
}

QString labelOfKey(const RunRequest& request, const std::string& key) {
    const std::optional<ParameterInfo> parameter = parameterNamed(request, key);
    return parameter ? textOf(parameter->label) : capitalised(textOf(key));
}

QString labelOf(const Axis& axis, const SavedTuning& tuning) {
    const std::string first = collectorOf(tuning, tuning.points.empty() ? Point{} : tuning.points.front());
    RunRequest request = tuning.base;
    if (std::ranges::count(collectors(), first, &CollectorInfo::name) > 0)
        request.settings.push_back({std::string{collectorKey}, first});
    return labelOfKey(request, axis.key);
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
