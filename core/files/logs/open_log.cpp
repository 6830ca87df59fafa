#include "core/files/logs/open_log.h"

#include <filesystem>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/files/logs/log_paths.h"
#include "core/files/logs/log_reader.h"

namespace gclab {
namespace {

/// From paths to file names, with the folder only where that tells two apart.
void shortenRunNames(std::vector<LoggedRun>& runs) {
    std::map<std::string, std::set<std::string>> pathsByName;
    for (const LoggedRun& run : runs)
        pathsByName[logTitleOf({run.name})].insert(run.name);
    for (LoggedRun& run : runs) {
        const std::string name = logTitleOf({run.name});
        const std::filesystem::path folder = std::filesystem::path{run.name}.parent_path().filename();
        run.name = pathsByName[name].size() > 1 ? (folder / name).string() : name;
    }
}

void numberNamesakes(std::vector<LoggedRun>& runs) {
    std::map<std::string, std::size_t> uses;
    for (const LoggedRun& run : runs)
        ++uses[run.name];
    for (std::size_t index = 0; index < runs.size(); ++index)
        if (uses[runs[index].name] > 1)
            runs[index].name += fmt::format(", run {}", index + 1);
}

}  // namespace

SavedRun OpenedLog::savedRun(std::size_t index) const {
    const LoggedRun& run = runs.at(index);
    return {.name = run.name, .timeline = run.timeline, .isScrap = isJumbled};
}

std::vector<SavedRun> OpenedLog::savedRuns() const {
    std::vector<SavedRun> saved;
    saved.reserve(runs.size());
    for (std::size_t index = 0; index < runs.size(); ++index)
        saved.push_back(savedRun(index));
    return saved;
}

void nameRuns(std::vector<LoggedRun>& runs) {
    for (LoggedRun& run : runs)
        run.name = unrotatedPathOf(run.name);
    shortenRunNames(runs);
    numberNamesakes(runs);
}

std::optional<OpenedLog> openLog(const std::vector<std::string>& paths, const LogWatch& watch) {
    OpenedLog log;
    LogReader reader{paths, [&]() -> Listener& {
                         const auto timeline = std::make_shared<Timeline>();
                         log.runs.push_back({reader.files().back(), timeline});
                         return *timeline;
                     }};
    try {
        ReadMeter meter{watch};
        reader.readPaths(meter);
    } catch (const ReadingStopped&) {
        return std::nullopt;
    }
    reader.finish();
    nameRuns(log.runs);
    log.account = reader.parser().account();
    log.files = reader.files();
    log.notes = reader.notes();
    log.isJumbled = reader.isJumbled();
    return log;
}

}  // namespace gclab
