#include "core/collectors/g1/snapshot_marker.h"

#include <utility>

namespace gclab::g1 {

SnapshotMarker::SnapshotMarker(Heap& heap, Regions& regions, const GreyStack& greyStack,
                               ReferenceProcessor& references)
    : regions_{regions}, marks_{regions.marks()}, tenured_{regions.tenuredRange()}, tracer_{heap, greyStack} {
    for (Region& region : regions.all()) {
        region.topAtSnapshot = region.isTenured() ? region.top : region.bottom;
        region.marked = 0_B;
    }
    references.startDiscovery();
    tracer_.discoverWith(references, *this);
    heap.tell(Action::MarkingBegan, Reference{});
}

// The marker only tests a bit for each slot, which costs it no more than to walk past.
template <class Counter>
void SnapshotMarker::countWork(Counter& counter) {
    WorkCounter traced;
    tracer_.report(traced);
    counter.count(Work::SlotWalked, traced.tally[Work::SlotScanned] + traced.tally[Work::ElementScanned]);
    counter.count(Work::ReferenceDiscovered, traced.tally[Work::ReferenceDiscovered]);
    counter.count(Work::ObjectMarkedConcurrently, std::exchange(objectsMarked_, 0));
    locality_.report(counter, tenured_.size);
}

void SnapshotMarker::markFromRoots(Collection& collection, std::span<const Reference> pinned) {
    for (const Reference object : pinned)
        mark(object);
    collection.roots().forEach([this](Slot root) { visit(root); });
    report(collection);
}

WorkCounter SnapshotMarker::markFromSurvivors() {
    WorkCounter counter;
    auto follow = [this](Slot slot) { visit(slot); };
    for (const Region* const region : regions_.in(Space::Survivor)) {
        for (Address next = region->bottom; next < region->top;) {
            const Reference object = objectAt(next);
            const Descriptor& descriptor = descriptorOf(object);
            counter.count(Work::ObjectMarkedConcurrently, 1);  // It is scanned like one.
            counter.count(Work::SlotWalked,
                          descriptor.forEachSlot<NarrowSlots>(tracer_.memory(), object, follow));
            next = next + descriptor.sizeOf(tracer_.memory(), object);
        }
    }
    countWork(counter);
    return counter;
}

void SnapshotMarker::step(WorkCounter& counter) {
    const auto follow = [this](Via auto slot) { visit(slot); };
    if (regions_.geometry().isMiniature)
        tracer_.scanOne(follow);
    else
        tracer_.scanSome(follow);
    countWork(counter);
}

void SnapshotMarker::drain() {
    tracer_.drain([this](Via auto slot) { visit(slot); });
}

void SnapshotMarker::report(Collection& collection) {
    collection.count(Figure::ObjectsTraced, objectsMarked_);
    countWork(collection);
}

// A dead object may point into a freed region, so no later scan of a card may see it.
void SnapshotMarker::sweep(Collection& collection) {
    collection.count(Work::RegionHandled, regions_.count(Space::Old) + regions_.count(Space::Humongous));
    for (Region& region : regions_.all()) {
        if (region.space == Space::Old && region.live() == 0_B)
            regions_.free(region);
        else if (region.space == Space::Old)
            forgetDeadObjectsOf(region);
        else if (region.space == Space::Humongous && region.live() == 0_B &&
                 regions_.humongousObjectOf(region))
            regions_.freeHumongous(objectAt(region.bottom), Why::Unmarked);
    }
    clearMarks();
}

void SnapshotMarker::forgetDeadObjectsOf(const Region& region) {
    const AddressRange snapshot = AddressRange::between(region.bottom, region.topAtSnapshot);
    if (Witness* const witness = tracer_.heap().witness())
        regions_.objectStarts().bitmap().forEachIn(snapshot, [&](Reference object) {
            if (!marks_.test(object))
                witness->freed(object, Why::Unmarked);
        });
    regions_.objectStarts().keepMarked(snapshot, marks_);
}

void SnapshotMarker::clearMarks() {
    for (const Region& region : regions_.all())
        if (region.marked > 0_B)
            marks_.clear(AddressRange::between(region.bottom, region.topAtSnapshot));
    if (Witness* const witness = tracer_.heap().witness()) {
        witness->marksCleared();
        witness->did(Action::MarkingEnded, Reference{}, {}, Why::None);
    }
}

const Descriptor& SnapshotMarker::descriptorOf(Reference object) const {
    return tracer_.descriptorOf(typeIdOf(tracer_.memory(), object));
}

}  // namespace gclab::g1
