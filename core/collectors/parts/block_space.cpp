#include "core/collectors/parts/block_space.h"

#include <algorithm>
#include <utility>

namespace gclab {

static_assert(CardTable::cardSize == ObjectBitmap::wordSpan, "one word of the bitmap describes one card");

BlockSpace::BlockSpace(Heap& heap, AddressRange range, MemoryBudget& budget, const Design& design)
    : heap_{heap},
      range_{range},
      design_{design},
      pool_{heap, range, budget},
      blocks_{indexOf(heap.collectedArea().end())},
      allocated_{range.end()},
      occupancy_{range.start, blockSize} {
    for (const Bytes cellSize : design.cellSizes) {
        classBySize_.resize(cellSize / objectAlignment + 1, static_cast<std::uint8_t>(bins_.size() / 2));
        bins_.insert(bins_.end(), 2, makeBin(cellSize));
    }
}

BlockSpace::Bin BlockSpace::makeBin(Bytes cellSize) const {
    Bin bin{.cellSize = cellSize, .cellsPerBlock = (blockSize - design_.headerSize) / cellSize};
    for (std::uint64_t cell = 0; cell < bin.cellsPerBlock; ++cell) {
        const std::uint64_t bit = (design_.headerSize + cellSize * cell) / objectAlignment;
        bin.cellStarts.at(bit / 64) |= std::uint64_t{1} << (bit % 64);
    }
    return bin;
}

bool BlockSpace::claimCells(Bin& bin) {
    while (bin.claimed == 0) {
        if (!bin.word) {
            if (bin.withHoles.empty() && !addBlock(bin))
                return false;
            bin.word = bin.withHoles.back();
        } else if (const Address next = bin.word + ObjectBitmap::wordSpan; next != startOfBlock(next)) {
            bin.word = next;
        } else {
            leaveBlock(bin, bin.cellsPerBlock);
            continue;
        }
        const std::uint64_t starts =
            bin.cellStarts[(bin.word - startOfBlock(bin.word)) / ObjectBitmap::wordSpan];
        bin.claimed = starts & ~std::exchange(allocated_.word(bin.word), starts);
    }
    return true;
}

bool BlockSpace::addBlock(Bin& bin) {
    const Address block = pool_.take(blockSize).start;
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
    bin.word = {};
}

void BlockSpace::settle() {
    for (Bin& bin : bins_) {
        if (bin.word) {
            allocated_.word(bin.word) &= ~std::exchange(bin.claimed, 0);
            leaveBlock(bin, countCells(bin.withHoles.back()));
        }
    }
}

std::uint64_t BlockSpace::countCells(Address block) const {
    std::uint64_t cells = 0;
    for (std::size_t word = 0; word < wordsPerBlock; ++word)
        cells += std::popcount(allocated_.word(block + ObjectBitmap::wordSpan * word));
    return cells;
}

CardContents BlockSpace::contentsOf(Address card) const {
    CardContents contents{.card = card, .starts = allocated_.word(card)};
    const Address firstCell = startOfBlock(card) + design_.headerSize;
    if (card > firstCell) {
        const Bytes cellSize = bins_[blocks_[indexOf(card)].bin].cellSize;
        const Address cell = firstCell + cellSize * ((card - firstCell) / cellSize);
        if (cell < card && allocated_.test(objectAt(cell)))
            contents.straddler = objectAt(cell);
    }
    return contents;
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
    for (Address word = block; word < block + blockSize; word = word + ObjectBitmap::wordSpan) {
        const std::uint64_t live = std::exchange(marks.word(word), 0);
        const std::uint64_t dead = std::exchange(allocated_.word(word), live) & ~live;
        if (heap_.verifies())
            forEachBit(dead, [&](std::uint64_t bit) {
                heap_.poison({addressOf(ObjectBitmap::objectFor(word, bit)), cellSize});
            });
    }
    return countCells(block);
}

void BlockSpace::freeBlock(Address block) {
    blocksWithReferences_ -= blocks_[indexOf(block)].pointerFree ? 0 : 1;
    pool_.giveBack({block, blockSize});
}

}  // namespace gclab
