#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/subject.h"
#include "app/tuning_commands.h"
#include "core/files/atomic_file.h"
#include "core/files/saved_file.h"
#include "core/tuning/runner.h"

namespace gclab::app {

/// The frame of a sweep or a search: its files, opened before the work so that a wrong path is refused at
/// once, a line of progress, and Ctrl+C.
class TuningJob {
public:
    TuningJob(const TuningOptions& options, const Subject& subject,
              std::function<void(const Delivery&)> deliver = {});

    Runner& runner() { return runner_; }

    /// Prints `report`, writes the files, and gives the exit status.
    int finish(const SavedTuning& results, const std::string& report, const std::string& json,
               bool succeeded);

private:
    Runner runner_;
    /// Of a log, how well it is replayed.
    std::string preamble_;
    std::optional<AtomicFile> json_;
    std::optional<AtomicFile> csv_;
    std::optional<AtomicFile> saved_;
    std::string jsonPath_;
    std::string csvPath_;
    std::string savePath_;
};

}  // namespace gclab::app
