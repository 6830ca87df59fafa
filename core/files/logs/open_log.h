#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/events/timeline.h"
#include "core/files/file_error.h"
#include "core/files/logs/line_account.h"
#include "core/files/logs/log_watch.h"
#include "core/files/saved_file.h"

namespace gclab {

/// One start of the runtime.
struct LoggedRun {
    /// The file that it begins in: "gc.log", or "gc.log, run 2" if that would not tell it from another.
    std::string name;
    /// Never null. The run has ended.
    std::shared_ptr<const Timeline> timeline;
};

struct OpenedLog {
    /// Oldest first, and never empty.
    std::vector<LoggedRun> runs;
    LineAccount account;
    /// In the order read. One in an archive is named as "logs.zip/gc.log.0".
    std::vector<std::string> files;
    /// Sentences on files that were left out, or that seem to be missing.
    std::vector<std::string> notes;
    /// Its lines keep going back, as when several JVMs write at once, so its runs are only scraps.
    bool isJumbled = false;

    SavedRun savedRun(std::size_t index) const;
    std::vector<SavedRun> savedRuns() const;
};

/// Each run comes with the path of the file that it begins in, and leaves with its name.
void nameRuns(std::vector<LoggedRun>& runs);

/// Reads `paths` as one log. Each is a file, compressed or not, an archive, a folder, a pipe, or "-" for the
/// standard input. Their order does not matter. None if the watch stopped it. Throws FileError.
std::optional<OpenedLog> openLog(const std::vector<std::string>& paths, const LogWatch& watch = {});

}  // namespace gclab
