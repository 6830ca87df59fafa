#include "app/subject.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <spdlog/spdlog.h>

#include "app/export_command.h"
#include "app/log_input.h"
#include "core/files/logs/input_kind.h"
#include "core/files/logs/jumbled_log.h"

namespace gclab::app {

SavedRun chosenRunOf(const std::vector<std::string>& logPaths, const std::string& run) {
    const bool saved = std::ranges::any_of(logPaths, namesSavedFile);
    if (saved && logPaths.size() > 1)
        throw std::invalid_argument{"Give one saved file, or the files of one log."};
    std::vector<SavedRun> runs =
        saved ? openSavedFile(logPaths.front()).runs : openLogOnTerminal(logPaths).savedRuns();
    if (runs.empty())
        throw FileError{"'" + logPaths.front() + "' holds no run to predict from."};
    if (!run.empty())
        return runCalled(run, runs);
    const auto isPredicted = [](const SavedRun& one) {
        return one.timeline->description().prediction.has_value();
    };
    if (!std::ranges::all_of(runs, isPredicted))
        std::erase_if(runs, isPredicted);
    const SavedRun& longest = *std::ranges::max_element(
        runs, {}, [](const SavedRun& one) { return one.timeline->pauses().count(); });
    if (longest.isScrap)
        throw refusalOfScrap();
    if (runs.size() > 1)
        spdlog::warn("Of {} runs, '{}' has the most pauses, and is the one used.", runs.size(), longest.name);
    return longest;
}

Subject subjectOfLog(const SavedRun& log, const RunOptions& options) {
    const LogModel model{*log.timeline};
    RunRequest base = options.addedTo(model.request());
    if (!std::exchange(base.calibration, {}).name.empty())
        spdlog::warn("{} has no bearing on a prediction, whose times come from the log.", costFileKey);
    return {std::move(base), model};
}

Subject subjectOf(const RunOptions& options, const std::string& run) {
    const bool isLog = !options.source.empty() && findBuiltInWorkload(options.source.front()) == nullptr &&
                       inputKindOf(options.source.front()) == InputKind::Log;
    if (isLog)
        return subjectOfLog(chosenRunOf(options.source, run), options);
    if (!run.empty())
        throw std::invalid_argument{"--run chooses among the runs of a log, and this is a program."};
    return {.base = options.uncheckedRequest()};
}

}  // namespace gclab::app
