#include "core/collectors/parts/object_counts.h"

namespace gclab {

ObjectCounts::ObjectCounts(const Heap& heap, bool keepsSuspects)
    : heap_{heap},
      memory_{heap.memory()},
      collected_{heap.collectedArea()},
      keepsSuspects_{keepsSuspects},
      zeroCounts_{collected_.end()},
      suspects_{collected_.end()},
      held_{collected_.end()} {}

void ObjectCounts::raise(Reference object, Slot via) {
    if (countOf(object) == 0) {
        zeroCounts_.remove(object);
        // It may be part of a cycle by the time that its frames let go, and then no count will fall.
        suspect(object);
    }
    adjust(object, +1, Action::CountRaised, via);
}

void ObjectCounts::lower(Reference object, Slot via) {
    if (countOf(object) == 1) {
        suspects_.remove(object);
        zeroCounts_.add(object);
    }
    adjust(object, -1, Action::CountLowered, via);
    if (countOf(object) > 0 && suspect(object))
        heap_.tell(Action::Suspected, object);
}

void ObjectCounts::adjust(Reference object, int change, Action action, Slot via) {
    if (countOf(object) != stuck)
        setBits(object, change > 0 ? bitsOf(object) + countUnit : bitsOf(object) - countUnit);
    ++updates_;
    heap_.tell(action, object, via);
}

void ObjectCounts::file(Reference object) {
    if (countOf(object) == 0) {
        suspects_.remove(object);
        zeroCounts_.add(object);
    } else {
        suspect(object);
    }
}

bool ObjectCounts::suspect(Reference object) {
    if (!keepsSuspects_ || suspects_.contains(object) || !heap_.descriptorOf(object).hasReferences())
        return false;
    suspects_.add(object);
    return true;
}

void ObjectCounts::condemn(Reference object) {
    setStanding(object, Standing::Condemned);
    zeroCounts_.remove(object);
    suspects_.remove(object);
}

void ObjectCounts::findHeld(std::span<const Reference> pinned) {
    for (const Reference object : heldObjects_)
        held_.clear(object);
    Roots roots;
    heap_.program().listRoots(roots);
    heap_.references().cleared.appendTo(roots.frames);
    heap_.references().finalizable.appendTo(roots.frames);

    heldObjects_.assign(pinned.begin(), pinned.end());
    for (const Slot root : roots.frames)
        if (const Reference object = memory_.load<NarrowSlots>(root); collected_.contains(object))
            heldObjects_.push_back(object);
    for (const Reference object : heldObjects_)
        held_.set(object);
    work_[Work::RootScanned] = roots.frames.size();
}

void ObjectCounts::report(Collection& collection) {
    collection.count(update, std::exchange(updates_, 0));
    for (const Work work : {Work::RootScanned, Work::SlotScanned})
        collection.count(work, std::exchange(work_[work], 0));
}

}  // namespace gclab
