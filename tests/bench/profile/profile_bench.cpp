// Times a profiled run against a plain one, for each built-in workload, and the analysis of large heaps.

#include <string>

#include <fmt/core.h>

#include "core/events/timeline.h"
#include "core/profile/profiler.h"
#include "core/simulation/simulation.h"
#include "tests/bench/stopwatch.h"

namespace gclab {
namespace {

/// In seconds. Noise only ever adds time.
double bestTimeOf(const auto& work) {
    return quantileOf(millisecondsOfRounds(2, work), 0) / 1000;
}

void compare(const std::string& name, const RunRequest& request) {
    const double plain = bestTimeOf([&] {
        Timeline timeline;
        Simulation{request, timeline}.runToEnd();
    });
    std::uint64_t live = 0;
    const double profiled = bestTimeOf([&] { live = profile::takeProfile({request})->total.live.objects; });
    fmt::print("{:<24}{:8.3f}{:10.3f}{:8.2f}x{:>14}\n", name, plain, profiled, profiled / plain,
               formatCount(live));
}

RunRequest listOf(int nodes) {
    const std::string source = fmt::format(
        "class Node {{ public Node next; }} class P {{ static Node head; static void Main() {{ "
        "for (int i = 0; i < {}; i++) head = new Node {{ next = head }}; }} }}",
        nodes);
    return {.workload = Workload::from({{"list.cs", source}})};
}

}  // namespace
}  // namespace gclab

int main() {
    using namespace gclab;
    fmt::print("\n{:<24}{:>8}{:>10}{:>9}{:>14}\n", "seconds", "plain", "profiled", "ratio", "live objects");
    for (const Workload& workload : builtInWorkloads())
        compare(workload.name, {.workload = workload});
    for (const int nodes : {500'000, 5'000'000})
        compare("one list", listOf(nodes));
}
