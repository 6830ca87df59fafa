#include "app/output_files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include <fmt/core.h>

#include "app/commands.h"
#include "core/simulation/workload.h"

namespace gclab::app {

void refuseToOverwrite(std::vector<std::string> inputs, const std::vector<std::string>& outputs) {
    std::error_code ignored;
    const auto resolved = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    for (const std::string& output : outputs) {
        for (const std::string& other : inputs)
            if (!output.empty() && findBuiltInWorkload(other) == nullptr &&
                resolved(output) == resolved(other) && !std::filesystem::is_other(output, ignored))
                throw FileError{fmt::format("'{}' is named twice, and would be overwritten.", output)};
        inputs.push_back(output);
    }
}

std::optional<AtomicFile> openIfWanted(const std::string& path) {
    return path.empty() ? std::nullopt : std::make_optional<AtomicFile>(path);
}

void writeIfWanted(std::optional<AtomicFile>& file, std::string_view text) {
    if (file) {
        file->write(text);
        file->commit();
    }
}

void writeOutputs(std::vector<Output> outputs) {
    std::ranges::stable_partition(outputs,
                                  [](const Output& output) { return output.path != standardOutput; });
    for (const Output& output : outputs) {
        if (!output.path.empty())
            output.write();
    }
}

void flushStandardOutput() {
    if (std::fflush(stdout) != 0)
        throw std::system_error{errno, std::generic_category(), "Cannot write to the standard output"};
}

void printReport(std::string_view report, const std::vector<std::string>& outputs) {
    fmt::print(std::ranges::count(outputs, standardOutput) > 0 ? stderr : stdout, "{}", report);
    flushStandardOutput();
}

}  // namespace gclab::app
