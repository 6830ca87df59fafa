#pragma once

#include <string>
#include <vector>

#include "core/simulation/run_request.h"

namespace gclab::app {

/// The exit status when the input or the options are wrong.
inline constexpr int badInput = 2;

/// A program and its settings, as the command line gave them.
struct RunOptions {
    std::vector<std::string> source;
    /// In the order typed, each as KEY=VALUE.
    std::vector<std::string> settings;
    std::vector<std::string> arguments;
    bool verify = false;

    /// With no source, it is for the opening workload. Throws what is wrong with the files or
    /// settings.
    RunRequest request() const;
};

struct WindowCommand {
    RunOptions options;
};

struct RunCommand {
    RunOptions options;
    /// Empty if not wanted.
    std::string jsonPath;
    std::string gcLogPath;
};

struct ListCommand {
    std::string kind;
    /// A program whose parameters are listed instead of the built-in workloads'.
    std::vector<std::string> source;

    static std::vector<std::string> kinds();
};

/// Each gives the exit status.
int execute(const WindowCommand& command);
int execute(const RunCommand& command);
int execute(const ListCommand& command);

}  // namespace gclab::app
