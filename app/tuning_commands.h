#pragma once

#include <string>
#include <vector>

#include "app/commands.h"

namespace gclab::app {

/// What `sweep` and `tune` share. An empty text is an option that was not given.
struct TuningOptions {
    RunOptions run;
    /// Of a log: one of its runs, by name or number.
    std::string loggedRun;
    std::string goal;
    std::string jsonPath;
    std::string csvPath;
    std::string savePath;
    /// 0 is one for each core.
    unsigned jobs = 0;
    std::string memoryBudget;
};

struct SweepCommand {
    TuningOptions options;
    /// Each is KEY=VALUES.
    std::vector<std::string> axes;
};

/// Searches for a goal or for the least heap. With neither, it gives advice.
struct TuneCommand {
    TuningOptions options;
    bool leastHeap = false;
    /// The parameters that a search for a goal may change.
    std::vector<std::string> keys;
    /// Names with commas between, or "all".
    std::string collectors;
};

int execute(const SweepCommand& command);
int execute(const TuneCommand& command);

}  // namespace gclab::app
