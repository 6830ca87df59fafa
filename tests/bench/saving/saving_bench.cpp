// Times saving and opening a run of a million pauses, and fails if either takes a second.

#include <QTemporaryDir>
#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>

#include <fmt/core.h>

#include "core/files/saved_file.h"
#include "tests/bench/long_run.h"

namespace gclab {
namespace {

using Seconds = std::chrono::duration<double>;

Seconds medianOfThree(const auto& work) {
    std::array<Seconds, 3> times{};
    for (Seconds& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::steady_clock::now() - start;
    }
    std::ranges::sort(times);
    return times[1];
}

bool measure() {
    const SavedFile file{.runs = {longRun()}};
    const QTemporaryDir folder;
    const std::string path = folder.filePath("run.gclab").toStdString();
    std::uint64_t pauses = 0;
    const Seconds saving = medianOfThree([&] { save(file, path); });
    const Seconds opening =
        medianOfThree([&] { pauses = openSavedFile(path).runs.front().timeline->pauses().count(); });
    fmt::print("{} pauses in {}: saving {:.2f} s, opening {:.2f} s (each must be under 1 s)\n",
               formatCount(pauses), formatBytes(Bytes{std::filesystem::file_size(path)}), saving.count(),
               opening.count());
    return pauses >= pausesWanted && std::max(saving, opening) < Seconds{1};
}

}  // namespace
}  // namespace gclab

int main() {
    return gclab::measure() ? 0 : 1;
}
