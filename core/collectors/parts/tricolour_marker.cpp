#include "core/collectors/parts/tricolour_marker.h"

#include <utility>

namespace gclab {

TricolourMarker::TricolourMarker(const Heap& heap, ReferenceProcessor& references)
    : heap_{heap},
      collected_{heap.collectedArea()},
      scanner_{heap, references, *this},
      marks_{collected_.end()},
      grey_{collected_.end()} {}

void TricolourMarker::markFromRoots(Collection& collection, std::span<const Reference> pinned) {
    shadeRoots(collection.roots(), pinned);
    drain();
    report(collection);
}

void TricolourMarker::shadeRoots(const Roots& roots, std::span<const Reference> pinned) {
    roots.forEach([this](Slot root) { keepAlive(root); });
    for (const Reference object : pinned)
        shade(object, {});
    rootsScanned_ += roots.size();
}

void TricolourMarker::keepAlive(Slot slot) {
    const Reference object = heap_.memory().load<NarrowSlots>(slot);
    if (isWhite(object))
        shade(object, slot);
    else if (heap_.witness() && collected_.contains(object))
        heap_.witness()->seenBefore(object, slot);
}

void TricolourMarker::shade(Reference object, Slot via) {
    if (!isWhite(object))
        return;
    push(object);
    ++objectsMarked_;
    if (heap_.witness())
        heap_.witness()->marked(object, via, "mark stack");
}

void TricolourMarker::blacken(Reference object) {
    marks_.set(object);
    if (heap_.witness())
        heap_.witness()->marked(object, {}, "");
}

void TricolourMarker::regrey(Reference object, Slot written) {
    push(object);
    heap_.tell(Action::Regreyed, object, written, Why::WriteBarrier);
}

void TricolourMarker::push(Reference object) {
    marks_.set(object);
    grey_.set(object);
    stack_.push_back(object);
}

Reference TricolourMarker::scanNext() {
    const Reference object = stack_.back();
    stack_.pop_back();
    grey_.clear(object);
    if (heap_.witness())
        heap_.witness()->scanning(object);
    scanner_.scan(object, [this](Slot slot) { keepAlive(slot); });
    return object;
}

[[gnu::flatten]] void TricolourMarker::drain() {
    while (!isDone())
        scanNext();
}

void TricolourMarker::clear(Address end) {
    for (const Reference object : stack_)
        grey_.clear(object);
    stack_.clear();
    marks_.clear(AddressRange::between(collected_.start, end));
    if (heap_.witness())
        heap_.witness()->marksCleared();
}

void TricolourMarker::report(Collection& collection) {
    scanner_.report(collection);
    collection.count(Work::RootScanned, std::exchange(rootsScanned_, 0));
    collection.count(Work::ObjectMarked, objectsMarked_);
    collection.count(Figure::ObjectsTraced, std::exchange(objectsMarked_, 0));
}

}  // namespace gclab
