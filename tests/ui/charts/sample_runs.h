#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/files/saved_file.h"
#include "core/simulation/simulation.h"

namespace gclab {

/// A short, real run that fills most charts.
inline SavedRun sampleRun(const std::string& name = {},
                          std::vector<Assignment> settings = {{"young", "16k"}}) {
    constexpr const char* program = R"(class P {
        static void Main() {
            var kept = new object[64];
            for (int i = 0; i < 6000; i++)
                kept[i * 7 % 64] = new byte[i % 200];
        }
    })";
    const RunRequest request{.workload = Workload::from({{"sample.cs", program}}),
                             .settings = std::move(settings)};
    const auto timeline = std::make_shared<Timeline>();
    Simulation{request, *timeline}.runToEnd();
    return {name, request, timeline};
}

}  // namespace gclab
