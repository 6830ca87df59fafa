#pragma once

#include <memory>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/files/saved_file.h"
#include "core/simulation/simulation.h"
#include "tests/core/files/scratch_folder.h"

namespace gclab {

inline constexpr const char* churnSource = R"(class Node { public Node next; }
class P {
    // @parameter rounds 1..9999999 Rounds: How many objects to make.
    const int Rounds = 2000;
    static void Main(string[] words) {
        var kept = new object[16];
        var weak = new System.WeakReference(new Node());
        for (int i = 0; i < Rounds; i++)
            kept[i % 13] = new byte[i * 7 % 256];
        System.GC.Collect();
        System.Console.WriteLine(weak.IsAlive + " é " + words.Length);
    }
})";

inline RunRequest churning(std::vector<Assignment> settings) {
    return {.workload = Workload::from({{"churn.cs", churnSource}}), .settings = std::move(settings)};
}

inline SavedRun runOf(const RunRequest& request, std::size_t pauseBudget = PauseRecord::defaultBudget) {
    const auto timeline = std::make_shared<Timeline>(pauseBudget);
    Simulation{request, *timeline}.runToEnd();
    return {.request = request, .timeline = timeline};
}

inline SavedTuning smallSweep() {
    SavedTuning tuning{.base = churning({}),
                       .axes = {{"young", {"16 KiB", "64 KiB", "1 B"}}},
                       .goal = Goal::parse("p99 under 5 ms, most throughput")};
    Runner runner{tuning.base, {}};
    tuning.points = sweep(runner, tuning.axes);
    return tuning;
}

class SavedTest : public testing::Test {
protected:
    SavedFile reopened(const SavedFile& file) const {
        save(file, path);
        return openSavedFile(path);
    }

    ScratchFolder folder;
    std::string path = folder.path("run.gclab");
};

}  // namespace gclab
