#pragma once

#include <cstdint>
#include <utility>

#include "core/collectors/parts/reference_processor.h"
#include "core/heap/slot_format.h"

namespace gclab {

/// Finds the slots of one object at a time, in address order, for a trace that keeps its own work list.
class ObjectScanner {
public:
    ObjectScanner(const Heap& heap, ReferenceProcessor& references, const ReferenceTrace& trace)
        : heap_{heap}, references_{references}, trace_{trace} {}

    /// Leaves out the referent of a reference that the processor lists.
    template <class Visit>
    void scan(Reference object, Visit visit) {
        if (++objectsScanned_ % objectsBetweenPolls == 0)
            heap_.pollForStop();
        const Descriptor& descriptor = heap_.descriptorOf(object);
        const Slot referent = descriptor.hasReferent() ? references_.discover(object, trace_, 0) : Slot{};
        referencesDiscovered_ += referent ? 1 : 0;
        auto visitIfStrong = [&](Slot slot) {
            if (slot != referent)
                visit(slot);
        };
        slotsScanned_ += descriptor.forEachSlot<NarrowSlots>(heap_.memory(), object, visitIfStrong);
    }

    /// Hands over the work done since the last report.
    void report(Collection& collection) {
        collection.count(Work::SlotScanned, std::exchange(slotsScanned_, 0));
        collection.count(Work::ReferenceDiscovered, std::exchange(referencesDiscovered_, 0));
    }

private:
    static constexpr std::uint64_t objectsBetweenPolls = 4096;

    const Heap& heap_;
    ReferenceProcessor& references_;
    const ReferenceTrace& trace_;
    std::uint64_t objectsScanned_ = 0;
    std::uint64_t slotsScanned_ = 0;
    std::uint64_t referencesDiscovered_ = 0;
};

}  // namespace gclab
