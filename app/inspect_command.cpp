#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/costs_text.h"
#include "app/export_command.h"
#include "app/log_input.h"
#include "app/log_text.h"
#include "app/output_files.h"
#include "app/prediction_text.h"
#include "app/summary_text.h"
#include "app/tuning_text.h"
#include "core/files/logs/log_json.h"
#include "core/files/saved_file.h"
#include "core/files/summary_json.h"
#include "core/files/tuning_output.h"

namespace gclab::app {
namespace {

/// The window can save a run while it plays, and a summary needs an end.
void endIfUnfinished(SavedRun& run) {
    if (run.timeline->ending())
        return;
    auto ended = std::make_shared<Timeline>(*run.timeline);
    ended->on(RunEnded{Outcome::Cancelled, 1, "The run was saved before it ended."});
    run.timeline = std::move(ended);
}

std::string savedTuningText(const SavedTuning& tuning) {
    if (tuning.advice)
        return fmt::format("Advice on {}:\n{}\n{}", tuning.base.workload.title, pointsTable(tuning.points),
                           adviceText(tuning.base, *tuning.advice));
    std::string text = fmt::format("A {} of {}:\n{}", tuning.axes.empty() ? "search" : "sweep",
                                   tuning.base.workload.title, pointsTable(tuning.points));
    for (const LeastHeap& search : tuning.leastHeaps)
        text += fmt::format("Least heap: {}\n", search.size ? formatBytes(*search.size) : "not found");
    if (const auto best = tuning.goal ? bestOf(*tuning.goal, tuning.points) : std::nullopt) {
        const Verdict verdict = judge(*tuning.goal, tuning.points[*best]);
        text += fmt::format("Goal {}: {}\n  {}: {}\n", verdict.met ? "met" : "missed", tuning.goal->text(),
                            verdict.met ? "best" : "nearest", describe(tuning.points[*best].settings));
        for (const std::string& caveat : verdict.caveats)
            text += fmt::format("  caution: {}\n", caveat);
    }
    return text;
}

std::string savedMomentText(const SavedMoment& moment) {
    std::string text = fmt::format("A moment of {}, at statement {}.\n",
                                   moment.sides.front().request.workload.name, moment.bookmark.statement);
    for (const Scenario& side : moment.sides)
        text += fmt::format("  {}\n", describe(side.request.settings));
    if (moment.lesson)
        text += fmt::format("It is at screen {} of the lesson {}.\n",
                            std::uint64_t{moment.lesson->screen} + 1, moment.lesson->name);
    return text + "The window opens it at that step, and 'gclab slides' draws it.\n";
}

std::string savedRunText(const SavedRun& run) {
    const RunDescription& description = run.timeline->description();
    if (description.prediction)
        return predictionText(run);
    if (description.log)
        return loggedRunText(run.name.empty() ? description.title : run.name, *run.timeline);
    return (run.name.empty() ? "" : run.name + ":\n") + summaryText(*run.timeline, run.request.verify);
}

std::string savedText(const SavedFile& file) {
    if (file.moment)
        return savedMomentText(*file.moment);
    std::string text;
    for (const SavedRun& run : file.runs)
        text += (text.empty() ? "" : "\n") + savedRunText(run);
    for (const SavedTuning& study : file.studies)
        text += (text.empty() ? "" : "\n") + savedTuningText(study) + costsText(study);
    return text;
}

std::string savedJson(const SavedFile& file) {
    if (!file.runs.empty())
        return file.runs.size() == 1 ? summaryJson(*file.runs.front().timeline) : summariesJson(file.runs);
    const SavedTuning& tuning = file.studies.at(0);
    if (tuning.advice)
        return adviceJson(*tuning.advice);
    if (!tuning.leastHeaps.empty())
        return leastHeapJson(tuning.leastHeaps);
    if (tuning.goal && tuning.axes.empty())
        return goalJson(*tuning.goal, tuning.points);
    return sweepJson(tuning.points, std::vector<std::string>(tuning.points.size()));
}

/// What the command prints, and what it writes if it is asked to.
struct Inspection {
    std::string text;
    std::string json;
    SavedFile file;
};

Inspection inspectSavedFile(const InspectCommand& command) {
    if (command.paths.size() > 1)
        throw std::invalid_argument{
            "'gclab inspect' takes one saved file, or the files of a log. 'gclab export "
            "--report' compares several."};
    SavedFile file = openSavedFile(command.paths.front());
    if (file.moment && !command.jsonPath.empty())
        throw FileError{fmt::format("'{}' holds a moment of the Step page, which has no figures for --json.",
                                    command.paths.front())};
    if (!command.run.empty()) {
        file = {{runCalled(command.run, file.runs)}};
        file.runs.front().isScrap = false;
    }
    for (SavedRun& run : file.runs)
        endIfUnfinished(run);
    return {savedText(file), command.jsonPath.empty() ? "" : savedJson(file), file};
}

Inspection inspectLog(const InspectCommand& command) {
    OpenedLog log = openLogOnTerminal(command.paths);
    if (!command.run.empty()) {
        const std::vector<SavedRun> runs = log.savedRuns();
        const SavedRun& picked = runCalled(command.run, runs);
        log.runs = {{picked.name, picked.timeline}};
        log.isJumbled = false;  // The user vouches for this one.
    }
    return {logText(log), command.jsonPath.empty() ? "" : logJson(log), {log.savedRuns()}};
}

}  // namespace

int execute(const InspectCommand& command) {
    refuseToOverwrite(command.paths, {command.jsonPath, command.savePath});
    const Inspection inspection =
        std::ranges::any_of(command.paths, namesSavedFile) ? inspectSavedFile(command) : inspectLog(command);
    std::optional<AtomicFile> json = openIfWanted(command.jsonPath);
    std::optional<AtomicFile> saved = openIfWanted(command.savePath);

    printReport(inspection.text, {command.jsonPath, command.savePath});
    writeOutputs({{command.jsonPath, [&] { writeIfWanted(json, inspection.json); }},
                  {command.savePath, [&] { save(inspection.file, *saved); }}});
    return 0;
}

}  // namespace gclab::app
