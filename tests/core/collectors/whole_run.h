#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "core/events/events.h"

namespace gclab {

/// Keeps what the tests of a collector ask of a run, from its start to its end.
struct WholeRun : Listener {
    void on(const Event& event) override {
        if (const auto* paused = std::get_if<PauseEnded>(&event))
            pauses.push_back(paused->pause);
        else if (const auto* done = std::get_if<ConcurrentWorkDone>(&event))
            work.push_back(*done);
        else if (const auto* written = std::get_if<OutputWritten>(&event))
            printed += written->text;
        else if (const auto* ended = std::get_if<RunEnded>(&event))
            end = *ended;
    }

    std::uint64_t sum(Figure figure) const {
        std::uint64_t total = 0;
        for (const Pause& pause : pauses)
            total += pause.figures[figure];
        return total;
    }

    std::vector<Pause> pauses;
    std::vector<ConcurrentWorkDone> work;
    std::string printed;
    RunEnded end;
};

}  // namespace gclab
