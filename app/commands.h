#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/simulation/run_request.h"

namespace gclab::app {

/// The exit status when the input or the options are wrong.
inline constexpr int badInput = 2;

/// What a path of "-" stands for.
inline constexpr std::string_view standardOutput = "/dev/stdout";
/// Its value is a real runtime's flags, which stand for other settings.
inline constexpr std::string_view flagsKey = "--flags";
/// Its value is the path of a file of costs.
inline constexpr std::string_view costFileKey = "--costs";

/// A program and its settings, as the command line gave them.
struct RunOptions {
    std::vector<std::string> source;
    /// In the order typed, each as KEY=VALUE. The key may be `flagsKey` or `costFileKey`.
    std::vector<std::string> settings;
    std::vector<std::string> arguments;
    bool verify = false;

    /// With no source, it is for the opening workload. Throws what is wrong with the files or
    /// settings.
    RunRequest request() const;
    /// The same, though its settings may not fit together until more are added.
    RunRequest uncheckedRequest() const;
    /// `request` with these settings after its own.
    RunRequest addedTo(RunRequest request) const;
    /// The source, and any file of costs.
    std::vector<std::string> inputs() const;
};

struct WindowCommand {
    RunOptions options;
};

struct RunCommand {
    RunOptions options;
    /// Empty if not wanted.
    std::string jsonPath;
    std::string gcLogPath;
    std::string savePath;
};

struct InspectCommand {
    /// One saved file, or the files of a log.
    std::vector<std::string> paths;
    /// Empty if not wanted.
    std::string jsonPath;
    std::string savePath;
    /// By name or number. Empty for all.
    std::string run;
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
int execute(const InspectCommand& command);
int execute(const ListCommand& command);

}  // namespace gclab::app
