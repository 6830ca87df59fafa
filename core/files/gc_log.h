#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/events/timeline.h"

namespace gclab {

/// Writes what the modelled runtime would log, with model times.
class GcLog {
public:
    /// For a run's events in order, from its start. Returns whole lines, and for most events none.
    std::string linesFor(const Event& event);

    /// The lines of a recorded run's pauses, from number `first` on. Concurrent work is left out, and so are
    /// the reference blocks that the record has not kept. A real run has a log of its own, and gets none.
    static std::string ofPauses(const Timeline& timeline, std::uint64_t first);

private:
    /// A cycle of concurrent marking. It shares one number with its marking pauses.
    struct Cycle {
        std::uint64_t id = 0;
        ModelTime start{};
        /// One that is undone at once never shows in the log.
        bool announced = false;
        /// Of the task that is under way.
        std::optional<ModelTime> taskStart;
        bool lastTaskFinished = false;
    };

    std::string linesForPause(const RunDescription& run, const PauseEnded& ended);
    std::string linesForWork(const ConcurrentWorkDone& work);
    std::string endCycleAt(const Pause& pause);

    std::shared_ptr<const RunDescription> run_;
    std::uint64_t nextId_ = 0;
    Cycle cycle_;
};

}  // namespace gclab
