#pragma once

#include <cstdint>
#include <memory_resource>
#include <set>
#include <utility>
#include <vector>

#include "core/collectors/parts/object_bitmap.h"
#include "core/heap/memory.h"

namespace gclab {

/// Which of the blocks that are large enough is taken. Of equals, it is the lowest.
enum class Fit : std::uint8_t {
    First,
    /// The first from where the last allocation ended, wrapping around.
    Next,
    /// The smallest.
    Best,
    /// The largest.
    Worst
};

/// The free blocks of a space, in address order, of which no two touch. A block holds its size at both of its
/// ends, so that its neighbours can merge with it (Knuth's boundary tags). The answers are those of a walk
/// along a list, but a tree finds them in logarithmic time.
class FreeList {
public:
    /// All of `range`, which is zeroed and starts on a page's boundary, is free.
    FreeList(Memory memory, AddressRange range, Fit fit);

    /// The block that a request is to be cut from. It is empty if none is large enough.
    AddressRange find(Bytes size) const;
    /// Takes a whole block off the list, and wipes its tags.
    void remove(AddressRange block);
    /// Gives the block that `range` has become part of.
    AddressRange add(AddressRange range);

    /// Where the next search under `Fit::Next` starts.
    Address rover() const { return rover_; }
    void moveRover(Address to) { rover_ = to; }

    Bytes largest() const { return objectAlignment * largest_[1]; }
    std::vector<AddressRange> blocks() const;

private:
    /// The blocks that start in one chunk share a leaf of the tree, and a word of `starts_`.
    static constexpr Bytes chunkSize = ObjectBitmap::wordSpan;

    AddressRange firstFit(Bytes size, Address from) const;
    AddressRange firstBeneath(std::size_t node, Bytes size) const;
    AddressRange firstInChunk(std::size_t leaf, Bytes size, Address from) const;
    template <class Visit>
    void forEachInChunk(std::size_t leaf, Visit visit) const;
    std::size_t leafOf(Address address) const { return leaves_ + (address - range_.start) / chunkSize; }

    Bytes tagAt(Address word) const { return objectAlignment * memory_.read<std::uint32_t>(word); }
    void unlink(AddressRange block);
    void writeTags(AddressRange block, Bytes size) const;
    void updateTree(Address changed);

    Memory memory_;
    AddressRange range_;
    Fit fit_;
    Address rover_;
    ObjectBitmap starts_;
    /// The first byte after each block.
    ObjectBitmap ends_;
    std::size_t leaves_;
    /// A binary tree with its root at 1. A node holds the size, in words, of the largest block beneath it.
    SideTable<std::uint32_t> largest_;
    std::pmr::unsynchronized_pool_resource setNodes_;
    /// Kept only for `Fit::Best`.
    std::pmr::set<std::pair<Bytes, Address>> bySize_{&setNodes_};
};

}  // namespace gclab
