#include "core/simulation/scenario.h"

#include "core/simulation/recording/recorder.h"
#include "core/simulation/simulation.h"
#include "core/vm/root_policy.h"

namespace gclab {

StepRecord recordOf(const Scenario& scenario, const std::stop_token& stop) {
    std::stop_source enough;
    const std::stop_callback passOn{stop, [&enough] { enough.request_stop(); }};
    Recorder recorder{scenario, enough};
    Simulation simulation{scenario.request, recorder, enough.get_token(), {&recorder, &recorder}};
    simulation.runToEnd();
    if (const std::optional<std::uint64_t> number = simulation.missedStore())
        recorder.blameMissedStore(*number);
    return recorder.take();
}

std::vector<Assignment> classroomSettings(std::string_view collector) {
    std::vector<Assignment> settings{{std::string{collectorKey}, std::string{collector}}};
    const std::vector<Assignment>& scaledDown = collectorFor({.settings = settings}).classroom;
    settings.push_back({std::string{vm::rootPolicy.key}, "scope"});
    settings.insert(settings.end(), scaledDown.begin(), scaledDown.end());
    return settings;
}

}  // namespace gclab
