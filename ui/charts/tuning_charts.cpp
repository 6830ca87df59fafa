#include "ui/charts/tuning_charts.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <string>

#include <fmt/core.h>

#include "core/collectors/catalogue.h"
#include "core/settings/spelling.h"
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
    Table table{.columns = keys};
    table.columns.insert(table.columns.end(), {"outcome", "heap_bytes", "pauses", "p99_ms", "longest_ms",
                                               "total_pause_ms", "throughput", "elapsed_ms"});
    if (isPredicted(tuning))
        table.columns.insert(table.columns.end(),
                             {"predicted_total_pause_low_ms", "predicted_total_pause_high_ms",
                              "predicted_longest_low_ms", "predicted_longest_high_ms"});
    if (least)
        table.columns.emplace_back("least_heaps");
    if (tuning.goal)
        table.columns.emplace_back("meets_goal");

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
    table.rows = [rows = std::move(rows)](const Table::Sink& sink) { std::ranges::for_each(rows, sink); };
    return table;
}

Exhibit exhibitOf(const SavedTuning& tuning, std::string_view chartName, const std::string& metric) {
    const TuningChart* chart = findTuningChart(chartName);
    if (!chart || !chart->fits(tuning))
        throw std::invalid_argument{fmt::format("This sweep or search has no chart {}. Try '{}'.",
                                                quoteTyped(chartName), leadChartOf(tuning).name)};
    const Measure measure = metric.empty() ? leadMeasureOf(tuning) : measureNamed(metric);
    const auto kept = std::make_shared<const SavedTuning>(tuning);
    const Workload& workload = tuning.base.workload;
    Exhibit exhibit{
        .name = std::string{chart->name},
        .title = textOf(workload.title.empty() ? workload.name : workload.title),
        .footnote = isPredicted(tuning)
                        ? countOf(runsOf(tuning).size(), "prediction") + " from a log, not measured."
                        : countOf(runsOf(tuning).size(), "run") + ", in model time.",
        .draw =
            [chart, kept, measure](Canvas& canvas, QRect area, const FigureStyle& style) {
                Axes axes;
                chart->draw(canvas, axes, area, {*kept, measure, style.logX, style.logY});
            },
        .table = [kept](const FigureStyle& /*style*/) { return tableOf(*kept); },
        .offersLogX =
            std::ranges::count_if(tuning.axes, [](const Axis& axis) { return axis.key != collectorKey; }) < 2,
        .offersLogY = true,
        .data = {.studies = {tuning}},
        .flags = {"--metric", std::string{choiceOf(measure).name}}};
    if (const std::vector<std::string> names = collectorsOf(tuning); names.size() == 1)
        exhibit.chosenSettings << textOf(names.front());
    for (const Assignment& setting : chosenSettingsOf(tuning))
        exhibit.chosenSettings << textOf(setting.key + '=' + setting.value);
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
