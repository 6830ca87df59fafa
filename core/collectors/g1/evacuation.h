#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/collectors/g1/policy.h"
#include "core/collectors/g1/remembered_sets.h"
#include "core/collectors/g1/work_sharing.h"
#include "core/collectors/hotspot/scavenger.h"
#include "core/collectors/parts/bump_space.h"
#include "core/collectors/parts/reference_processor.h"

namespace gclab::g1 {

/// Where one pause copies to: regions of one space, filled one after another.
class Destination {
public:
    /// Goes on in `first`, if any, and takes at most `limit` more.
    Destination(Regions& regions, Space space, Region* first, std::size_t limit);

    /// Once an object has found no room, none does.
    Reference allocate(Bytes size) {
        const Reference object = room_.allocate(size);
        return object ? object : allocateInNextRegion(size);
    }

    /// Leaves a gap, as far as the current region has room.
    void waste(Bytes size) { room_.allocate(std::min(size, room_.room())); }
    /// Sets the top of the last region, and returns it.
    Region* close();
    /// The newest first.
    RegionList taken() const { return {taken_.rbegin(), taken_.rend()}; }

private:
    void open(Region* region);
    Reference allocateInNextRegion(Bytes size);

    BumpSpace room_;
    Regions& regions_;
    Space space_;
    std::size_t limit_;
    Region* current_ = nullptr;
    RegionList taken_;
};

/// What a pause works on.
struct Workspace {
    Heap& heap;
    Regions& regions;
    RememberedSets& sets;
    Refinement& refinement;
    const GreyStack& greyStack;
    ReferenceProcessor& references;
};

/// One young or mixed pause's copying. It moves every live object out of the plan's regions, unless its
/// region is pinned or there is no room. A region that keeps an object becomes old where it is.
class Evacuation final : public ReferenceTrace {
public:
    Evacuation(const Workspace& workspace, const Plan& plan, Collection& collection);

    /// From the old regions that stay. Like HotSpot, it stops to drain whenever many objects are grey, so
    /// what the first cards keep alive is the first to get room among the survivors.
    void followCards();
    /// Keeps the objects alive, and in place.
    void keepPinned(std::span<const Reference> pinned);
    void drain() override;
    /// Of so many, how many the copying so far would have kept busy.
    double busyWorkers(std::uint32_t workers) const { return sharing_.busyWorkers(workers, objectsCopied_); }
    /// Frees the regions that are now empty, and keeps the others.
    Result freeRegions();

    bool mayDiscover(Reference reference) const override { return !staysTenured(roles_[reference]); }
    bool isAlive(Reference object) const override;
    void keepAlive(Slot slot) override;
    void report(Collection& collection) override;
    bool takesInOldRegions() const override { return !plan_.old.empty(); }

private:
    void visit(Via auto slot);
    /// Says whether the slot had to be noted.
    bool remember(Via auto slot);
    void evacuate(Via auto slot, Reference object);
    void keepRegion(std::span<const PinnedObject> objects);
    void rememberSlotsOf(std::span<const PinnedObject> objects);

    Workspace workspace_;
    const Plan& plan_;
    Collection& collection_;
    Memory memory_;
    AddressRange heapRange_;
    RegionLookup<Role> roles_;
    Tracer<NarrowSlots> tracer_;
    PinQueue stranded_;
    hotspot::Scavenger scavenger_;
    Destination survivors_;
    Destination old_;
    Bytes largestBuffered_;
    WorkSharing sharing_;
    Result result_;
    std::uint64_t objectsCopied_ = 0;
    std::uint64_t remembered_ = 0;
};

}  // namespace gclab::g1
