#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/object_bitmap.h"
#include "core/collectors/parts/occupancy.h"
#include "core/collectors/parts/page_pool.h"

namespace gclab {

/// A space for objects that are too large to be worth moving. Each takes whole chunks of a section, or pages
/// of its own if no section could hold it.
class LargeObjectSpace {
public:
    struct Design {
        /// Before each object.
        Bytes prefixSize;
        Bytes chunkSize;
        /// Its first chunk holds no object.
        Bytes sectionSize;
    };

    LargeObjectSpace(Heap& heap, AddressRange range, MemoryBudget& budget, const Design& design);

    /// Zeroed room, or null if the budget does not allow it.
    Reference allocate(Bytes size, bool hasReferences);
    /// Frees the objects that are not marked, clears the marks, and returns how much it freed.
    Bytes sweep(ObjectBitmap& marks);
    void trim(Bytes spare) { pool_.trim(spare); }

    const AddressRange& range() const { return range_; }
    bool isAllocated(Reference object) const { return objects_.contains(object); }
    /// For a card that an object lies on.
    CardContents contentsOf(AddressRange card) const;
    /// For `Collector::workings`: adds an area for each object.
    void describe(Workings& workings, std::uint8_t space) const;

    std::uint64_t objectCount() const { return objects_.size(); }
    Bytes bytesWithReferences() const { return bytesWithReferences_; }
    SpaceUsage usage() const { return {occupancy_.total(), pool_.taken()}; }
    const Occupancy& occupancy() const { return occupancy_; }

private:
    struct Entry {
        Bytes size;
        bool hasReferences = false;
    };

    /// The chunks or pages that an object takes.
    Bytes footprintOf(Bytes size) const { return (design_.prefixSize + size).roundedUpTo(design_.chunkSize); }
    AddressRange footprintOf(Reference object, const Entry& entry) const;
    bool fitsInSection(Bytes footprint) const { return footprint <= design_.sectionSize - design_.chunkSize; }

    PagePool::Pages takeChunks(Bytes footprint);
    void addFreeRun(Address start, Address end);
    void free(Reference object, const Entry& entry);
    /// False if the section is empty.
    bool listFreeRunsOf(Address section);

    Heap& heap_;
    AddressRange range_;
    Design design_;
    PagePool pool_;
    std::map<Reference, Entry> objects_;
    std::vector<Address> sections_;
    /// Free chunks by the length of their run, for best fit.
    std::set<std::pair<Bytes, Address>> freeRuns_;
    Bytes bytesWithReferences_;
    Occupancy occupancy_;
};

}  // namespace gclab
