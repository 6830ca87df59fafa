#include "app/log_input.h"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/progress_line.h"
#include "core/files/logs/input_kind.h"
#include "core/files/logs/log_paths.h"

namespace gclab::app {
namespace {

OpenedLog openLogWithProgress(const std::vector<std::string>& paths) {
    ProgressLine line;
    return openLog(paths, {[&](const LogProgress& progress) { line.update(progress); }}).value();
}

void warnOfRotatedFiles(const std::string& path) {
    const std::vector<std::string> set = rotatedSetOf(path);
    if (set.size() > 1)
        spdlog::warn("'{}' is one of {} rotated files. To read them all, give {}*", path, set.size(),
                     unrotatedPathOf(path));
}

}  // namespace

OpenedLog openLogOnTerminal(const std::vector<std::string>& paths) {
    constexpr std::size_t mostNotes = 10;
    OpenedLog log = openLogWithProgress(paths);
    for (std::size_t index = 0; index < std::min(log.notes.size(), mostNotes); ++index)
        spdlog::warn("{}", log.notes[index]);
    if (log.notes.size() > mostNotes)
        spdlog::warn("And {} more, which 'gclab inspect --json' lists.", log.notes.size() - mostNotes);
    if (paths.size() == 1 && !log.runs.front().timeline->description().log.value().fromStart)
        warnOfRotatedFiles(paths.front());
    if (log.account.doubtful > 0)
        spdlog::warn("Lines that were not understood could change a total: {} of them.",
                     formatCount(log.account.doubtful));
    return log;
}

bool namesSavedFile(const std::string& path) {
    if (path.ends_with(".cs"))
        throw FileError{
            fmt::format("'{}' is not a saved run or a GC log, but a C# source, which 'gclab run' "
                        "takes. A JVM writes a log when started with -Xlog:gc*:file=gc.log.",
                        path)};
    return inputKindOf(path) == InputKind::Saved;
}

}  // namespace gclab::app
