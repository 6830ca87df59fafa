#pragma once

#include <cstdint>
#include <memory>

#include "core/files/saved_file.h"
#include "core/simulation/simulation.h"

namespace gclab {

inline constexpr std::uint64_t pausesWanted = 1'000'000;

// Objects of many sizes and lifetimes, so that each pause differs from the last.
inline constexpr const char* churningProgram = R"(class P {
    static void Main() {
        var kept = new object[16];
        for (uint random = 1; ; random = random * 1664525 + 1013904223)
            kept[(int)(random >> 28)] = new byte[(int)(random >> 20 & 255)];
    }
})";

inline SavedRun longRun() {
    const RunRequest request{.workload = Workload::from({{"churn.cs", churningProgram}}),
                             .settings = {{"young", "16k"}}};
    const auto timeline = std::make_shared<Timeline>();
    Simulation simulation{request, *timeline};
    while (!simulation.ended() && timeline->pauses().count() < pausesWanted)
        simulation.advance(ModelTime::max());
    return {.request = request, .timeline = timeline};
}

}  // namespace gclab
