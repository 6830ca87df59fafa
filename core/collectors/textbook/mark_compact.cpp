#include <array>

#include "core/collectors/parts/compactor.h"
#include "core/collectors/parts/gap_space.h"
#include "core/collectors/parts/tricolour_marker.h"
#include "core/collectors/textbook/whole_heap_collector.h"

namespace gclab::textbook {
namespace {

/// The Lisp 2 collector (Knuth, 1968). After a collection the live objects lie at the start of the heap, in
/// the order that they were in, and the only gaps are before pinned ones.
class MarkCompact final : public WholeHeapCollector {
public:
    using WholeHeapCollector::WholeHeapCollector;

    bool isAllocated(Reference object) const override { return space_.isAllocated(object); }
    HeapUsage usage() const override { return {space_.usage()}; }
    HeapMap map() const override { return {space_.draw("heap", 0)}; }
    Workings workings() const override {
        return {{{"heap", 0, space_.range(), ""}}, {{"free", space_.top()}}, {}, {}};
    }

private:
    enum class Phase : std::uint8_t { Stop, Mark, References, Plan, Adjust, Slide };

    Reference place(Bytes size) override { return space_.allocateAndLend(size, buffer); }

    void collectBecause(Cause cause) override {
        Collection collection{heap(), Reach::Full, cause};
        const std::vector<Reference> pinned = pinnedByHandles();
        space_.takeBack();
        stopTheWorld(collection);

        startDiscovery(cause);
        marker_.markFromRoots(collection, pinned);
        collection.endPhase(Phase::Mark);

        references().process(marker_, collection, Phase::References);

        std::array compacted{CompactedSpace{.space = {space_.range(), space_.usedEnd()}, .pinned = pinned}};
        Compactor compactor{heap(), collection, marker_.marks(), compacted};
        compactor.plan();
        collection.endPhase(Phase::Plan);

        compactor.adjust();
        collection.endPhase(Phase::Adjust);

        compactor.slide();
        adopt(compacted.front());
        collection.endPhase(Phase::Slide);

        countPins(collection, space_.fragmented());
        resumeTheWorld(collection);
    }

    /// New objects go into the gaps before the pinned ones, and then after the last survivor.
    void adopt(CompactedSpace& compacted) {
        compacted.gaps.push_back({compacted.space.top, compacted.space.room()});
        space_.setGaps(compacted.gaps);
    }

    GapSpace space_{heap(), heap().collectedArea()};
    TricolourMarker marker_{heap(), references()};
};

}  // namespace

CollectorInfo markCompactInfo() {
    CollectorInfo info;
    info.name = "mark-compact";
    info.title = "Mark-compact";
    info.summary = "Marks what is reachable, and slides it to the start of the heap.";
    info.traits.movesObjects = true;
    info.terms.phases = {markTerm,
                         referencesTerm,
                         {"plan", "Works out where each marked object will go."},
                         {"adjust", "Points every reference at its object's new address."},
                         {"slide", "Moves the objects together."}};
    info.classroom = {{"heap", "256"}};
    info.rulesOfOrder =
        markingOrder +
        "The marked objects then slide to the start of the heap, in the order of their addresses.";
    info.create = create<MarkCompact>;
    return completed(info);
}

}  // namespace gclab::textbook
