#include "app/export_command.h"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "app/log_input.h"
#include "app/offscreen_application.h"
#include "app/output_files.h"
#include "app/profile_command.h"
#include "core/settings/spelling.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/figure.h"
#include "ui/charts/profile_exhibits.h"
#include "ui/charts/report.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/wording.h"

namespace gclab::app {
namespace {

std::vector<std::string> wordsOf(const QStringList& texts) {
    std::vector<std::string> words;
    for (const QString& text : texts)
        words.push_back(text.toStdString());
    return words;
}

ui::FigureStyle styleOf(const ExportCommand& command) {
    ui::FigureStyle style =
        command.preset.empty() ? ui::FigureStyle{} : ui::FigureStyle::preset(command.preset);
    if (command.size)
        style.setSize(*command.size);
    if (command.dpi && style.unit == ui::LengthUnit::Pixels)
        throw std::invalid_argument{"--dpi needs a size in millimetres, such as --size 85x60mm."};
    style.dpi = command.dpi.value_or(style.dpi);
    if (command.fontSize)
        style.fontSize = command.fontSize;
    if (command.greyscale || command.dark)
        style.colouring = command.dark ? ui::Colouring::Dark : ui::Colouring::Grey;
    style.logX = command.logX;
    style.logY = command.logY;
    style.title = command.title.value_or(style.title);
    style.settings = command.settings.value_or(style.settings);
    for (const std::string& series : command.hidden)
        style.hidden << ui::textOf(series);
    style.check();
    return style;
}

SavedFile openLogToExport(const ExportCommand& command) {
    std::vector<std::string> paths;
    std::ranges::remove_copy_if(command.paths, std::back_inserter(paths), namesSavedFile);
    const OpenedLog log = openLogOnTerminal(paths);
    if (log.runs.size() > 1 && command.runs.empty())
        spdlog::info("The log holds {} runs, which are compared, oldest first. --run N picks one.",
                     log.runs.size());
    return {log.savedRuns()};
}

/// With the runs of them all. Those that are no saved files are one log, which stands where the first does.
SavedFile openAll(const ExportCommand& command) {
    SavedFile all;
    bool logIsOpen = false;
    for (const std::string& path : command.paths) {
        if (!namesSavedFile(path)) {
            if (!std::exchange(logIsOpen, true))
                all.add(openLogToExport(command));
            continue;
        }
        const SavedFile file = openSavedFile(path);
        if (file.moment)
            throw std::invalid_argument{fmt::format(
                "{} holds a moment of the Step page, which has no charts. 'gclab slides' draws it.",
                quoteTyped(path))};
        all.add(file);
    }
    return all;
}

/// The study that the chart is made for, or else the first.
const SavedTuning& studyFor(const std::string& chart, const std::vector<SavedTuning>& studies) {
    const auto leads = [&](const SavedTuning& study) {
        return !study.advice && ui::leadChartOf(study).name == chart;
    };
    if (std::ranges::count_if(studies, leads) > 1)
        throw std::invalid_argument{
            fmt::format("The chart {} shows one study, and these files hold several.", quoteTyped(chart))};
    const auto found = std::ranges::find_if(studies, leads);
    return found == studies.end() ? studies.front() : *found;
}

/// Those that were asked for, or else all but the ghost.
std::vector<SavedRun> runsOf(const ExportCommand& command, const SavedFile& file) {
    const std::vector<SavedRun>& saved = file.runs;
    if (saved.empty())
        throw std::invalid_argument{
            fmt::format("{} holds a sweep or a search, and no whole run. Try --chart {}.",
                        quoteTyped(command.paths.front()), ui::leadChartOf(file.studies.at(0)).name)};
    std::vector<SavedRun> runs;
    runs.reserve(saved.size());
    for (const std::string& typed : command.runs) {
        const SavedRun& run = runCalled(typed, saved);
        if (std::ranges::count(runs, run.timeline, &SavedRun::timeline) == 0)
            runs.push_back(run);
    }
    const SavedRun* ghost = command.ghost.empty() ? nullptr : &runCalled(command.ghost, saved);
    for (const SavedRun& run : saved) {
        if (command.runs.empty() && &run != ghost)
            runs.push_back(run);
    }
    if (runs.empty())
        throw std::invalid_argument{"The only run cannot be a ghost."};
    return runs;
}

ModelTime timeOf(const char* flag, const std::string& typed) {
    constexpr ModelTime longestSavedRun = std::chrono::hours{1280};
    const ParameterInfo time{.key = flag, .unit = Unit::Time, .high = longestSavedRun.count()};
    return ModelTime{typed == "0" ? 0 : time.parse(typed)};
}

std::optional<TimeRange> rangeOf(const ExportCommand& command, const std::vector<SavedRun>& runs) {
    if (command.from.empty() && command.to.empty())
        return std::nullopt;
    TimeRange range{.from = command.from.empty() ? ModelTime{} : timeOf("--from", command.from)};
    for (const SavedRun& run : runs)
        range.to = std::max(range.to, run.timeline->elapsed());
    if (!command.to.empty())
        range.to = timeOf("--to", command.to);
    if (range.from >= range.to)
        throw std::invalid_argument{
            fmt::format("The range from {} to {} is empty.", formatTime(range.from), formatTime(range.to))};
    return range;
}

ui::KeptScene sceneOf(const ExportCommand& command, const SavedFile& file) {
    ui::KeptScene scene{
        .runs = runsOf(command, file),
        .against = command.against == "allocation" ? ui::Against::Allocation : ui::Against::Time,
        .firstRow = command.firstRow - 1};
    scene.range = rangeOf(command, scene.runs);
    for (const std::size_t colour : command.colours)
        scene.looks.push_back(colour - 1);
    if (!command.ghost.empty())
        scene.previous = runCalled(command.ghost, file.runs);
    if (command.pause)
        scene.selectedPause = *command.pause - 1;
    const auto& tags = ui::nodeTagNames.values;
    if (const auto* tag = std::ranges::find(tags, command.nodes); tag != tags.end()) {
        const auto watch = std::make_shared<NodeWatch>(scene.runs.front().timeline);
        watch->setTag(static_cast<NodeTag>(tag - tags.begin()));
        scene.nodeWatch = watch;
    }
    return scene;
}

[[noreturn]] void askForChart(const SavedFile& file) {
    const bool hasLeadChart = file.runs.empty() && !file.studies.at(0).advice;
    throw std::invalid_argument{
        hasLeadChart ? fmt::format("--chart or --report is required. Try --chart {}.",
                                   ui::leadChartOf(file.studies.front()).name)
                     : "--chart or --report is required. 'gclab list charts' names the charts."};
}

ui::Exhibit exhibitOf(const ExportCommand& command, const SavedFile& file) {
    if (command.chart.empty())
        askForChart(file);
    if (ui::findTuningChart(command.chart)) {
        if (file.studies.empty())
            throw std::invalid_argument{
                fmt::format("The chart '{}' needs a file from 'gclab sweep --save' or 'gclab tune --save'.",
                            command.chart)};
        return ui::exhibitOf(studyFor(command.chart, file.studies), command.chart, command.metric);
    }
    if (!command.metric.empty())
        throw std::invalid_argument{"--metric is only for the charts of a sweep or a search."};
    if (ui::findProfileChart(command.chart))
        return profileExhibitOf(command, runsOf(command, file).front());
    const ui::ChartDefinition& chart = ui::chartNamed(command.chart);
    const ui::KeptScene scene = sceneOf(command, file);
    const QString reason = chart.create()->whyEmpty(*scene.runs.front().timeline);
    if (!reason.isEmpty() && scene.runs.size() == 1)
        spdlog::warn("The chart is empty. {}", reason.toStdString());
    return ui::exhibitOf(chart, scene);
}

/// Of the runs or, if there are none, of the first study.
ui::Report reportOf(const ExportCommand& command, const SavedFile& file) {
    if (file.runs.empty() && command.runs.empty() && command.from.empty() && command.to.empty()) {
        const SavedTuning& study = file.studies.at(0);
        return ui::reportOf(study, ui::leadMeasureOf(study), ui::stateOf(study));
    }
    const std::vector<SavedRun> runs = runsOf(command, file);
    return ui::reportOf(runs, rangeOf(command, runs));
}

void checkThatItHeeds(const ui::Exhibit& exhibit, const ui::FigureStyle& style) {
    if ((style.logX && !exhibit.offersLogX) || (style.logY && !exhibit.offersLogY))
        throw std::invalid_argument{fmt::format("The chart '{}' has no choice of {} axis.", exhibit.name,
                                                style.logX && !exhibit.offersLogX ? 'x' : 'y')};
    for (const std::string& series : wordsOf(style.hidden)) {
        if (!exhibit.series.contains(ui::textOf(series)))
            throw std::invalid_argument{
                fmt::format("The chart '{}' has no series {} to hide. {}", exhibit.name, quoteTyped(series),
                            exhibit.series.isEmpty() ? "It has only one."
                                                     : suggestionFor(series, wordsOf(exhibit.series)))};
    }
}

void warnOfWhatIsLeftOut(const ExportCommand& command, const ui::Exhibit& exhibit) {
    for (const auto& [flag, given] : {std::pair{"--from", !command.from.empty()},
                                      {"--to", !command.to.empty()},
                                      {"--against", command.against == "allocation"},
                                      {"--ghost", !command.ghost.empty()},
                                      {"--pause", command.pause.has_value()},
                                      {"--at", command.at.has_value()},
                                      {"--since", command.since.has_value()},
                                      {"--first-row", command.firstRow > 1},
                                      {"--nodes", !command.nodes.empty()}}) {
        if (given && std::ranges::count(exhibit.flags, flag) == 0)
            spdlog::warn("{} has no bearing on the chart '{}'.", flag, exhibit.name);
    }
    for (const SavedRun& run : exhibit.data.runs) {
        const std::uint64_t folded = run.timeline->pauses().firstKept();
        if (folded > 0 && ui::formatOf(command.output) == ui::FigureFormat::Csv)
            spdlog::warn("The first {} pauses were not kept one by one, and have no rows.",
                         formatCount(folded));
    }
}

}  // namespace

const SavedRun& runCalled(const std::string& typed, const std::vector<SavedRun>& runs) {
    if (const std::size_t number = ui::textOf(typed).toULongLong(); number >= 1 && number <= runs.size())
        return runs[number - 1];
    const QStringList names = ui::namesOf(runs);
    if (names.contains(ui::textOf(typed)))
        return runs[names.indexOf(ui::textOf(typed))];
    throw std::invalid_argument{fmt::format("There is no run {} among the {}. {}", quoteTyped(typed),
                                            runs.size(), suggestionFor(typed, wordsOf(names)))};
}

SavedRun firstRunOf(const ExportCommand& command) {
    return runsOf(command, openAll(command)).front();
}

void checkFigureOptions(const ExportCommand& command) {
    styleOf(command);
    ui::formatOf(command.output);
}

void writeExhibit(const ExportCommand& command, const ui::Exhibit& exhibit) {
    const ui::FigureStyle style = styleOf(command);
    checkThatItHeeds(exhibit, style);
    warnOfWhatIsLeftOut(command, exhibit);
    ui::writeFigure(exhibit, style, command.output);
}

int execute(const ExportCommand& command) {
    if (!command.report)
        checkFigureOptions(command);
    refuseToOverwrite(command.paths, {command.output});
    const SavedFile file = openAll(command);

    const OffscreenApplication application;
    if (command.report) {
        ui::writeReport(reportOf(command, file), command.output);
        return 0;
    }
    writeExhibit(command, exhibitOf(command, file));
    return 0;
}

}  // namespace gclab::app
