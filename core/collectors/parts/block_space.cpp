#include "core/collectors/parts/block_space.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "core/collectors/parts/header_word.h"

namespace gclab {

BlockSpace::BlockSpace(Heap& heap, AddressRange range, MemoryBudget& budget, const Design& design)
    : heap_{heap},
      range_{range},
      design_{design},
      blockShift_{std::countr_zero(design.blockSize.count())},
      stretchSize_{std::min(design.blockSize, ObjectBitmap::wordSpan)},
      pool_{heap, range, budget},
      blocks_{indexOf(heap.collectedArea().end())},
      allocated_{range.end()},
      occupancy_{range.start, design.blockSize} {
    for (const Bytes cellSize : design.cellSizes) {
        classBySize_.resize(cellSize / objectAlignment + 1, static_cast<std::uint8_t>(bins_.size() / 2));
        bins_.insert(bins_.end(), 2, makeBin(cellSize));
    }
}

BlockSpace::Bin BlockSpace::makeBin(Bytes cellSize) const {
    Bin bin{.cellSize = cellSize, .cellsPerBlock = (blockSize() - design_.headerSize) / cellSize};
    for (std::uint64_t cell = 0; cell < bin.cellsPerBlock; ++cell) {
        const std::uint64_t bit = (design_.headerSize + cellSize * cell) / objectAlignment;
        bin.cellStarts.at(bit / 64) |= std::uint64_t{1} << (bit % 64);
    }
    return bin;
}

bool BlockSpace::claimCells(Bin& bin) {
    while (bin.claimed == 0) {
        if (!bin.stretch) {
            if (bin.withHoles.empty() && !addBlock(bin))
                return false;
            bin.stretch = bin.withHoles.back();
        } else if (const Address next = bin.stretch + stretchSize_; next != startOfBlock(next)) {
            bin.stretch = next;
        } else {
            leaveBlock(bin, bin.cellsPerBlock);
            continue;
        }
        const std::uint64_t starts =
            bin.cellStarts[(bin.stretch - startOfBlock(bin.stretch)) / ObjectBitmap::wordSpan];
        bin.claimed = starts & ~allocated_.bitsOf(stretchAt(bin.stretch));
        allocated_.setBitsOf(stretchAt(bin.stretch), starts);
    }
    return true;
}

bool BlockSpace::addBlock(Bin& bin) {
    const Address block = pool_.take(blockSize()).start;
    if (!block)
        return false;
    const auto index = static_cast<std::uint8_t>(&bin - bins_.data());
    const bool hasReferences = index % 2 == 1;
    blocks_[indexOf(block)] = {.bin = index, .pointerFree = !hasReferences};
    blocksWithReferences_ += hasReferences ? 1 : 0;
    inUse_.push_back(block);
    bin.withHoles.push_back(block);
    return true;
}

void BlockSpace::leaveBlock(Bin& bin, std::uint64_t cellsUsed) {
    occupancy_.set(bin.withHoles.back(), bin.cellSize * cellsUsed);
    if (cellsUsed == bin.cellsPerBlock)
        bin.withHoles.pop_back();
    bin.stretch = {};
}

void BlockSpace::settle() {
    for (Bin& bin : bins_) {
        if (bin.stretch) {
            const AddressRange stretch = stretchAt(bin.stretch);
            allocated_.setBitsOf(stretch, allocated_.bitsOf(stretch) & ~std::exchange(bin.claimed, 0));
            leaveBlock(bin, countCells(bin.withHoles.back()));
        }
    }
}

std::uint64_t BlockSpace::countCells(Address block) const {
    std::uint64_t cells = 0;
    for (Address start = block; start < block + blockSize(); start = start + stretchSize_)
        cells += std::popcount(allocated_.bitsOf(stretchAt(start)));
    return cells;
}

CardContents BlockSpace::contentsOf(AddressRange card) const {
    CardContents contents{.card = card, .starts = allocated_.bitsOf(card)};
    const Address firstCell = startOfBlock(card.start) + design_.headerSize;
    if (card.start > firstCell) {
        const Bytes cellSize = bins_[blocks_[indexOf(card.start)].bin].cellSize;
        const Address cell = firstCell + cellSize * ((card.start - firstCell) / cellSize);
        if (cell < card.start && allocated_.test(objectAt(cell)))
            contents.straddler = objectAt(cell);
    }
    return contents;
}

void BlockSpace::describe(Workings& workings, std::uint8_t space, std::size_t least) const {
    std::map<Address, std::string> remarks;
    for (std::size_t index = 0; index < least; ++index)
        remarks[range_.start + blockSize() * index] = "free";
    for (const Address start : inUse_) {
        const Block& block = blocks_[indexOf(start)];
        if (start)  // A sweep that is under way leaves blanks.
            remarks[start] = fmt::format("{}-byte cells{}", bins_[block.bin].cellSize.count(),
                                         block.evacuating ? ", being emptied" : "");
    }

    Workings::Ranges& free = workings.ranges.emplace_back(Workings::Ranges{.name = "free cells"});
    for (const auto& [start, remark] : remarks) {
        workings.areas.push_back({.name = fmt::format("block {}", (start - range_.start) / blockSize() + 1),
                                  .space = space,
                                  .range = {start, blockSize()},
                                  .remark = remark});
        if (countCells(start) > 0)
            listFreeCells(start, free.ranges);
    }
}

void BlockSpace::listFreeCells(Address block, std::vector<AddressRange>& cells) const {
    const Bin& bin = bins_[blocks_[indexOf(block)].bin];
    for (Address start = block; start < block + blockSize(); start = start + stretchSize_) {
        const std::uint64_t used =
            allocated_.bitsOf(stretchAt(start)) & ~(start == bin.stretch ? bin.claimed : 0);
        forEachBit(bin.cellStarts.at((start - block) / stretchSize_) & ~used, [&](std::uint64_t bit) {
            cells.push_back({addressOf(ObjectBitmap::objectFor(start, bit)), bin.cellSize});
        });
    }
}

void BlockSpace::chooseBlocksToEvacuate() {
    for (Bin& bin : bins_)
        if (bin.sparse)
            keepFullestBlocks(bin);
}

// As many of the fullest blocks as all the objects need stay, and take in the objects of the others.
void BlockSpace::keepFullestBlocks(Bin& bin) {
    std::vector<std::pair<std::uint64_t, Address>> byUse;
    std::uint64_t cells = 0;
    for (const Address block : bin.withHoles) {
        byUse.emplace_back(countCells(block), block);
        cells += byUse.back().first;
    }
    std::ranges::sort(byUse);

    const std::size_t needed = (cells + bin.cellsPerBlock - 1) / bin.cellsPerBlock;
    bin.withHoles.clear();
    for (std::size_t rank = 0; rank < byUse.size(); ++rank) {
        if (rank + needed < byUse.size())
            blocks_[indexOf(byUse[rank].second)].evacuating = true;
        else
            bin.withHoles.push_back(byUse[rank].second);
    }
}

void BlockSpace::pin(Reference object) {
    Block& block = blocks_[indexOf(addressOf(object))];
    block.pinned = true;
    block.evacuating = false;
}

Bytes BlockSpace::sweep(ObjectBitmap& marks) {
    const Bytes usedBefore = occupancy_.total();
    std::vector<Census> census(design_.cellSizes.size());
    for (Bin& bin : bins_)
        bin.withHoles.clear();

    // Newest first, which leaves the holes of the oldest blocks to be filled first.
    for (std::size_t age = inUse_.size(); age-- > 0;) {
        const Address start = inUse_[age];
        Block& block = blocks_[indexOf(start)];
        Bin& bin = bins_[block.bin];
        const std::uint64_t cells = sweepBlock(start, marks);
        occupancy_.set(start, bin.cellSize * cells);
        if (cells == 0) {
            freeBlock(std::exchange(inUse_[age], {}));
            continue;
        }
        if (cells < bin.cellsPerBlock)
            bin.withHoles.push_back(start);
        if (!block.pinned) {
            ++census[block.bin / 2].blocks;
            census[block.bin / 2].cellsUsed += cells;
        }
        block.pinned = block.evacuating = false;
    }
    std::erase(inUse_, Address{});

    for (std::size_t index = 0; index < bins_.size(); ++index) {
        const auto [blocks, cellsUsed] = census[index / 2];
        const auto cells = static_cast<double>(blocks * bins_[index].cellsPerBlock);
        bins_[index].sparse = blocks > design_.evacuationMinimum &&
                              static_cast<double>(cellsUsed) < design_.evacuationThreshold * cells;
    }
    return usedBefore - occupancy_.total();
}

std::uint64_t BlockSpace::sweepBlock(Address block, ObjectBitmap& marks) {
    const Bytes cellSize = bins_[blocks_[indexOf(block)].bin].cellSize;
    const AddressRange range{block, blockSize()};
    if (heap_.witness() || heap_.verifies())
        allocated_.forEachIn(range, [&](Reference object) {
            sweepCell({addressOf(object), cellSize}, marks);
        });
    std::uint64_t cells = 0;
    for (AddressRange part = stretchAt(block); part.start < range.end(); part.start = part.end()) {
        const std::uint64_t live = marks.bitsOf(part);
        marks.setBitsOf(part, 0);
        allocated_.setBitsOf(part, live);
        cells += std::popcount(live);
    }
    return cells;
}

void BlockSpace::sweepCell(AddressRange cell, const ObjectBitmap& marks) {
    const Reference object = objectAt(cell.start);
    Witness* const witness = heap_.witness();
    if (marks.test(object)) {
        if (witness)
            witness->spared(object);
        return;
    }
    allocated_.clear(object);
    if (witness != nullptr && HeaderWord{heap_.memory(), object}.isForwarded())
        witness->abandoned(cell);
    else if (witness)
        witness->freed(object, Why::Unmarked);
    if (heap_.verifies())
        heap_.poison(cell);
}

void BlockSpace::freeBlock(Address block) {
    blocksWithReferences_ -= blocks_[indexOf(block)].pointerFree ? 0 : 1;
    pool_.giveBack({block, blockSize()});
}

}  // namespace gclab
