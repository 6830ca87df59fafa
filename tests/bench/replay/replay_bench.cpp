// Times recording a run and showing one of its steps, and fails if a step takes longer than a frame, or a
// record more than two seconds.

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/replay/explanation.h"
#include "core/simulation/scenario.h"
#include "tests/bench/stopwatch.h"

namespace gclab {
namespace {

struct Case {
    std::string name;
    std::string statements;
    std::string collector;
    std::string heap;
    std::uint64_t firstStatement = 0;
};

bool measure(const Case& one) {
    const std::string source =
        "class Node { public Node next; public int value; } class P { static void Main() {" + one.statements +
        "} }";
    Scenario scenario{.request = {.workload = Workload::from({{"bench.cs", source}}),
                                  .settings = classroomSettings(one.collector)},
                      .firstStatement = one.firstStatement};
    scenario.request.settings.push_back({"heap", one.heap});
    StepRecord record;
    const double recording = millisecondsOf([&] { record = recordOf(scenario); });
    const Replay replay{std::move(record)};

    constexpr std::size_t samples = 400;
    std::vector<double> moments;
    std::vector<double> sentences;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const StepIndex step = sample * 7919 % replay.steps().size();  // A prime, to jump about.
        moments.push_back(millisecondsOf([&] { replay.momentAt(step); }));
        sentences.push_back(millisecondsOf([&] { sentenceFor(replay, step); }));
    }
    const double moment = quantileOf(moments, 0.99);
    const double sentence = quantileOf(sentences, 0.99);
    fmt::print("{:<34} {:>6} steps{} in {:>5.0f} ms; p99 of a moment {:.2f} ms, of a sentence {:.2f} ms\n",
               one.name, formatCount(replay.steps().size()), replay.ending().isCutShort ? " (cut short)" : "",
               recording, moment, sentence);
    return moment + sentence < 16 && recording < 2000;
}

std::string listOfLength(int length) {
    return fmt::format(
        "Node list = null; for (int i = 0; i < {}; i++) list = new Node {{ next = list }}; "
        "System.GC.Collect();",
        length);
}

}  // namespace
}  // namespace gclab

int main() {
    using namespace gclab;
    const std::string churning = "Node n = new Node(); for (;;) n.next = new Node();";
    const std::vector<Case> cases{
        {"10 objects", listOfLength(10), "mark-sweep", "256"},
        {"2,000 objects", listOfLength(2000), "semispace", "128k"},
        {"an endless loop", churning, "mark-sweep", "256"},
        {"an endless list", listOfLength(1'000'000'000), "mark-sweep", "256m"},
        {"2,000 objects and an endless loop", listOfLength(2000) + churning, "mark-compact", "64k"},
        {"from the 2,000,000th statement", churning, "mark-sweep", "4k", 2'000'000}};
    return std::ranges::count(cases, false, measure) == 0 ? 0 : 1;
}
