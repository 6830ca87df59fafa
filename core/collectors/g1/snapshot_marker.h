#pragma once

#include <cstdint>
#include <span>

#include "core/collectors/g1/concurrent_work.h"
#include "core/collectors/g1/regions.h"
#include "core/collectors/parts/locality.h"
#include "core/collectors/parts/tracer.h"
#include "core/heap/slot_format.h"

namespace gclab::g1 {

/// One cycle's marking of the tenured objects that were reachable when it began: the snapshot at the
/// beginning (Yuasa, 1990). The program goes on changing the heap, but hands over each reference that it
/// overwrites, so no path of the snapshot is lost. Whatever is born or promoted later lies above its region's
/// top at the snapshot, and counts as live unmarked.
class SnapshotMarker final : public Steps, public ReferenceTrace {
public:
    /// Takes the snapshot, once a young pause has moved all that it will.
    SnapshotMarker(Heap& heap, Regions& regions, const GreyStack& greyStack, ReferenceProcessor& references);

    void markFromRoots(Collection& collection, std::span<const Reference> pinned);
    /// Everything young counts as a root, so later pauses can move it with no regard for the marker.
    WorkCounter markFromSurvivors();

    /// Null, young and new objects are passed over.
    void mark(Reference object) {
        if (!isAlive(object))
            markUnmarked(object, Slot{});
    }

    /// The snapshot barrier, for the value that a store has overwritten.
    void log(Reference old, Slot slot) {
        if (!isAlive(old)) {
            tracer_.heap().tell(Action::Logged, old, slot, Why::WriteBarrier);
            markUnmarked(old, Slot{});
        }
    }

    bool isDone() const override { return tracer_.isDrained(); }
    void step(WorkCounter& counter) override;

    /// Frees the regions with nothing alive, and forgets the dead objects of the others.
    void sweep(Collection& collection);
    /// Ends the cycle, finished or not.
    void clearMarks();

    bool mayDiscover(Reference /*reference*/) const override { return true; }
    bool isAlive(Reference object) const override {
        return !tenured_.contains(object) || marks_.test(object) ||
               addressOf(object) >= regions_.of(object).topAtSnapshot;
    }
    void keepAlive(Slot slot) override { visit(slot); }
    void drain() override;
    void report(Collection& collection) override;

private:
    void visit(Via auto slot) {
        if (const Reference object = tracer_.memory().load<NarrowSlots>(slot); !isAlive(object))
            markUnmarked(object, slot);
    }

    void markUnmarked(Reference object, Via auto via) {
        const Descriptor& descriptor = descriptorOf(object);
        marks_.set(object);
        regions_.of(object).marked += descriptor.sizeOf(tracer_.memory(), object);
        ++objectsMarked_;
        locality_.reach(object);
        if (descriptor.hasReferences())
            tracer_.shade(object);
        tracer_.tellMarked(object, via, descriptor.hasReferences());
    }

    template <class Counter>
    void countWork(Counter& counter);
    void forgetDeadObjectsOf(const Region& region);
    const Descriptor& descriptorOf(Reference object) const;

    Regions& regions_;
    ObjectBitmap& marks_;
    /// As it was at the snapshot.
    AddressRange tenured_;
    Tracer<NarrowSlots> tracer_;
    std::uint64_t objectsMarked_ = 0;
    Locality locality_;
};

}  // namespace gclab::g1
