#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "ui/scenes/handouts.h"

namespace gclab::ui {

/// One collection, and the answers that a worksheet asks for. They are read from the run.
struct Exercise {
    /// Throws std::invalid_argument if the collection does not happen, or the heap is too large for a sheet.
    Exercise(const Worksheet& worksheet, std::uint32_t seed, const std::stop_token& stop = {});

    std::shared_ptr<const Replay> replay;
    StepIndex before = 0;
    StepIndex after = 0;
    /// By id.
    std::vector<ObjectId> survivors;
    std::vector<ObjectId> freed;
    /// In the order in which the collector first marked or copied them.
    std::vector<ObjectId> reached;
};

}  // namespace gclab::ui
