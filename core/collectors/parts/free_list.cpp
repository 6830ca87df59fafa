#include "core/collectors/parts/free_list.h"

#include <algorithm>
#include <bit>

#include "core/heap/descriptor.h"

namespace gclab {

FreeList::FreeList(Memory memory, AddressRange range, Fit fit)
    : memory_{memory},
      range_{range},
      fit_{fit},
      rover_{range.start},
      starts_{range.end()},
      ends_{range.end()},
      leaves_{std::bit_ceil(range.size / chunkSize + 1)},
      largest_{2 * leaves_} {
    add(range);
}

template <class Visit>
void FreeList::forEachInChunk(std::size_t leaf, Visit visit) const {
    const Address chunk = range_.start + chunkSize * (leaf - leaves_);
    forEachBit(starts_.word(chunk), [&](std::uint64_t word) {
        const Address start = chunk + objectAlignment * word;
        visit(AddressRange{start, tagAt(start)});
    });
}

AddressRange FreeList::find(Bytes size) const {
    if (size > largest())
        return {};
    if (fit_ == Fit::Best) {
        const auto& [blockSize, start] = *bySize_.lower_bound({size, Address{}});
        return {start, blockSize};
    }
    if (fit_ == Fit::Next)
        if (const AddressRange block = firstFit(size, rover_); block.size > 0_B)
            return block;
    return firstBeneath(1, fit_ == Fit::Worst ? largest() : size);
}

AddressRange FreeList::firstFit(Bytes size, Address from) const {
    std::size_t node = leafOf(from);
    if (const AddressRange block = firstInChunk(node, size, from); block.size > 0_B)
        return block;

    // Up to the nearest subtree on the right that has such a block, and down to its first.
    const std::uint64_t words = size / objectAlignment;
    while (node > 1 && (node % 2 == 1 || largest_[node + 1] < words))
        node /= 2;
    return node == 1 ? AddressRange{} : firstBeneath(node + 1, size);
}

// There is such a block.
AddressRange FreeList::firstBeneath(std::size_t node, Bytes size) const {
    const std::uint64_t words = size / objectAlignment;
    while (node < leaves_)
        node = 2 * node + (largest_[2 * node] < words ? 1 : 0);
    return firstInChunk(node, size, range_.start);
}

AddressRange FreeList::firstInChunk(std::size_t leaf, Bytes size, Address from) const {
    AddressRange first;
    forEachInChunk(leaf, [&](AddressRange block) {
        if (first.size == 0_B && block.start >= from && block.size >= size)
            first = block;
    });
    return first;
}

void FreeList::remove(AddressRange block) {
    unlink(block);
    updateTree(block.start);
}

AddressRange FreeList::add(AddressRange range) {
    AddressRange block = range;
    if (ends_.test(objectAt(range.start))) {
        const Bytes size = tagAt(Address{range.start.offset() - objectAlignment.count()});
        block = {Address{range.start.offset() - size.count()}, size + range.size};
        unlink({block.start, size});
    }
    const bool joinsNext = starts_.test(objectAt(range.end()));
    if (joinsNext) {
        const AddressRange next{range.end(), tagAt(range.end())};
        block.size += next.size;
        unlink(next);
    }

    starts_.set(objectAt(block.start));
    ends_.set(objectAt(block.end()));
    writeTags(block, block.size);
    if (fit_ == Fit::Best)
        bySize_.emplace(block.size, block.start);
    if (block.contains(rover_))
        rover_ = block.start;
    updateTree(block.start);
    if (joinsNext)
        updateTree(range.end());
    return block;
}

void FreeList::unlink(AddressRange block) {
    starts_.clear(objectAt(block.start));
    ends_.clear(objectAt(block.end()));
    writeTags(block, 0_B);
    if (fit_ == Fit::Best)
        bySize_.erase({block.size, block.start});
}

// The last block needs no tag at its end, so the host need not back the far end of a large heap.
void FreeList::writeTags(AddressRange block, Bytes size) const {
    const std::uint64_t words = size / objectAlignment;
    memory_.write(block.start, words);
    if (block.end() != range_.end())
        memory_.write(block.start + (block.size - objectAlignment), words);
}

void FreeList::updateTree(Address changed) {
    std::size_t node = leafOf(changed);
    Bytes largestInChunk;
    forEachInChunk(node, [&](AddressRange block) { largestInChunk = std::max(largestInChunk, block.size); });
    auto words = static_cast<std::uint32_t>(largestInChunk / objectAlignment);
    for (; node > 0 && largest_[node] != words; node /= 2) {
        largest_[node] = words;
        words = std::max(words, largest_[node ^ 1]);
    }
}

std::vector<AddressRange> FreeList::blocks() const {
    std::vector<AddressRange> all;
    for (AddressRange block{range_.start, 0_B}; (block = firstFit(objectAlignment, block.end())).size > 0_B;)
        all.push_back(block);
    return all;
}

}  // namespace gclab
