#include "core/collectors/parts/counting_trace.h"

#include <utility>

namespace gclab {

void CountingTrace::discoverAmong(std::vector<Reference> all) {
    std::erase_if(all, [this](Reference reference) { return !isAlive(reference); });
    for (const Reference reference : all)
        offer(reference);
    drain();
}

void CountingTrace::offer(Reference reference) {
    ++offered_;
    if (!references_.discover(reference, *this, 0))
        keepAlive(counts_.referentSlotOf(reference));
}

bool CountingTrace::isAlive(Reference object) const {
    return !heap_.collectedArea().contains(object) ||
           (space_.isAllocated(object) && counts_.standingOf(object) != ObjectCounts::Standing::Condemned);
}

void CountingTrace::keepAlive(Slot slot) {
    const Reference object = heap_.load(slot);
    if (isAlive(object))
        return;
    revive(object);
    if (heap_.collectedArea().contains(slot))
        spared_.add(object);
    else
        counts_.file(object);  // The finalizers' queue holds it, as a frame would.
}

void CountingTrace::revive(Reference object) {
    counts_.setStanding(object, ObjectCounts::Standing::InUse);
    revived_.push_back(object);
}

void CountingTrace::drain() {
    while (!revived_.empty()) {
        const Reference object = revived_.back();
        revived_.pop_back();
        counts_.forEachTarget(object, [this](Reference target, Slot slot) {
            if (!isAlive(target))
                revive(target);
            counts_.raise(target, slot);
        });
        if (heap_.descriptorOf(object).hasReferent())
            offer(object);
    }
}

void CountingTrace::report(Collection& collection) {
    counts_.report(collection);
    collection.count(Work::ReferenceVisited, std::exchange(offered_, 0));
}

}  // namespace gclab
