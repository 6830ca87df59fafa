#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/heap/collection.h"

namespace gclab {

/// The objects that lie on one card, wholly or in part.
struct CardContents {
    AddressRange card;
    /// The one that covers the card's first byte, if it starts earlier.
    Reference straddler;
    /// A bit for each word of the card at which one starts.
    std::uint64_t starts = 0;
};

/// Cuts memory into cards, and numbers them.
class CardGrid {
public:
    /// In Mono and in HotSpot.
    static constexpr Bytes usualSize = 512_B;

    /// A power of two, and no larger than usual.
    explicit CardGrid(Bytes size = usualSize) : shift_{std::countr_zero(size.count())} {}

    Bytes size() const { return Bytes{std::uint64_t{1} << shift_}; }
    template <class Tag>
    std::uint64_t numberOf(Location<Tag> location) const {
        return location.offset() >> shift_;
    }
    AddressRange card(std::uint64_t number) const { return {Address{number << shift_}, size()}; }

    /// Calls `visit` with each card that `range`, which starts on a card's boundary, lies on.
    template <class Visit>
    void forEachCard(AddressRange range, Visit visit) const {
        for (Address start = range.start; start < range.end(); start = start + size())
            visit(AddressRange{start, size()});
    }

private:
    int shift_;
};

/// Remembers where old objects were written to, a card at a time (Wilson and Moher, 1989). A list of the
/// groups that hold a dirty card means that clean memory costs the host nothing.
class CardTable {
public:
    /// Covers every address below `end`.
    explicit CardTable(Address end, CardGrid grid = CardGrid{})
        : grid_{grid}, groups_{grid.numberOf(end) / cardsPerGroup + 1} {}

    CardGrid grid() const { return grid_; }

    void dirty(Slot slot) {
        const std::uint64_t card = grid_.numberOf(slot);
        std::uint64_t& group = groups_[card / cardsPerGroup];
        if (group == 0) [[unlikely]]
            list(card / cardsPerGroup);
        group |= bitOf(card);
    }

    /// The same for the write barrier. The heap's witness hears of it if the card was clean.
    void dirtyForStore(Slot slot, const Heap& heap) {
        if (heap.witness()) [[unlikely]]
            dirtyAndTell(slot, heap);
        else
            dirty(slot);
    }

    bool isDirty(Slot slot) const {
        const std::uint64_t card = grid_.numberOf(slot);
        return (groups_[card / cardsPerGroup] & bitOf(card)) != 0;
    }

    /// Cleans every dirty card, and lists what is on them in address order, for the collection to scan.
    /// `contentsOf(card)` gives the CardContents, or nothing if the card is to be left out. The list lasts
    /// until the next call.
    template <class ContentsOf>
    std::span<const CardContents> takeDirty(Collection& collection, ContentsOf contentsOf) {
        taken_.clear();
        std::ranges::sort(dirtyGroups_);
        forEachDirty([&](AddressRange card) {
            if (const std::optional<CardContents> contents = contentsOf(card))
                taken_.push_back(*contents);
        });
        clear();
        collection.count(Work::CardScanned, taken_.size());
        collection.count(Figure::CardsScanned, taken_.size());
        return taken_;
    }

    void clear() {
        for (const std::uint64_t group : dirtyGroups_)
            groups_[group] = 0;
        dirtyGroups_.clear();
    }

    /// For `Collector::workings`.
    Workings::Ranges describe() const {
        Workings::Ranges dirty{.name = "dirty cards", .kind = RangeKind::DirtyCard};
        forEachDirty([&](AddressRange card) { dirty.ranges.push_back(card); });
        std::ranges::sort(dirty.ranges, {}, &AddressRange::start);
        return dirty;
    }

private:
    static constexpr std::uint64_t cardsPerGroup = 64;

    static std::uint64_t bitOf(std::uint64_t card) { return std::uint64_t{1} << (card % cardsPerGroup); }
    [[gnu::noinline]] void list(std::uint64_t group) { dirtyGroups_.push_back(group); }

    [[gnu::noinline]] void dirtyAndTell(Slot slot, const Heap& heap) {
        if (isDirty(slot))
            return;
        dirty(slot);
        heap.tell(Action::CardDirtied, grid_.card(grid_.numberOf(slot)), Why::WriteBarrier);
    }

    template <class Visit>
    void forEachDirty(Visit visit) const {
        for (const std::uint64_t group : dirtyGroups_)
            forEachBit(groups_[group],
                       [&](std::uint64_t bit) { visit(grid_.card(group * cardsPerGroup + bit)); });
    }

    CardGrid grid_;
    /// A bit for each card.
    SideTable<std::uint64_t> groups_;
    std::vector<std::uint64_t> dirtyGroups_;
    std::vector<CardContents> taken_;
};

/// For the old slots that a trace has had to remember, so that a later collection visits them again.
inline void countRememberedSlots(Collection& collection, std::uint64_t slots) {
    collection.count(Work::SlotRemembered, slots);
    collection.count(Figure::RememberedSlots, slots);
}

}  // namespace gclab
