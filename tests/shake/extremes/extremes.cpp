// usage: extremes [MILLISECONDS]
//
// Runs every workload under every collector, with each parameter in turn at each end of its range. A run that
// has not ended after so much processor time is told to stop, as a user would do, and must. Fails on a crash,
// a hang, a corrupt heap or a failure with no message. It lists each kind of message once, for reading.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <regex>
#include <set>
#include <string>
#include <thread>

#include <fmt/core.h>

#include "core/collectors/catalogue.h"
#include "core/events/timeline.h"
#include "core/simulation/simulation.h"

namespace gclab::shake {
namespace {

using std::chrono::milliseconds;

constexpr std::chrono::seconds longestToStop{3};
constexpr std::chrono::seconds longestUntilHung{60};

std::set<std::int64_t> endsOf(const ParameterInfo& parameter) {
    std::set<std::int64_t> ends{parameter.low, parameter.high};
    if (parameter.miniatureHigh != 0)
        ends.insert({parameter.miniatureLow, parameter.miniatureHigh});
    for (std::size_t choice = 0; choice < parameter.choices.size(); ++choice)
        ends.insert(static_cast<std::int64_t>(choice));
    if (parameter.unit == Unit::Switch)
        ends = {0, 1};
    ends.erase(parameter.initial);
    return ends;
}

std::vector<RunRequest> extremeRequests(const Workload& workload, const CollectorInfo& collector) {
    std::vector<RunRequest> requests;
    for (const auto& parameters : {collector.parameters, workload.parameters, runParameters()})
        for (const ParameterInfo& parameter : parameters)
            for (const std::int64_t end : endsOf(parameter))
                requests.push_back(
                    {workload, {{"collector", collector.name}, {parameter.key, parameter.format(end)}}});
    return requests;
}

struct Ending {
    std::string outcome;
    std::string message;
    bool isFault = false;
};

/// Of this process. Unlike the time of day, it does not depend on what else the computer is doing.
milliseconds processorTime() {
    return milliseconds{std::clock() / (CLOCKS_PER_SEC / 1000)};
}

/// Asks the run to stop at the deadline, and ends the process if it never does.
void watch(const std::stop_token& over, const std::stop_source& run, milliseconds deadline) {
    while (!over.stop_requested()) {
        if (processorTime() > deadline)
            run.request_stop();
        if (processorTime() > deadline + longestUntilHung)
            std::abort();
        std::this_thread::sleep_for(milliseconds{5});
    }
}

Ending endingOf(const RunRequest& request, milliseconds patience) {
    const std::stop_source stop;
    const milliseconds deadline = processorTime() + patience;
    const std::jthread watchdog{watch, stop, deadline};
    Timeline timeline;
    try {
        Simulation{request, timeline, stop.get_token()}.runToEnd();
    } catch (const SettingError& refusal) {
        return {"refused", refusal.what()};
    }
    const RunEnded& end = *timeline.ending();
    if (processorTime() > deadline + longestToStop)
        return {"slow to stop", {}, true};
    const bool isAskedFor = request.settings.back().key == "barrier";
    return {std::string{nameOf(end.outcome)}, end.message.substr(0, end.message.find('\n')),
            (end.outcome == Outcome::HeapCorrupt && !isAskedFor) ||
                (end.outcome != Outcome::Finished && end.message.empty())};
}

int shake(milliseconds patience) {
    const std::regex figure{"[0-9][0-9,.]*( [KMG]?i?B)?"};
    std::map<std::string, int> outcomes;
    std::set<std::string> wordings;
    int faults = 0;
    for (const Workload& workload : builtInWorkloads()) {
        for (const CollectorInfo& collector : collectors()) {
            for (const RunRequest& request : extremeRequests(workload, collector)) {
                const std::string name =
                    fmt::format("{} --collector {} --set '{}={}'", workload.name, collector.name,
                                request.settings.back().key, request.settings.back().value);
                fmt::print(stderr, "\r{:<100}", name);  // What is left on show names a crash.
                const Ending end = endingOf(request, patience);
                ++outcomes[end.outcome];
                faults += end.isFault ? 1 : 0;
                if (end.isFault || wordings.insert(std::regex_replace(end.message, figure, "#")).second)
                    fmt::print("\r{}{}\n    {}: {}\n", end.isFault ? "FAULT " : "", name, end.outcome,
                               end.message);
                std::fflush(stdout);
            }
        }
    }
    for (const auto& [outcome, count] : outcomes)
        fmt::print("\n{:>6} {}", count, outcome);
    fmt::print("\n{} faults.\n", faults);
    return faults == 0 ? 0 : 1;
}

}  // namespace
}  // namespace gclab::shake

int main(int argc, char** argv) {
    try {
        return gclab::shake::shake(std::chrono::milliseconds{argc > 1 ? std::stoi(argv[1]) : 2000});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "\n%s\n", error.what());
        return 1;
    }
}
