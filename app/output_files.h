#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/atomic_file.h"

namespace gclab::app {

/// Throws FileError if an output is also an input, or another output. An empty one is not wanted.
void refuseToOverwrite(std::vector<std::string> inputs, const std::vector<std::string>& outputs);

/// None for an empty path.
std::optional<AtomicFile> openIfWanted(const std::string& path);

/// Writes all of it and commits, if the file is wanted.
void writeIfWanted(std::optional<AtomicFile>& file, std::string_view text);

struct Output {
    std::string path;
    std::function<void()> write;
};

/// Those that have a path. Stdout comes last, so that a closed pipe costs no file.
void writeOutputs(std::vector<Output> outputs);

/// Throws std::system_error if what was printed cannot be written.
void flushStandardOutput();

/// To stdout, or to stderr if one of the `outputs` goes there. Throws std::system_error.
void printReport(std::string_view report, const std::vector<std::string>& outputs);

}  // namespace gclab::app
