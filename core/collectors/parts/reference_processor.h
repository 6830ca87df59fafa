#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/collectors/parts/discovered_lists.h"
#include "core/collectors/parts/reference_parameters.h"
#include "core/collectors/parts/reference_trace.h"
#include "core/heap/collection.h"

namespace gclab {

enum class SoftPolicy : std::uint8_t {
    /// Keeps a referent that was used recently, for longer the more memory is free.
    KeepRecent,
    /// The last resort before running out of memory.
    ClearAll
};

/// Decides the fate of soft, weak, final and phantom references, as HotSpot's class of this name does.
/// A collector calls `startDiscovery`, traces with a Tracer that `discoverWith` has joined to the processor,
/// and calls `process`. A listed reference must not move in between, so a concurrent marker has a processor
/// of its own.
class ReferenceProcessor {
public:
    ReferenceProcessor(Heap& heap, const Settings& settings, Bytes largestHeap);

    /// Forgets whatever an abandoned trace had listed.
    void startDiscovery(SoftPolicy policy = SoftPolicy::KeepRecent);
    /// For the Tracer. Lists the reference if it should, and gives the slot that must then be left alone.
    /// `progress` is the work that the trace has done, which says whose turn it is among the workers.
    Slot discover(Reference reference, const ReferenceTrace& trace, std::uint64_t progress);

    /// Once the trace has drained, and the phase before has ended: empties the lists, and gives the time to
    /// `phase`. It may append to the collection's static roots, which already point where they should.
    template <class Phase>
    void process(ReferenceTrace& trace, Collection& collection, Phase phase) {
        collection.addTime(phase, process(trace, collection));
        followSamples(trace, collection);
    }

    /// Whether the last trace spared a soft referent, so that `SoftPolicy::ClearAll` might free more.
    bool sparedSoftReferents() const { return sparedSoftReferents_; }

private:
    using Step = ReferenceBreakdown::Step;
    struct Task;
    struct Run;

    ModelTime process(ReferenceTrace& trace, Collection& collection);
    /// The lifetime sampler's references are the weakest of all, and cost no model time.
    void followSamples(const ReferenceTrace& trace, Collection& collection) const;
    ModelTime runPhase(std::span<const Task> tasks, Run& run, ReferenceBreakdown::Phase& record);
    std::size_t workersFor(std::span<const Task> tasks, std::uint64_t references) const;
    ModelTime balance(std::span<const Task> tasks, std::size_t workers, Run& run);
    ReferenceBreakdown::Pass runPass(Task task, std::size_t workers, Run& run);
    /// Whether the reference leaves its list.
    bool settle(Reference reference, Task task, Run& run);
    void notify(Reference reference, Strength strength, Run& run);
    bool spares(Reference softReference);
    Why reasonToClear(Strength strength) const;

    // The witness sees the workers' lists as one for each strength.
    void tellListed(Reference reference, Strength strength);
    void tellUnlisted(Reference reference, Strength strength);
    void tellList(Strength strength) const;

    const ReferenceFields& fieldsOf(Reference reference) const;

    Heap& heap_;
    Bytes largestHeap_;
    ReferenceScheme scheme_;
    std::uint32_t softMsPerMb_;
    std::size_t workers_;
    bool parallel_;
    EnumArray<Strength, DiscoveredLists> lists_;
    /// Empty unless there is a witness.
    EnumArray<Strength, std::vector<Reference>> shown_;
    bool discovering_ = false;
    /// How long an unused soft referent is kept, if at all.
    std::optional<std::chrono::milliseconds> softLifetime_;
    bool sparedSoftReferents_ = false;
};

}  // namespace gclab
