#include "ui/charts/chart_exhibit.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "ui/charts/cost_words.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/run_names.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QString distinctionOf(const RunDescription& run, const std::vector<SavedRun>& runs) {
    std::vector<const RunDescription*> all;
    all.reserve(runs.size());
    for (const SavedRun& other : runs)
        all.push_back(&other.timeline->description());
    const QStringList parts = distinctionsOf(run, all);
    return parts.isEmpty() ? textOf(run.title) : parts.join(' ');
}

/// With the previous one last.
std::vector<SavedRun> allRunsOf(const KeptScene& kept) {
    std::vector<SavedRun> runs = kept.runs;
    if (kept.previous)
        runs.push_back(*kept.previous);
    return runs;
}

TimeRange rangeOf(const KeptScene& kept) {
    TimeRange all;
    for (const SavedRun& run : kept.runs)
        all.to = std::max(all.to, run.timeline->elapsed());
    if (kept.previous)
        all.to = std::max(all.to, kept.previous->timeline->elapsed());
    return kept.range.value_or(all);
}

Scene sceneOf(const KeptScene& kept, const FigureStyle& style) {
    const QStringList names = namesOf(kept.runs);
    Scene scene{.timeline = *kept.runs.front().timeline,
                .range = rangeOf(kept),
                .selectedPause = kept.selectedPause,
                .firstRow = kept.firstRow,
                .nodeWatch = kept.nodeWatch.get(),
                .previous = kept.previous ? kept.previous->timeline.get() : nullptr,
                .name = names.front(),
                .against = kept.against,
                .logValues = style.logY,
                .hidden = style.hidden};
    for (qsizetype run = 1; run < names.size(); ++run)
        scene.others.push_back({names[run], kept.runs[run].timeline.get()});
    for (std::size_t other = 0; other < std::min(kept.looks.size(), scene.others.size()); ++other)
        scene.others[other].look = kept.looks[other];
    return scene;
}

/// Leaves out whatever has no bearing on this chart.
void trim(KeptScene& kept, const ChartDefinition& chart) {
    if (!chart.create()->comparesRuns()) {
        kept.runs.resize(1);
        kept.previous.reset();
    }
    if (chart.form == ChartForm::Addresses || chart.form == ChartForm::OnePause)
        kept.range.reset();
    if (kept.previous && std::ranges::count(kept.runs, kept.previous->timeline, &SavedRun::timeline) > 0)
        kept.previous.reset();
    kept.looks.resize(std::min(kept.looks.size(), kept.runs.size() - 1));
    if (chart.form != ChartForm::Time || !tellsAllocation(*kept.runs.front().timeline))
        kept.against = Against::Time;
    if (chart.form != ChartForm::OnePause && chart.form != ChartForm::Addresses)
        kept.selectedPause.reset();
    if (chart.form != ChartForm::OnePause && chart.form != ChartForm::List)
        kept.firstRow = 0;
    if (chart.name != "nodes")
        kept.nodeWatch.reset();
    const PauseRecord& record = kept.runs.front().timeline->pauses();
    if (kept.selectedPause &&
        (*kept.selectedPause < record.firstKept() || *kept.selectedPause >= record.count()))
        throw std::invalid_argument{"The run has no pause " + formatCount(*kept.selectedPause + 1) +
                                    " on record. It had " + formatCount(record.count()) + '.'};
}

QString footnoteOf(const ChartDefinition& chart, const KeptScene& kept) {
    const Timeline& first = *kept.runs.front().timeline;
    std::vector<const Timeline*> all{&first};
    for (const Overlay& other : overlaysOf(sceneOf(kept, {}), {}))
        all.push_back(other.timeline);
    const QString time = nameOfTime(all) + costsClauseOf(allRunsOf(kept));
    if (chart.form == ChartForm::Time && kept.against == Against::Allocation)
        return "bytes allocated (times are " + time + ')';
    if (chart.form == ChartForm::Time) {
        const QString start = all.size() == 1 || !hasClock(first) ? startOfAxis(first) : "";
        return start.isEmpty() ? time : time + ", " + start;
    }
    const bool partial = kept.range && (kept.range->from > ModelTime{} || kept.range->to < first.elapsed());
    // A list's subtitle gives the snapshots between which it counts.
    if (chart.form == ChartForm::OnePause || kept.selectedPause ||
        (partial && chart.form == ChartForm::List) || !hasClock(first))
        return "In " + time;
    if (partial && chart.name != "lifetimes")
        return "From " + momentText(kept.range->from) + " to " + momentText(kept.range->to) + " of " + time;
    return kept.runs.size() > 1 ? "Whole runs, in " + time
                                : "After " + textOf(first.elapsed()) + " of " + time;
}

/// To the picosecond: "1.5ms".
std::string exactTextOf(ModelTime time) {
    constexpr std::int64_t millisecond = 1'000'000'000;
    std::string text = fmt::format("{}.{:09}", time.count() / millisecond, time.count() % millisecond);
    text.erase(text.find_last_not_of('0') + 1);
    return (text.ends_with('.') ? text.substr(0, text.size() - 1) : text) + "ms";
}

