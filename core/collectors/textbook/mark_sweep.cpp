#include "core/collectors/parts/free_list_space.h"
#include "core/collectors/parts/tricolour_marker.h"
#include "core/collectors/textbook/textbook_parameters.h"
#include "core/collectors/textbook/whole_heap_collector.h"

namespace gclab::textbook {
namespace {

/// Mark and sweep (McCarthy, 1960). Objects never move. Between collections they are all white, and all the
/// rest of the heap is on the free list.
class MarkSweep : public WholeHeapCollector {
public:
    MarkSweep(Heap& heap, const Settings& settings)
        : WholeHeapCollector{heap, settings}, space_{heap, settings[fit]}, marker_{heap, references()} {}

    bool isAllocated(Reference object) const final { return space_.isAllocated(object); }
    HeapUsage usage() const final { return {space_.usage()}; }
    HeapMap map() const final { return {space_.draw()}; }
    Workings workings() const final { return space_.workings(); }

protected:
    enum class Phase : std::uint8_t { Stop, Mark, References, Sweep };

    Reference place(Bytes size) override { return space_.allocate(size); }

    void collectBecause(Cause cause) override {
        Collection collection{heap(), Reach::Full, cause};
        stopTheWorld(collection);

        startDiscovery(cause);
        marker_.markFromRoots(collection, pinnedByHandles());
        collection.endPhase(Phase::Mark);

        references().process(marker_, collection, Phase::References);

        space_.sweep(marker_.marks(), collection);
        collection.endPhase(Phase::Sweep);

        resumeTheWorld(collection);
    }

    FreeListSpace& space() { return space_; }
    TricolourMarker& marker() { return marker_; }

private:
    FreeListSpace space_;
    TricolourMarker marker_;
};

/// The same, with the marking spread over many short pauses. New objects are black, and a write barrier keeps
/// the program from hiding a white object behind black ones. Dijkstra's (1978) and Steele's (1975) let no
/// black object point at a white one. Yuasa's (1990) keeps all that was reachable when marking began.
class IncrementalMarkSweep final : public MarkSweep {
public:
    IncrementalMarkSweep(Heap& heap, const Settings& settings)
        : MarkSweep{heap, settings},
          barrierKind_{settings[markingBarrier]},
          threshold_{heap.collectedArea().size * settings[markAt] / 100},
          stride_{heap.collectedArea().size / stridesPerHeap},
          rate_{settings[markRate]} {
        worksAtStatements = settings[pace] == Pace::Statement;
    }

    Reference allocate(TypeId type, Bytes size) override {
        if (!worksAtStatements && (!marking_ || allocated_ >= stride_))
            advance(allocated_ * rate_);
        if (marking_) {
            if (const Reference object = place(size))
                return object;
            finishMarking(Cause::HeapFull);
        }
        return MarkSweep::allocate(type, size);
    }

    void atStatement() override { advance(oneObject); }

    ModelTime recordStore(Reference owner, Slot slot, Reference old, Reference value) override {
        if (!endangers(owner, old, value))
            return {};
        switch (barrierKind_) {
            case MarkingBarrier::Dijkstra: marker().shade(value, slot); break;
            case MarkingBarrier::Steele: marker().regrey(owner, slot); break;
            case MarkingBarrier::Yuasa: addToSnapshot(old, slot); break;
            case MarkingBarrier::Off: heap().missStore(owner, slot, value); return {};
        }
        return heap().costs()[Work::SlotRemembered];
    }

    /// The snapshot does not reach a referent, so one that the program takes hold of must be added to it.
    void recordWeakRead(Reference referent) override {
        if (marking_ && barrierKind_ == MarkingBarrier::Yuasa && marker().isWhite(referent))
            addToSnapshot(referent, {});
    }

    void collectForStress(Reach reach) override {
        if (!marking_)
            startMarking(Cause::Stress);
        else if (reach == Reach::Young)
            advance(oneObject);
        else
            finishMarking(Cause::Stress);
    }

private:
    /// At the pace of allocation, there is a step each time that this part of the heap has been allocated.
    static constexpr std::uint64_t stridesPerHeap = 256;
    /// A budget that the first object to be scanned uses up.
    static constexpr Bytes oneObject = 1_B;

