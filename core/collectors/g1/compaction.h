#pragma once

#include <span>
#include <vector>

#include "core/collectors/g1/regions.h"
#include "core/collectors/parts/compactor.h"

namespace gclab::g1 {

/// Lends the regions to a full collection's Compactor, once the heap is marked. All of them end up tenured or
/// free.
class Compaction {
public:
    /// A region stays as it is if it is humongous or pinned, or has less than `toleratedGarbage`.
    Compaction(const Heap& heap, Regions& regions, Bytes toleratedGarbage, Collection& collection);

    /// In address order.
    std::span<CompactedSpace> spaces() { return spaces_; }
    /// After the slide: sets the tops, and frees the regions that are empty.
    void finish();

private:
    void addHumongous(const Region& region);
    /// Returns how much of it will move.
    Bytes add(Region& region, Bytes toleratedGarbage);
    Bytes liveIn(const Region& region) const;

    const Heap& heap_;
    Regions& regions_;
    Collection& collection_;
    std::vector<CompactedSpace> spaces_;
};

}  // namespace gclab::g1
