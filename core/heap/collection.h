#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>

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

    /// The statics grow when references are processed, so keep no span of them across that.
    const Roots& roots() const { return heap_.roots_; }
    /// Puts the object at the back of the queue, and gives its slot, which joins the statics.
    Slot addRoot(RootQueue& queue, Reference object);

    /// The sampler must hear of every object that dies or moves.
    LifetimeSampler& sampler() { return heap_.sampler_; }

    template <class Kind>
    void setKind(Kind kind) {
        pause_.kind = static_cast<std::uint8_t>(kind);
    }
    void setSurvivorsByAge(const std::array<Bytes, maxAge>& survivors) { pause_.survivorsByAge = survivors; }
    void recordReferences(const ReferenceFigures& figures,
                          std::shared_ptr<const ReferenceBreakdown> breakdown);

    void count(Work work, std::uint64_t amount) { work_[work] += amount; }
    void count(Figure figure, std::uint64_t amount) { pause_.figures[figure] += amount; }
    /// Once all is freed: counts as `Figure::FreedBytes` how much less is in use than when the pause began.
    void countFreedBytes();

    /// Charges for the work counted since the previous phase ended. Several workers share it evenly, but each
    /// must be started.
    template <class Phase>
    void endPhase(Phase phase, std::uint32_t workers = 1) {
        addTime(phase, takeTime(workers));
        if (workers > 1) {
            count(Work::WorkerStarted, workers);
            addTime(phase, takeTime());
        }
    }

    /// For a phase that keeps its own time: charges for the work counted so far, and forgets it.
    ModelTime takeTime(double workers = 1);
    template <class Phase>
    void addTime(Phase phase, ModelTime time) {
        pause_.phases.at(static_cast<std::size_t>(phase)) += time;
        if (Witness* const witness = heap_.witness())
            witness->phaseEnded(static_cast<std::uint8_t>(phase), now());
    }

    /// When the last phase ended.
    ModelTime now() const;
    /// As far as it has got.
    const Pause& pause() const { return pause_; }

    /// Advances the clock and reports the pause. If the heap is being verified, it may throw HeapCorrupt.
    void finish();

private:
    void begin();

    Heap& heap_;
    Pause pause_;
    std::shared_ptr<const ReferenceBreakdown> references_;
    WorkTally work_;
    WorkTally charged_;
    std::chrono::steady_clock::time_point hostStart_;
};

}  // namespace gclab