    Reference place(Bytes size) override {
        const Reference object = MarkSweep::place(size);
        if (object) {
            allocated_ += size;
            if (marking_)
                marker().blacken(object);
        }
        return object;
    }

    /// Whether the marker could miss a live object because of this store. A root has no owner, and no
    /// barrier.
    bool endangers(Reference owner, Reference old, Reference value) {
        if (barrierKind_ == MarkingBarrier::Yuasa)
            return owner && marker().isWhite(old);
        return marker().isBlack(owner) && marker().isWhite(value);
    }

    /// A whole collection starts afresh, so that it frees what has died since marking began too.
    void collectBecause(Cause cause) override {
        if (cause == Cause::Finalizers)
            return startMarking(cause);
        if (marking_) {
            marker().clear(space().highWater());
            setMarking(false);
        }
        MarkSweep::collectBecause(cause);
        allocated_ = 0_B;
    }

    /// Takes the next pause of a cycle of marking, or starts one if the heap is full enough.
    void advance(Bytes budget) {
        if (!marking_) {
            if (allocated_ > 0_B && space().usage().used >= threshold_)
                startMarking(Cause::Threshold);
        } else if (!marker().isDone()) {
            markSome(budget);
        } else {
            finishMarking(Cause::Increment);
        }
    }

    void startMarking(Cause cause) {
        Collection collection{heap(), Reach::Marking, cause};
        stopTheWorld(collection);
        setMarking(true);
        startDiscovery(cause);
        marker().shadeRoots(collection.roots(), pinnedByHandles());
        marker().endPhase(collection, Phase::Mark);
        resume(collection);
    }

    void markSome(Bytes budget) {
        Collection collection{heap(), Reach::Marking, Cause::Increment};
        stopTheWorld(collection);
        for (Bytes scanned; scanned < budget && !marker().isDone();)
            scanned += heap().sizeOf(marker().scanNext());
        marker().endPhase(collection, Phase::Mark);
        resume(collection);
    }

    /// Roots have no barrier. So unless a snapshot answers for them, they must be looked at again.
    void finishMarking(Cause cause) {
        Collection collection{heap(), Reach::Full, cause};
        stopTheWorld(collection);
        if (barrierKind_ != MarkingBarrier::Yuasa)
            marker().shadeRoots(collection.roots(), pinnedByHandles());
        marker().drain();
        setMarking(false);
        marker().endPhase(collection, Phase::Mark);

        references().process(marker(), collection, Phase::References);

        space().sweep(marker().marks(), collection);
        collection.endPhase(Phase::Sweep);

        resume(collection);
    }

    void addToSnapshot(Reference object, Slot overwritten) {
        heap().tell(Action::Logged, object, overwritten, Why::WriteBarrier);
        marker().shade(object, {});
    }

    void setMarking(bool marking) {
        marking_ = marking;
        barrier = marking ? everyStore : BarrierFilter{};
        heap().tell(marking ? Action::MarkingBegan : Action::MarkingEnded, Reference{});
    }

    void resume(Collection& collection) {
        allocated_ = 0_B;
        resumeTheWorld(collection);
    }

    MarkingBarrier barrierKind_;
    Bytes threshold_;
    Bytes stride_;
    std::uint32_t rate_;
    bool marking_ = false;
    /// Since the last pause.
    Bytes allocated_;
};

}  // namespace

CollectorInfo markSweepInfo() {
    CollectorInfo info;
    info.name = "mark-sweep";
    info.title = "Mark-sweep";
    info.summary = "Marks what is reachable, and puts the rest on a free list. Nothing moves.";
    info.terms.phases = {markTerm,
                         referencesTerm,
                         {"sweep", "Goes through the heap, and frees each object that has no mark."}};
    info.parameters = {fit.info(),    incremental.info(), markingBarrier.info(),
                       markAt.info(), markRate.info(),    pace.info()};
    info.classroom = {{"heap", "256"}, {"pace", "statement"}};
    info.rulesOfOrder =
        markingOrder +
        "Unmarked objects are then freed where they lie, and free blocks that touch become one.";
    info.create = [](Heap& heap, const Settings& settings) {
        return settings[incremental] ? create<IncrementalMarkSweep>(heap, settings)
                                     : create<MarkSweep>(heap, settings);
    };
    return completed(info);
}

}  // namespace gclab::textbook
