#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/collectors/g1/g1_terms.h"
#include "tests/core/collectors/whole_run.h"
#include "tests/core/simulation/simulating.h"

namespace gclab::g1 {

using Assignments = std::vector<std::string>;

inline Kind kindOf(const Pause& pause) {
    return static_cast<Kind>(pause.kind);
}

inline Cause causeOf(const Pause& pause) {
    return static_cast<Cause>(pause.cause);
}

inline const SpaceUsage& usageOf(const HeapUsage& usage, Space space) {
    return usage.at(static_cast<std::size_t>(space));
}

/// What the test programs share. `Think` takes much model time and little of the host's.
inline constexpr std::string_view prelude = R"(
    class Node { public Node Next; public object Load; public int Value; }
    static long state = 1;
    static object last;
    static int Random(int bound) { state = (state * 1103515245 + 12345) & 0x7fffffff; return (int)(state >> 8) % bound; }
    static Exception thought;
    static void Think() { try { throw thought ?? (thought = new Exception()); } catch { } }
    static void Waste(int kib) { for (int i = 0; i < kib; i++) last = new byte[1008]; }
    static Node List(int length) { Node head = null; while (length-- > 0) head = new Node { Next = head }; return head; }
)";

/// Keeps a table of 1.2 MiB alive and replaces its entries at random, which fills the old regions with holes.
inline const std::string churn = R"(
    var table = new Node[4000];
    for (int i = 0; i < 60000; i++) {
        Think(); Think();
        var node = new Node { Value = i, Load = new byte[250] };
        if (i % 4 != 0) table[Random(table.Length)] = node;
        if (i % 5000 == 0) last = new byte[40000];
    })";

/// The fitted cost includes a wait for memory, but these programs must be able to outrun refinement.
inline constexpr ModelTime cardQueuedCost = std::chrono::nanoseconds{10};

/// A whole run under G1, in a heap of 128 small regions unless the settings say otherwise.
class G1Run : public WholeRun {
public:
    explicit G1Run(const std::string& body, const Assignments& settings = {}, bool verify = true,
                   ModelTime budget = ModelTime::max()) {
        RunRequest request = requestFor(programWith(body, std::string{prelude}), {{"collector", "g1"}});
        const auto isSet = [&](std::string_view key) {
            return std::ranges::any_of(settings,
                                       [&](const std::string& each) { return each.starts_with(key); });
        };
        if (!isSet("heap="))
            request.settings.push_back({"heap", "4m"});
        if (!isSet("heap=") && !isSet("region-size="))
            request.settings.push_back({"region-size", "32k"});
        for (const std::string& each : settings)
            request.settings.push_back(Assignment::parse(each));
        request.verify = verify;
        request.calibration.tables[CostTableId::G1][Work::CardQueued] = cardQueuedCost;
        for (Simulation simulation{request, *this}; !simulation.ended();)
            simulation.advance(budget);
    }

    std::ptrdiff_t count(Kind kind) const { return std::ranges::count(pauses, kind, kindOf); }
    std::ptrdiff_t count(Cause cause) const { return std::ranges::count(pauses, cause, causeOf); }

    /// A letter for each pause, in the order of Kind: Normal, Start, Prepare, Mixed, Remark, Cleanup, Full.
    std::string letters() const {
        std::string all;
        for (const Pause& pause : pauses)
            all += std::string_view{"NSPMRCF"}.at(pause.kind);
        return all;
    }
};

}  // namespace gclab::g1
