#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/object_bitmap.h"
#include "core/collectors/parts/occupancy.h"
#include "core/collectors/parts/page_pool.h"

namespace gclab {

/// A mark-and-sweep space of equal blocks, each cut into cells of one size. Objects with references and
/// objects without are kept in different blocks. A sweep leaves holes, which are filled before any block is
/// added, and a size class that has grown sparse is compacted by the next collection.
class BlockSpace {
public:
    static constexpr Bytes largestBlock = 16_KiB;

    struct Design {
        /// A power of two.
        Bytes blockSize;
        /// At the start of each block, before its cells.
        Bytes headerSize;
        /// Ascending.
        std::span<const Bytes> cellSizes;
        /// A size class is sparse if it has more blocks than this,
        std::uint64_t evacuationMinimum = 0;
        /// and they use less than this share of their cells.
        double evacuationThreshold = 0;
    };

    struct Block {
        std::uint8_t bin = 0;
        bool pointerFree = false;
        /// The collection that is under way moves its objects out.
        bool evacuating = false;
        bool pinned = false;
    };

    BlockSpace(Heap& heap, AddressRange range, MemoryBudget& budget, const Design& design);

    /// Room that is not zeroed, or null if the budget allows no new block. To be quick this claims cells
    /// ahead, so `settle` must follow before anything else is asked of the space.
    Reference allocate(Bytes size, bool hasReferences) {
        Bin& bin = bins_[binFor(size, hasReferences)];
        if (bin.claimed == 0 && !claimCells(bin)) [[unlikely]]
            return {};
        const Reference cell = ObjectBitmap::objectFor(bin.stretch, std::countr_zero(bin.claimed));
        bin.claimed &= bin.claimed - 1;
        return cell;
    }

    /// Gives back the cells that were claimed but not used.
    void settle();

    /// Before marking: picks the blocks to empty, in the size classes that the last sweep found sparse.
    void chooseBlocksToEvacuate();
    /// Before marking: keeps the object's whole block from being evacuated.
    void pin(Reference object);
    /// Frees the objects that are not marked, clears the marks, and returns how much it freed.
    Bytes sweep(ObjectBitmap& marks);
    void trim(Bytes spare) { pool_.trim(spare); }

    const AddressRange& range() const { return range_; }
    /// Blank for an object of another space.
    const Block& blockOf(Reference object) const { return blocks_[indexOf(addressOf(object))]; }
    Bytes cellSizeFor(Bytes size) const { return bins_[binFor(size, false)].cellSize; }
    bool isAllocated(Reference object) const { return allocated_.test(object); }
    CardContents contentsOf(AddressRange card) const;
    /// For `Collector::workings`: adds the blocks in use, the first `least` in any case, and their free
    /// cells.
    void describe(Workings& workings, std::uint8_t space, std::size_t least) const;

    Bytes blockSize() const { return design_.blockSize; }
    std::uint64_t blockCount() const { return inUse_.size(); }
    std::uint64_t blocksWithReferences() const { return blocksWithReferences_; }
    SpaceUsage usage() const { return {occupancy_.total(), pool_.taken()}; }
    const Occupancy& occupancy() const { return occupancy_; }

private:
    static constexpr std::size_t wordsPerBlock = largestBlock / ObjectBitmap::wordSpan;

    /// The blocks of one size class that have references, or those that have none.
    struct Bin {
        /// The cells of `stretch` that `allocate` may hand out, a bit for each.
        std::uint64_t claimed = 0;
        /// In the last block of `withHoles`, or null if the bin is settled.
        Address stretch;
        Bytes cellSize;
        std::uint64_t cellsPerBlock = 0;
        std::vector<Address> withHoles;
        /// The bitmap of a full block.
        std::array<std::uint64_t, wordsPerBlock> cellStarts{};
        bool sparse = false;
    };

    /// What a sweep finds of one size class, in its blocks without pins.
    struct Census {
        std::uint64_t blocks = 0;
        std::uint64_t cellsUsed = 0;
    };

    std::size_t binFor(Bytes size, bool hasReferences) const {
        return 2 * std::size_t{classBySize_[size / objectAlignment]} + (hasReferences ? 1 : 0);
    }
    std::size_t indexOf(Address address) const { return address.offset() >> blockShift_; }
    Address startOfBlock(Address address) const { return Address{indexOf(address) << blockShift_}; }
    /// As much of a block as one word of a bitmap describes.
    AddressRange stretchAt(Address start) const { return {start, stretchSize_}; }

    Bin makeBin(Bytes cellSize) const;
    [[gnu::noinline]] bool claimCells(Bin& bin);
    bool addBlock(Bin& bin);
    void leaveBlock(Bin& bin, std::uint64_t cellsUsed);
    std::uint64_t countCells(Address block) const;
    void keepFullestBlocks(Bin& bin);
    std::uint64_t sweepBlock(Address block, ObjectBitmap& marks);
    /// A sweep looks at single cells only to tell the witness, or to poison them.
    void sweepCell(AddressRange cell, const ObjectBitmap& marks);
    void listFreeCells(Address block, std::vector<AddressRange>& cells) const;
    void freeBlock(Address block);

    Heap& heap_;
    AddressRange range_;
    Design design_;
    int blockShift_;
    Bytes stretchSize_;
    PagePool pool_;
    std::vector<std::uint8_t> classBySize_;
    std::vector<Bin> bins_;
    SideTable<Block> blocks_;
    /// Oldest first.
    std::vector<Address> inUse_;
    std::uint64_t blocksWithReferences_ = 0;
    ObjectBitmap allocated_;
    Occupancy occupancy_;
};

}  // namespace gclab
