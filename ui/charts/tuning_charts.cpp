#include "ui/charts/tuning_charts.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "core/collectors/catalogue.h"
#include "core/settings/spelling.h"
#include "ui/charts/cost_words.h"
#include "ui/charts/point_plot.h"
#include "ui/charts/run_names.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

Measure measureNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const FigureChoice& choice : figureChoices()) {
        if (choice.name == name)
            return choice.measure;
        names.emplace_back(choice.name);
    }
    throw std::invalid_argument{
        fmt::format("There is no metric {}. {}", quoteTyped(name), suggestionFor(name, names))};
}

Table::Row figureCellsOf(const PointFigures& figures) {
    return {figures.heap.count(),
            figures.pauses,
            toMilliseconds(figures.p99),
            toMilliseconds(figures.longest),
            toMilliseconds(figures.pauseTotal),
            figures.throughput,
            toMilliseconds(figures.elapsed)};
}

Table::Row rangeCellsOf(const Point& run) {
    if (!run.prediction || !run.finished())
        return Table::Row(4);
    const PredictedRange& range = *run.prediction;
    return {toMilliseconds(range.hopeful.pauseTotal), toMilliseconds(range.cautious.pauseTotal),
            toMilliseconds(range.hopeful.longest), toMilliseconds(range.cautious.longest)};
}

/// Throws std::invalid_argument if that leaves none.
SavedTuning withoutCollectors(SavedTuning tuning, const QStringList& hidden) {
    const auto isHidden = [&hidden](const std::string& name) { return hidden.contains(textOf(name)); };
    if (const auto names = collectorsOf(tuning); !names.empty() && std::ranges::all_of(names, isHidden))
        throw std::invalid_argument{"Every collector is hidden. Leave at least one."};
    const auto isOfHidden = [&](const Point& point) { return isHidden(collectorOf(tuning, point)); };
    std::erase_if(tuning.points, isOfHidden);
    std::erase_if(tuning.leastHeaps,
                  [&](const LeastHeap& found) { return std::ranges::any_of(found.probes, isOfHidden); });
    for (Axis& axis : tuning.axes) {
        if (axis.key == collectorKey)
            std::erase_if(axis.values, isHidden);
    }
    return tuning;
}

TuningScene sceneOfFigure(const SavedTuning& tuning, Measure measure, const FigureStyle& style) {
    const bool hidesWinner =
        style.hidden.contains(labelOfWinner(true)) || style.hidden.contains(labelOfWinner(false));
    // With no goal, and no sentence to say what is meant by best, a ring would only puzzle.
    return {.tuning = tuning,
            .measure = measure,
            .logX = style.logX,
            .logY = style.logY,
            .marksWinner = !hidesWinner && (style.settings || tuning.goal),
            .explainsWinner = style.settings};
}

/// The collectors, if there are several, and the winner.
QStringList hideableSeriesOf(const TuningChart& chart, const TuningScene& scene) {
    QStringList series;
    if (const std::vector<std::string> names = collectorsOf(scene.tuning); names.size() > 1) {
        for (const std::string& name : names)
            series << textOf(name);
    }
    if (const Point* winner = scene.winner(); winner != nullptr && chart.draw != drawLeastHeap)
        series << labelOfWinner(scene.meetsGoal(*winner));
    return series;
}

}  // namespace

std::span<const TuningChart> tuningCharts() {
    static constexpr std::array<TuningChart, 3> charts{{
        {"sweep", "A figure of each run of a sweep: curves for one parameter, and heat maps for two",
         [](const SavedTuning& tuning) { return !tuning.axes.empty(); }, drawSweep},
        {"trade-offs", "The runs of a search for a goal, with its limits and the front of trade-offs",
         [](const SavedTuning& tuning) { return tuning.goal.has_value(); }, drawTradeOffs},
        {"least-heap", "Time against space, in multiples of the least heap",
         [](const SavedTuning& tuning) {
             return !tuning.leastHeaps.empty() || (tuning.axes.empty() && !tuning.goal && !tuning.advice);
         },
         drawLeastHeap},
    }};
    return charts;
}

const TuningChart* findTuningChart(std::string_view name) {
    const auto found = std::ranges::find(tuningCharts(), name, &TuningChart::name);
    return found == tuningCharts().end() ? nullptr : &*found;
}

const TuningChart& leadChartOf(const SavedTuning& tuning) {
    const auto lead =
        std::ranges::find_if(tuningCharts(), [&](const TuningChart& chart) { return chart.fits(tuning); });
    if (lead == tuningCharts().end())
        throw std::invalid_argument{"Advice has no chart. Try --report."};
    return *lead;
}

