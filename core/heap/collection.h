#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "core/events/events.h"
#include "core/heap/heap.h"

namespace gclab {

/// One pause, while it is under way. The collector counts its work here, and says when each phase ends.
class Collection {
public:
    /// Lists the roots. If the heap is being verified, it may throw HeapCorrupt.
    template <class Cause>
    Collection(Heap& heap, Reach reach, Cause cause) : heap_{heap} {
        pause_.reach = reach;
        pause_.cause = static_cast<std::uint8_t>(cause);
        begin();
    }

    const Roots& roots() const { return heap_.roots_; }

    void count(Work work, std::uint64_t amount) { work_[work] += amount; }
    void count(Figure figure, std::uint64_t amount) { pause_.figures[figure] += amount; }

    /// Prices the work counted since the previous phase ended.
    template <class Phase>
    void endPhase(Phase phase) {
        pause_.phases.at(static_cast<std::size_t>(phase)) += price(work_, heap_.clock_.costs());
        work_ = {};
    }

    /// Advances the clock and reports the pause. If the heap is being verified, it may throw HeapCorrupt.
    void finish();

private:
    void begin();

    Heap& heap_;
    Pause pause_;
    WorkTally work_;
    std::chrono::steady_clock::time_point hostStart_;
};

}  // namespace gclab
