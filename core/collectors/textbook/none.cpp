#include "core/collectors/parts/gap_space.h"
#include "core/collectors/parts/tricolour_marker.h"
#include "core/collectors/textbook/whole_heap_collector.h"

namespace gclab::textbook {
namespace {

/// Bump allocation, and nothing else: no byte is ever used twice. It is the baseline that shows what the
/// others cost, and what they save.
class NoCollector final : public WholeHeapCollector {
public:
    using WholeHeapCollector::WholeHeapCollector;

    Reference allocate(TypeId /*type*/, Bytes size) override { return place(size); }
    void collectForStress(Reach /*reach*/) override {}

    bool isAllocated(Reference object) const override { return space_.isAllocated(object); }
    HeapUsage usage() const override { return {space_.usage()}; }
    HeapMap map() const override { return {space_.draw("heap", 0)}; }
    Workings workings() const override {
        return {{{"heap", 0, space_.range(), ""}}, {{"free", space_.top()}}, {}, {}};
    }

private:
    enum class Phase : std::uint8_t { Stop, Mark, References };

    Reference place(Bytes size) override { return space_.allocateAndLend(size, buffer); }

    /// Only on request. It frees nothing, but a program that waits for a weak reference to be cleared, or for
    /// a finalizer to run, gets its answer.
    void collectBecause(Cause cause) override {
        Collection collection{heap(), Reach::Full, cause};
        stopTheWorld(collection);

        startDiscovery(cause);
        marker_.markFromRoots(collection, pinnedByHandles());
        collection.endPhase(Phase::Mark);

        references().process(marker_, collection, Phase::References);
        marker_.clear(space_.top());
        resumeTheWorld(collection);
    }

    GapSpace space_{heap(), heap().collectedArea()};
    TricolourMarker marker_{heap(), references()};
};

}  // namespace

CollectorInfo noneInfo() {
    CollectorInfo info;
    info.name = "none";
    info.title = "No collector";
    info.summary = "Never frees anything, and runs out of memory when the heap is full.";
    info.traits.freesMemory = false;
    info.terms.phases = {markTerm, referencesTerm};
    info.classroom = {{"heap", "384"}};
    info.create = create<NoCollector>;
    return completed(info);
}

}  // namespace gclab::textbook
