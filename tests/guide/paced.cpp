#include <algorithm>

#include "core/collectors/parts/free_list_space.h"
#include "core/collectors/parts/tricolour_marker.h"
#include "core/collectors/textbook/whole_heap_collector.h"

namespace gclab::textbook {
namespace {

constexpr Parameter<std::uint32_t> growth{
    .key = "growth",
    .label = "Growth",
    .help = "By how many percent the heap may outgrow what last survived.",
    .initial = 100,
    .range = {10, 1000},
    .prominence = Prominence::Main};

/// Mark and sweep that does not wait for a full heap. The room in use stays in proportion to what is alive.
class Paced final : public WholeHeapCollector {
public:
    Paced(Heap& heap, const Settings& settings)
        : WholeHeapCollector{heap, settings}, growth_{settings[growth]} {}

    Reference allocate(TypeId type, Bytes size) override {
        if (space_.usage().used > threshold_)
            collectBecause(Cause::Threshold);
        return WholeHeapCollector::allocate(type, size);
    }

    bool isAllocated(Reference object) const override { return space_.isAllocated(object); }
    HeapUsage usage() const override { return {space_.usage()}; }
    HeapMap map() const override { return {space_.draw()}; }
    Workings workings() const override { return space_.workings(); }

private:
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

        threshold_ = std::max(leastThreshold_, space_.usage().used * (100 + growth_) / 100);
        resumeTheWorld(collection);
    }

    FreeListSpace space_{heap(), Fit::First};
    TricolourMarker marker_{heap(), references()};
    std::uint32_t growth_;
    Bytes leastThreshold_ = heap().collectedArea().size / 64;
    Bytes threshold_ = leastThreshold_;
};

}  // namespace

CollectorInfo pacedInfo() {
    CollectorInfo info;
    info.name = "paced";
    info.title = "Paced mark-sweep";
    info.summary = "Marks and sweeps whenever the heap has grown by a set share.";
    info.terms.phases = {markTerm, referencesTerm, {"sweep", "Frees the objects that have no mark."}};
    info.parameters = {growth.info()};
    info.classroom = {{"heap", "256"}};
    info.rulesOfOrder = markingOrder + "Nothing moves.";
    info.create = create<Paced>;
    return completed(info);
}

}  // namespace gclab::textbook
