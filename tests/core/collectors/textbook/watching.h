#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/replay/replay.h"
#include "core/simulation/scenario.h"
#include "tests/core/simulation/simulating.h"

namespace gclab {

/// A program with a `Node` of 24 bytes that has two references, `left` and `right`.
inline std::string nodeProgram(const std::string& body, const std::string& members = "") {
    return programWith(body, "class Node { public Node left, right; } " + members);
}

/// Under the collector's classroom settings, and verified.
inline Replay watch(const std::string& collector, const std::string& source,
                    const std::vector<Assignment>& more = {}) {
    Scenario scenario;
    scenario.request = requestFor(source, classroomSettings(collector));
    scenario.request.settings.insert(scenario.request.settings.end(), more.begin(), more.end());
    scenario.request.verify = true;
    return Replay{recordOf(scenario)};
}

/// The numbers of the objects that it happened to, in order.
inline std::vector<int> objectsOf(const Replay& replay, Action action) {
    std::vector<int> numbers;
    for (const Step& step : replay.steps())
        if (step.action == action)
            numbers.push_back(static_cast<int>(step.object));
    return numbers;
}

/// Each object's number and address, at the end of the run.
inline std::vector<std::pair<int, int>> finalPlaces(const Replay& replay) {
    std::vector<std::pair<int, int>> places;
    for (const ObjectState& object : replay.momentAt(replay.steps().size() - 1).objects)
        places.emplace_back(static_cast<int>(object.id), static_cast<int>(object.address.count()));
    return places;
}

}  // namespace gclab
