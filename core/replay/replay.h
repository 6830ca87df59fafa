#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/events/events.h"
#include "core/events/moment.h"

namespace gclab {

/// Indexes `Replay::steps`.
using StepIndex = std::size_t;

/// A run that was recorded a step at a time. It has at least one step, and its last is `Action::Ended`.
class Replay {
public:
    struct Ending {
        Outcome outcome = Outcome::Finished;
        std::string message;
        /// The record filled up before the run ended. `Scenario::firstStatement` can go on from here.
        bool isCutShort = false;
        /// If the heap is corrupt: the store that the barrier missed.
        std::optional<StepIndex> missedStore;
    };

    const RunDescription& description() const;
    std::span<const Step> steps() const;
    /// The state just after a step. It takes about as long for any step, in any order.
    Moment momentAt(StepIndex step) const;

    /// "Node 4", for any object of the record, even one that is gone.
    std::string nameOf(ObjectId object) const;
    /// The pauses that have ended in the record. See `Step::pause`.
    const Pause& pause(std::uint32_t number) const;
    const std::string& output() const;
    const Ending& ending() const;
};

}  // namespace gclab