Variation chosenSettingsOf(const SavedTuning& tuning) {
    // Advice is held against a run that changes nothing.
    std::vector<std::string> varied = tuning.advice ? std::vector<std::string>{} : variedKeysOf(tuning);
    std::ranges::transform(tuning.axes, std::back_inserter(varied), &Axis::key);
    Variation chosen;
    for (const auto* settings : {&tuning.base.workload.settings, &tuning.base.settings}) {
        for (const Assignment& setting : *settings) {
            std::erase_if(chosen, [&](const Assignment& earlier) { return earlier.key == setting.key; });
            if (setting.key != collectorKey && std::ranges::count(varied, setting.key) == 0)
                chosen.push_back(setting);
        }
    }
    const std::vector<std::string> names = collectorsOf(tuning);
    const Settings inForce = settingsFor(tuning.base);
    std::erase_if(chosen, [&](const Assignment& setting) {
        return std::ranges::none_of(collectors(), [&](const CollectorInfo& collector) {
            return std::ranges::count(names, collector.name) > 0 && !belongsToOthers(setting.key, collector);
        });
    });
    for (Assignment& setting : chosen) {
        if (inForce.has(setting.key))
            setting.value = inForce.text(setting.key);
    }
    return chosen;
}

Table tableOf(const SavedTuning& tuning) {
    const std::vector<std::string> keys = variedKeysOf(tuning);
    const std::optional<Bytes> least = leastHeapOf(tuning);
    std::vector<std::string> columns = keys;
    columns.insert(columns.end(), {"outcome", "heap_bytes", "pauses", "p99_ms", "longest_ms",
                                   "total_pause_ms", "throughput", "elapsed_ms"});
    if (isPredicted(tuning))
        columns.insert(columns.end(), {"predicted_total_pause_low_ms", "predicted_total_pause_high_ms",
                                       "predicted_longest_low_ms", "predicted_longest_high_ms"});
    if (least)
        columns.emplace_back("least_heaps");
    if (tuning.goal)
        columns.emplace_back("meets_goal");

    std::vector<Table::Row> rows;
    for (const Point* run : runsOf(tuning)) {
        Table::Row& row = rows.emplace_back();
        for (const std::string& key : keys)
            row.emplace_back(run->valueOf(key));
        row.emplace_back(run->outcomeName());
        for (const CsvCell& cell : figureCellsOf(run->figures))
            row.push_back(run->outcome ? cell : CsvCell{});
        if (isPredicted(tuning))
            std::ranges::move(rangeCellsOf(*run), std::back_inserter(row));
        if (least)
            row.emplace_back(static_cast<double>(run->figures.heap.count()) /
                             static_cast<double>(least->count()));
        if (tuning.goal)
            row.emplace_back(judge(*tuning.goal, *run).met ? "yes" : "no");
    }
    return tableWith(std::move(columns), std::move(rows));
}

Exhibit exhibitOf(const SavedTuning& tuning, std::string_view chartName, const std::string& metric) {
    const TuningChart* chart = findTuningChart(chartName);
    if (!chart || !chart->fits(tuning))
        throw std::invalid_argument{fmt::format("This sweep or search has no chart {}. Try '{}'.",
                                                quoteTyped(chartName), leadChartOf(tuning).name)};
    const Measure measure = metric.empty() ? leadMeasureOf(tuning) : measureNamed(metric);
    const auto kept = std::make_shared<const SavedTuning>(tuning);
    Exhibit exhibit{
        .name = std::string{chart->name},
        .title = titleOf(tuning),
        .footnote = isPredicted(tuning) ? "Predicted from a log, not measured"
                                        : "In model time" + costsClauseOf(tuning),
        .draw =
            [chart, kept, measure](Canvas& canvas, QRect area, const FigureStyle& style) {
                const SavedTuning shown = withoutCollectors(*kept, style.hidden);
                Axes axes;
                chart->draw(canvas, axes, area, sceneOfFigure(shown, measure, style));
            },
        .table = [kept](const FigureStyle& style) { return tableOf(withoutCollectors(*kept, style.hidden)); },
        .series = hideableSeriesOf(*chart, {tuning, measure}),
        .offersLogX = parameterAxesOf(tuning).size() < 2,
        .offersLogY = true,
        .data = {.studies = {tuning}},
        .flags = {"--metric", std::string{choiceOf(measure).name}}};
    if (const std::vector<std::string> names = collectorsOf(tuning); names.size() == 1)
        exhibit.chosenSettings << textOf(names.front());
    for (const Assignment& setting : chosenSettingsOf(tuning))
        exhibit.chosenSettings << textOfSetting(setting);
    return exhibit;
}

void drawOutline(Canvas& canvas, const QRectF& place, double radius, const QColor& colour) {
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{colour, canvas.em(1) / 8.0});
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(place, radius, radius);
    painter.restore();
}

}  // namespace gclab::ui
