#pragma once

#include <memory>
#include <span>

#include "core/events/timeline.h"

namespace gclab {

/// A run with two spaces, three phases and two causes, that has got as far as its last pause.
inline Timeline runWith(std::span<const Pause> pauses, std::size_t pauseBudget = PauseRecord::defaultBudget) {
    Timeline timeline{pauseBudget};
    timeline.on(RunStarted{std::make_shared<RunDescription>(RunDescription{
        .terms = {.spaces = {{"young"}, {"old"}}, .phases = {{"a"}, {"b"}, {"c"}}, .causes = {{"x"}, {"y"}}},
        .referencePhases = {{"p"}, {"q"}, {"r"}, {"s"}}})});
    for (const Pause& pause : pauses)
        timeline.on(PauseEnded{pause});
    return timeline;
}

}  // namespace gclab
