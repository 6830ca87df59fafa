// Times saving and opening a run of a million pauses, and fails if either takes a second.

#include <QTemporaryDir>
#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "core/files/saved_file.h"
#include "tests/bench/long_run.h"
#include "tests/bench/stopwatch.h"

namespace gclab {
namespace {

/// In seconds.
double medianOfThree(const auto& work) {
    return quantileOf(millisecondsOfRounds(3, work), 0.5) / 1000;
}

bool measure() {
    const SavedFile file{.runs = {longRun()}};
    const QTemporaryDir folder;
    const std::string path = folder.filePath("run.gclab").toStdString();
    std::uint64_t pauses = 0;
    const double saving = medianOfThree([&] { save(file, path); });
    const double opening =
        medianOfThree([&] { pauses = openSavedFile(path).runs.front().timeline->pauses().count(); });
    fmt::print("{} pauses in {}: saving {:.2f} s, opening {:.2f} s (each must be under 1 s)\n",
               formatCount(pauses), formatBytes(Bytes{std::filesystem::file_size(path)}), saving, opening);
    return pauses >= pausesWanted && std::max(saving, opening) < 1;
}

}  // namespace
}  // namespace gclab

int main() {
    return gclab::measure() ? 0 : 1;
}