std::vector<std::string> flagsOf(const KeptScene& kept) {
    std::vector<std::string> flags;
    const auto add = [&flags](const char* flag, const std::string& value) {
        flags.insert(flags.end(), {flag, value});
    };
    if (kept.range) {
        add("--from", exactTextOf(kept.range->from));
        add("--to", exactTextOf(kept.range->to));
    }
    if (kept.against == Against::Allocation)
        add("--against", "allocation");
    if (kept.previous)
        add("--ghost", std::to_string(kept.runs.size() + 1));
    std::vector<std::size_t> inOrder(kept.looks.size());
    std::iota(inOrder.begin(), inOrder.end(), 0);
    if (kept.looks != inOrder) {
        for (const std::size_t look : kept.looks)
            add("--colour", std::to_string(look + 1));
    }
    if (kept.selectedPause)
        add("--pause", std::to_string(*kept.selectedPause + 1));
    if (kept.firstRow > 0)
        add("--first-row", std::to_string(kept.firstRow + 1));
    if (kept.nodeWatch && kept.nodeWatch->tag())
        add("--nodes", nodeTagNames[*kept.nodeWatch->tag()]);
    return flags;
}

Table tableOf(const ChartDefinition& chart, const Scene& scene) {
    const auto tabulate = [&chart](const Scene& one) {
        Table table = chart.tabulate(one);
        // Zeros would claim what a log does not say.
        if (!isSimulated(one.timeline) && !chart.create()->whyEmpty(one.timeline).isEmpty())
            table.rows = [](const Table::Sink& /*sink*/) {};
        return table;
    };
    std::vector<NamedTable> tables{{scene.name.toStdString(), tabulate(scene)}};
    for (const Overlay& other : overlaysOf(scene, Theme::light())) {
        const bool along = chart.form == ChartForm::Time;
        const TimeRange range =
            along ? scene.scaleIn({}).of(*other.timeline).range : scene.summedRangeOf(*other.timeline);
        tables.push_back({other.look.label.toStdString(), tabulate({*other.timeline, range})});
    }
    // The column of runs is where a prediction says that it is one.
    return tables.size() > 1 || originOf(scene.timeline) == Origin::Prediction ? stacked(std::move(tables))
                                                                               : tables.front().table;
}

}  // namespace

QStringList settingsToShow(const RunRequest& request, const RunDescription& description) {
    const bool logged = description.log && !description.prediction;
    QStringList settings{logged ? machineOf(description) : textOf(description.collector)};
    for (const Assignment& setting : description.settings) {
        const bool chosen = std::ranges::count(request.settings, setting.key, &Assignment::key) > 0 ||
                            std::ranges::count(request.workload.settings, setting.key, &Assignment::key) > 0;
        if (setting.key == "heap" || setting.key == calibrationKey || (chosen && setting.key != collectorKey))
            settings << textOfSetting(setting);
    }
    return settings;
}

QStringList namesOf(const std::vector<SavedRun>& runs) {
    QStringList names;
    for (const SavedRun& run : runs) {
        QString name = run.name.empty() ? distinctionOf(run.timeline->description(), runs) : textOf(run.name);
        if (originOf(*run.timeline) == Origin::Prediction && !name.contains("predict"))
            name += ", predicted";
        while (names.contains(name))
            name += " (" + QString::number(names.size() + 1) + ')';
        names << name;
    }
    return names;
}

Exhibit exhibitOf(const ChartDefinition& chart, KeptScene scene) {
    trim(scene, chart);
    const auto kept = std::make_shared<const KeptScene>(std::move(scene));
    // One chart draws every time, and so remembers its slow arithmetic.
    const std::shared_ptr<Chart> drawn = chart.create();
    const Timeline& timeline = *kept->runs.front().timeline;
    Exhibit exhibit{
        .name = std::string{chart.name},
        .title = titleOf(timeline),
        .chosenSettings = settingsToShow(kept->runs.front().request, timeline.description()),
        .footnote = footnoteOf(chart, *kept),
        .footnoteNamesAxis = chart.form == ChartForm::Time,
        .draw =
            [&chart, kept, drawn](Canvas& canvas, QRect area, const FigureStyle& style) {
                drawn->draw(canvas, area, textOf(chart.title), sceneOf(*kept, style));
            },
        .prepare = [kept, drawn](const FigureStyle& style) { return drawn->prepare(sceneOf(*kept, style)); },
        .table = [&chart, kept](const FigureStyle& style) { return tableOf(chart, sceneOf(*kept, style)); },
        .series = drawn->seriesOf(timeline),
        .offersLogY = drawn->comparesRuns() && chart.form != ChartForm::List,
        .data = {.runs = allRunsOf(*kept)},
        .flags = flagsOf(*kept)};
    if (kept->nodeWatch && sceneOf(*kept, {}).isWholeRun() &&
        (kept->nodeWatch->resetAt() || !kept->nodeWatch->isEnabled()))
        exhibit.commandCaveat =
            "It counts the whole run, since a file does not keep the counter's resets and stops.";
    for (const Overlay& other : overlaysOf(sceneOf(*kept, {}), Theme::light()))
        exhibit.series << other.look.label;
    if (const SavedRun* predicted = leadPredictionOf(exhibit.data.runs))
        exhibit.chosenSettings << predictionInBrief(*predicted);
    return exhibit;
}

}  // namespace gclab::ui
