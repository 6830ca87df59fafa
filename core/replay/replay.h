#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/events/step_record.h"

namespace gclab {

/// A run that was recorded a step at a time. It has at least one step, and its last is `Action::Ended`.
class Replay {
public:
    using Ending = StepRecord::Ending;

    explicit Replay(StepRecord record);

    const RunDescription& description() const { return *record_.description; }
    std::span<const Step> steps() const { return record_.steps; }
    /// The state just after a step. It takes about as long for any step, in any order.
    Moment momentAt(StepIndex step) const;

    /// "Node 4", for any object of the record, even one that is gone.
    std::string nameOf(ObjectId object) const;
    /// By `Step::pause`. Of one that the record ends in, only the beginning is known.
    const Pause& pause(std::uint32_t number) const { return record_.pauses.at(number); }
    const std::string& output() const { return record_.output; }
    const Ending& ending() const { return record_.ending; }

private:
    StepRecord record_;
};

/// Null if the address is in none.
const Moment::Area* areaAt(const Moment& moment, HeapOffset address);

}  // namespace gclab
