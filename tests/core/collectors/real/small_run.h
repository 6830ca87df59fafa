#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "tests/core/simulation/simulating.h"

namespace gclab {

inline constexpr std::array realCollectors{"sgen", "serial", "g1"};

/// A whole run with a collector's classroom settings, and then any others. The body begins on line 2.
class SmallRun : Listener {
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

    std::uint64_t sum(Figure figure) const {
        std::uint64_t total = 0;
        for (const Pause& pause : pauses)
            total += pause.figures[figure];
        return total;
    }

    std::vector<Pause> pauses;
    std::string printed;
    RunEnded end;

private:
    void on(const Event& event) override {
        if (const auto* paused = std::get_if<PauseEnded>(&event))
            pauses.push_back(paused->pause);
        else if (const auto* written = std::get_if<OutputWritten>(&event))
            printed += written->text;
        else if (const auto* ended = std::get_if<RunEnded>(&event))
            end = *ended;
    }
};

}  // namespace gclab
