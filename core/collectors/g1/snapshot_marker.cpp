#include "core/collectors/g1/snapshot_marker.h"

#include <utility>

namespace gclab::g1 {

SnapshotMarker::SnapshotMarker(Heap& heap, Regions& regions, const GrayStack& grayStack,
                               ReferenceProcessor& references)
    : regions_{regions}, marks_{regions.marks()}, tenured_{regions.tenuredRange()}, tracer_{heap, grayStack} {
    for (Region& region : regions.all()) {
        region.topAtSnapshot = region.isTenured() ? region.top : region.bottom;
        region.marked = 0_B;
    }
    references.startDiscovery();
    tracer_.discoverWith(references, *this);
}

void SnapshotMarker::markFromRoots(Collection& collection, std::span<const Reference> pinned) {
    const Roots& roots = collection.roots();
    for (const Reference object : pinned)
        mark(object);
    for (const auto* const slots : {&roots.frames, &roots.statics})
        for (const Slot slot : *slots)
            keepAlive(slot);
    report(collection);
}

WorkCounter SnapshotMarker::markFromSurvivors() {
    WorkCounter counter;
    auto visit = [this](Slot slot) { keepAlive(slot); };
    for (const Region* const region : regions_.in(Space::Survivor)) {
        for (Address next = region->bottom; next < region->top;) {
            const Reference object = objectAt(next);
            const Descriptor& descriptor = descriptorOf(object);
            counter.count(Work::ObjectWalked, 1);
            counter.count(Work::SlotWalked,
                          descriptor.forEachSlot<NarrowSlots>(tracer_.memory(), object, visit));
            next = next + descriptor.sizeOf(tracer_.memory(), object);
        }
    }
    return counter;
}

void SnapshotMarker::step(WorkCounter& counter) {
    tracer_.scanSome([this](Slot slot) { keepAlive(slot); });
    tracer_.report(counter);
    counter.count(Work::ObjectMarkedConcurrently, std::exchange(objectsMarked_, 0));
}

void SnapshotMarker::drain() {
    tracer_.drain([this](Slot slot) { keepAlive(slot); });
}

void SnapshotMarker::report(Collection& collection) {
    tracer_.report(collection);
    collection.count(Work::ObjectMarkedConcurrently, objectsMarked_);
    collection.count(Figure::ObjectsTraced, std::exchange(objectsMarked_, 0));
}

// A dead object may point into a freed region, so no later scan of a card may see it.
void SnapshotMarker::sweep(Collection& collection) {
    collection.count(Work::RegionHandled, regions_.count(Space::Old) + regions_.count(Space::Humongous));
    for (Region& region : regions_.all()) {
        if (region.space == Space::Old && region.live() == 0_B)
            regions_.free(region);
        else if (region.space == Space::Old)
            regions_.objectStarts().keepMarked(AddressRange::between(region.bottom, region.topAtSnapshot),
                                               marks_);
        else if (region.space == Space::Humongous && region.live() == 0_B &&
                 regions_.humongousObjectOf(region))
            regions_.freeHumongous(objectAt(region.bottom));
    }
    clearMarks();
}

void SnapshotMarker::clearMarks() {
    for (const Region& region : regions_.all())
        if (region.marked > 0_B)
            for (Address span = region.bottom; span < region.topAtSnapshot;
                 span = span + ObjectBitmap::wordSpan)
                marks_.word(span) = 0;
}

void SnapshotMarker::markUnmarked(Reference object) {
    const Descriptor& descriptor = descriptorOf(object);
    marks_.set(object);
    regions_.of(object).marked += descriptor.sizeOf(tracer_.memory(), object);
    ++objectsMarked_;
    if (descriptor.hasReferences())
        tracer_.shade(object);
}

const Descriptor& SnapshotMarker::descriptorOf(Reference object) const {
    return tracer_.descriptorOf(typeIdOf(tracer_.memory(), object));
}

}  // namespace gclab::g1
