#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/collectors/parts/object_set.h"
#include "core/heap/collection.h"

namespace gclab {

/// The counts and tables of deferred reference counting (Deutsch and Bobrow, 1976). An object's header counts
/// the fields and statics that point at it, but not the variables of frames, and not referents. So a count of
/// zero only puts it in the zero-count table, and it is dead if no frame holds it either.
class ObjectCounts {
public:
    /// No runtime that is modelled counts, so an update has the cost of the nearest thing that one does.
    static constexpr Work update = Work::ObjectMarked;

    enum class Standing : std::uint8_t {
        InUse,
        /// The cycle collector has taken its references out of their targets' counts, to see what is left.
        OnTrial,
        /// The same has been done for good, and it is about to be freed.
        Condemned
    };

    /// Without `keepsSuspects`, nothing is noted for a cycle collector.
    ObjectCounts(const Heap& heap, bool keepsSuspects);

    std::uint32_t countOf(Reference object) const { return bitsOf(object) / countUnit; }
    Standing standingOf(Reference object) const {
        return static_cast<Standing>(bitsOf(object) % countUnit / standingUnit);
    }
    void setStanding(Reference object, Standing standing) {
        setBits(object, countOf(object) * countUnit + static_cast<std::uint32_t>(standing) * standingUnit);
    }

    /// A slot has come to point at the object, or has ceased to.
    void raise(Reference object, Slot via);
    void lower(Reference object, Slot via);
    /// The same, with no effect on the tables.
    void adjust(Reference object, int change, Action action, Slot via);

    /// Puts the object in the table that its count calls for.
    void file(Reference object);
    void condemn(Reference object);
    ObjectSet& zeroCounts() { return zeroCounts_; }
    const ObjectSet& zeroCounts() const { return zeroCounts_; }
    /// Objects that have lost a reference, or gained their first, since the cycle collector last saw them.
    ObjectSet& suspects() { return suspects_; }
    const ObjectSet& suspects() const { return suspects_; }

    /// Notes what the uncounted roots hold now: the frames, the runtime's queues and `pinned`.
    void findHeld(std::span<const Reference> pinned);
    bool isHeld(Reference object) const { return held_.test(object); }

    bool isCounted(Reference owner, Slot slot) const {
        return !heap_.descriptorOf(owner).hasReferent() || slot != referentSlotOf(owner);
    }
    Slot referentSlotOf(Reference reference) const {
        return heap_.types()[typeIdOf(memory_, reference)].referenceFields.referentOf(reference);
    }

    /// Calls `visit(target, slot)` for each of the object's references that is counted, in address order.
    template <class Visit>
    void forEachTarget(Reference object, Visit visit) {
        if (++objectsVisited_ % objectsBetweenPolls == 0)
            heap_.pollForStop();
        const Descriptor& descriptor = heap_.descriptorOf(object);
        const Slot referent = descriptor.hasReferent() ? referentSlotOf(object) : Slot{};
        auto visitIfCounted = [&](Slot slot) {
            const Reference target = memory_.load<NarrowSlots>(slot);
            if (collected_.contains(target) && slot != referent)
                visit(target, slot);
        };
        work_[Work::SlotScanned] += descriptor.forEachSlot<NarrowSlots>(memory_, object, visitIfCounted);
    }

    /// What the updates have cost since they were last reported.
    ModelTime takeUpdateTime() { return heap_.costs()[update] * std::exchange(updates_, 0); }
    void report(Collection& collection);

private:
    // The collector's half of the header. Its lowest bit would mean a forwarding address.
    static constexpr std::uint32_t standingUnit = 2;
    static constexpr std::uint32_t countUnit = 8;
    /// A count that gets this high stays there.
    static constexpr std::uint32_t stuck = ~std::uint32_t{} / countUnit;
    static constexpr std::uint64_t objectsBetweenPolls = 4096;

    /// False if it was a suspect already, or cannot be part of a cycle.
    bool suspect(Reference object);
    std::uint32_t bitsOf(Reference object) const { return memory_.read<std::uint32_t>(object); }
    void setBits(Reference object, std::uint32_t bits) { memory_.write(object, bits); }

    const Heap& heap_;
    Memory memory_;
    AddressRange collected_;
    bool keepsSuspects_;
    ObjectSet zeroCounts_;
    ObjectSet suspects_;
    ObjectBitmap held_;
    std::vector<Reference> heldObjects_;
    WorkTally work_;
    std::int64_t updates_ = 0;
    std::uint64_t objectsVisited_ = 0;
};

}  // namespace gclab
