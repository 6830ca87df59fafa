#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/collectors/g1/g1_terms.h"
#include "core/collectors/parts/object_starts.h"
#include "core/heap/heap.h"

namespace gclab::g1 {

/// One of the equal pieces that the heap is cut into. It fills from the bottom up, and is freed as a whole.
struct Region {
    Address bottom;
    Address top;
    Address end;
    /// Empty while the region is free.
    std::optional<Space> space;
    /// Where the top was when marking last began. Whatever lies above it counts as live.
    Address topAtSnapshot;
    /// How much marking has found below that.
    Bytes marked;
    /// How much the pause under way has copied out of it, or left in it.
    Bytes survived;
    std::uint32_t pins = 0;
    /// The memory from here on has never been used, so it is zero.
    Address highWater;

    Bytes used() const { return top - bottom; }
    Bytes room() const { return end - top; }
    Bytes live() const { return marked + (top - topAtSnapshot); }
    AddressRange range() const { return AddressRange::between(bottom, end); }
    AddressRange contents() const { return AddressRange::between(bottom, top); }
    bool isYoung() const { return space == Space::Eden || space == Space::Survivor; }
    /// Old or humongous.
    bool isTenured() const { return space && !isYoung(); }
};

using RegionList = std::vector<Region*>;

/// What a reference into a region means to the barrier and to a pause.
enum class Role : std::uint8_t {
    /// Null, immortal objects, roots and free regions. It is zero, as a fresh table is.
    Outside,
    /// Tenured, and nobody needs to know what points into it.
    Untracked,
    /// Tenured, with a remembered set.
    Tracked,
    Young,
    /// A humongous object that the pause under way will free, unless it finds a reference to it.
    PresumedDead,
    /// Being emptied by the pause under way.
    Collected
};

/// Whether the references that leave such a region must be remembered.
constexpr bool staysTenured(Role role) {
    return role == Role::Untracked || role == Role::Tracked;
}

/// Looks up a value for the region of any address, even of one below the heap, in a single step.
template <class T>
class RegionLookup {
public:
    RegionLookup(T* table, int shift) : table_{table}, shift_{shift} {}

    template <class Tag>
    T& operator[](Location<Tag> location) const {
        return table_[location.offset() >> shift_];
    }

private:
    T* table_;
    int shift_;
};

/// How a heap is cut up.
struct Geometry {
    Bytes regionSize;
    /// With the archive regions.
    std::size_t regionCount = 0;
    /// HotSpot 17 spends these on the objects that it starts with. They count as old, but are not simulated.
    std::size_t archiveRegions = 0;
    CardGrid cards;
    bool isMiniature = false;

    /// Smaller regions are for demonstrations, which HotSpot's own objects and buffers would swamp.
    bool hasHotSpotsSizes() const { return regionSize >= 1_MiB; }
    Bytes capacity() const { return regionSize * regionCount; }
    std::size_t regionsFor(Bytes size) const { return size.roundedUpTo(regionSize) / regionSize; }
    bool isHumongous(Bytes size) const { return size > regionSize / 2; }
    /// Rounded up.
    std::size_t percentOfRegions(std::uint32_t percent) const { return (regionCount * percent + 99) / 100; }
};

/// The heap as a row of regions. Tenured ones are taken from the low end and young ones from the high end,
/// which leaves long free runs for humongous objects, and lets the barrier skip most young objects at once.
class Regions {
public:
    Regions(Heap& heap, Geometry geometry);

    const Geometry& geometry() const { return geometry_; }
    AddressRange range() const { return {all_.front().bottom, geometry_.regionSize * all_.size()}; }
    /// Covers every tenured region.
    AddressRange tenuredRange() const { return AddressRange::between(all_.front().bottom, tenuredEnd_); }
    std::span<Region> all() { return all_; }
    std::span<const Region> all() const { return all_; }
    /// In address order.
    RegionList in(Space space);

    template <class Tag>
    std::size_t indexOf(Location<Tag> location) const {
        return (location.offset() >> shift_) - firstIndex_;
    }
    template <class Tag>
    Region& of(Location<Tag> location) {
        return all_[indexOf(location)];
    }
    template <class Tag>
    const Region& of(Location<Tag> location) const {
        return all_[indexOf(location)];
    }

    RegionLookup<Role> roles() { return {roles_.data(), shift_}; }
    RegionLookup<const Role> roles() const { return {roles_.data(), shift_}; }

    /// Where the tenured objects start, except those that marking has found dead.
    ObjectStarts& objectStarts() { return objectStarts_; }
    const ObjectStarts& objectStarts() const { return objectStarts_; }
    /// Clear, except from Concurrent Start to Remark and during a full collection.
    ObjectBitmap& marks() { return marks_; }
    /// The object that begins the run of a humongous region. Null for the rest of a run.
    Reference humongousObjectOf(const Region& region) const;

    std::size_t freeCount() const { return free_.size(); }
    std::size_t count(Space space) const { return counts_[space]; }
    SpaceUsage usage(Space space) const { return {used_[space], geometry_.regionSize * counts_[space]}; }
    /// Of old and humongous regions, but for the old one that is still being filled.
    Bytes unusedEnds() const;

    /// Null if none is free.
    Region* take(Space space);
    /// Zeroed. Null if no run of free regions is long enough.
    Reference allocateHumongous(Bytes size);
    void setTop(Region& region, Address top);
    /// Zeroes a part of a region, except for what has never been used.
    void zero(const Region& region, AddressRange part);
    /// Makes it old where it is, free or not, with no objects on record.
    void tenure(Region& region);
    void free(Region& region);
    /// Frees all of its regions.
    void freeHumongous(Reference object, Why why);

    /// The old region that the next promotion goes on filling, if any.
    Region* filling = nullptr;

private:
    void enter(Region& region, Space space);
    void leave(Region& region);
    void vacate(Region& region);

    Heap& heap_;
    Geometry geometry_;
    int shift_;
    std::size_t firstIndex_;
    std::vector<Region> all_;
    SideTable<Role> roles_;
    std::set<std::size_t> free_;
    ObjectStarts objectStarts_;
    ObjectBitmap marks_;
    Address tenuredEnd_;
    EnumArray<Space, std::size_t> counts_;
    EnumArray<Space, Bytes> used_;
};

}  // namespace gclab::g1
