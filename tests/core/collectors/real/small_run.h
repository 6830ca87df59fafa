#pragma once

#include <array>
#include <string>
#include <vector>

#include "tests/core/collectors/whole_run.h"
#include "tests/core/simulation/simulating.h"

namespace gclab {

inline constexpr std::array realCollectors{"sgen", "serial", "g1"};

/// A whole run with a collector's classroom settings, and then any others. The body begins on line 2.
class SmallRun : public WholeRun {
public:
    SmallRun(const std::string& collector, const std::string& body,
             const std::vector<Assignment>& more = {}) {
        RunRequest request = requestFor(
            programWith(body,
                        "class Node { public Node next; public int value; } static Node first, second;"),
            {{"collector", collector}});
        for (const auto* const settings : {&collectorFor(request).classroom, &more})
            request.settings.insert(request.settings.end(), settings->begin(), settings->end());
        request.verify = more.empty();
        Simulation{request, *this}.runToEnd();
    }
};

}  // namespace gclab
