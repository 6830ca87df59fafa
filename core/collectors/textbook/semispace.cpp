#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "core/collectors/parts/cheney_scan.h"
#include "core/collectors/textbook/whole_heap_collector.h"

namespace gclab::textbook {
namespace {

constexpr std::array halfNames{"lower half", "upper half"};

/// Copying between two halves (Fenichel and Yochelson, 1969), by Cheney's scan (1970). Between collections
/// every object is in from-space, and to-space is empty, but for what pins have kept there.
class Semispace final : public WholeHeapCollector {
public:
    using WholeHeapCollector::WholeHeapCollector;

    bool isAllocated(Reference object) const override {
        return from_->isAllocated(object) || to_->isAllocated(object);
    }
    HeapUsage usage() const override { return {lower_.usage(), upper_.usage()}; }
    HeapMap map() const override { return {lower_.draw(halfNames[0], 0), upper_.draw(halfNames[1], 1)}; }
    Workings workings() const override {
        return {{areaOf(lower_, 0), areaOf(upper_, 1)}, {{"free", (copying_ ? to_ : from_)->top()}}, {}, {}};
    }

private:
    enum class Phase : std::uint8_t { Stop, Roots, Scan, References };

    Reference place(Bytes size) override { return from_->allocateAndLend(size, buffer); }

    void collectBecause(Cause cause) override {
        Collection collection{heap(), Reach::Full, cause};
        from_->takeBack();
        stopTheWorld(collection);

        copying_ = true;
        CheneyScan trace{heap(), references(), *to_, leftInToSpace_};
        startDiscovery(cause);
        trace.pin(pinnedByHandles());
        trace.followRoots(collection);
        trace.endPhase(collection, Phase::Roots);

        trace.drain();
        trace.endPhase(collection, Phase::Scan);

        references().process(trace, collection, Phase::References);

        flip(trace.takeUnmoved());
        countPins(collection, from_->fragmented());
        resumeTheWorld(collection);
    }

    /// The garbage is never looked at: its half is simply declared empty.
    void flip(const std::vector<AddressRange>& unmoved) {
        releaseDeadInToSpace(unmoved);
        if (Witness* const witness = heap().witness())
            witness->abandoned(from_->range());
        leftInToSpace_.clear();
        std::ranges::copy_if(unmoved, std::back_inserter(leftInToSpace_),
                             [this](AddressRange object) { return from_->range().contains(object.start); });
        from_->keepOnly(leftInToSpace_);
        if (leftInToSpace_.empty())
            from_->returnToHost();
        std::swap(from_, to_);
        copying_ = false;
        if (Witness* const witness = heap().witness())
            witness->marksCleared();
    }

    /// Frees those of the objects that the last collection left in to-space which this one has not reached.
    void releaseDeadInToSpace(const std::vector<AddressRange>& unmoved) {
        std::vector<AddressRange> dead;
        std::ranges::set_difference(leftInToSpace_, unmoved, std::back_inserter(dead), {},
                                    &AddressRange::start, &AddressRange::start);
        if (Witness* const witness = heap().witness())
            for (const AddressRange object : dead)
                witness->freed(objectAt(object.start), Why::Unmarked);
        to_->release(dead);
    }

    AddressRange half(std::uint64_t number) const {
        const AddressRange whole = heap().collectedArea();
        const Bytes size = objectAlignment * (whole.size / objectAlignment / 2);
        return {whole.start + size * number, size};
    }

    Workings::Area areaOf(const GapSpace& space, std::uint8_t index) const {
        if (&space == from_)
            return {"from-space", index, space.range(), ""};
        return {"to-space", index, space.range(), copying_ ? "" : "in reserve"};
    }

    GapSpace lower_{heap(), half(0)};
    GapSpace upper_{heap(), half(1)};
    GapSpace* from_ = &lower_;
    GapSpace* to_ = &upper_;
    /// The survivors that the last collection could not move, in address order.
    std::vector<AddressRange> leftInToSpace_;
    bool copying_ = false;
};

}  // namespace

CollectorInfo semispaceInfo() {
    CollectorInfo info;
    info.name = "semispace";
    info.title = "Semispace copying";
    info.summary = "Uses half of the heap at a time, and copies what is reachable to the other half.";
    info.traits.movesObjects = true;
    info.terms.spaces = {
        {halfNames[0], "In use before the first collection, and after every second one."},
        {halfNames[1], "In use after the first collection, and every second one from then."}};
    info.terms.phases = {{"roots", "Copies the objects that the roots point at."},
                         {"scan", "Goes through the copies in order, and copies what they point at."},
                         referencesTerm};
    info.classroom = {{"heap", "384"}};
    info.rulesOfOrder =
        "Take the roots from top to bottom. An object is copied to the next free place in to-space the first "
        "time that it is reached. After the last root, go through the copies in address order and follow the "
        "fields of each in order, until `scan` meets `free`.";
    info.create = create<Semispace>;
    return completed(info);
}

}  // namespace gclab::textbook
