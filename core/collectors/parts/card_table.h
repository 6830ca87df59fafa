#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/heap/address.h"
#include "core/heap/descriptor.h"
#include "core/heap/reservation.h"

namespace gclab {

/// The objects that lie on one card, wholly or in part.
struct CardContents {
    Address card;
    /// The one that covers the card's first byte, if it starts earlier.
    Reference straddler;
    /// A bit for each word of the card at which one starts.
    std::uint64_t starts = 0;
};

/// Remembers where old objects were written to, in stretches of 512 bytes (Wilson and Moher, 1989).
/// A list of the groups that hold a dirty card means that clean memory costs the host nothing.
class CardTable {
public:
    static constexpr Bytes cardSize = 512_B;

    /// Covers every address below `end`.
    explicit CardTable(Address end) : groups_{end.offset() / groupSize.count() + 1} {}

    void dirty(Slot slot) {
        std::uint64_t& group = groups_[groupOf(slot)];
        if (group == 0) [[unlikely]]
            list(groupOf(slot));
        group |= bitOf(slot);
    }

    bool isDirty(Slot slot) const { return (groups_[groupOf(slot)] & bitOf(slot)) != 0; }

    /// Cleans every dirty card, and calls `visit` with its address, in ascending order.
    template <class Visit>
    void takeDirty(Visit visit) {
        std::ranges::sort(dirtyGroups_);
        for (const std::uint64_t group : dirtyGroups_)
            forEachBit(groups_[group],
                       [&](std::uint64_t card) { visit(Address{} + groupSize * group + cardSize * card); });
        clear();
    }

    void clear() {
        for (const std::uint64_t group : dirtyGroups_)
            groups_[group] = 0;
        dirtyGroups_.clear();
    }

private:
    static constexpr Bytes groupSize = cardSize * 64;

    static std::uint64_t groupOf(Slot slot) { return slot.offset() / groupSize.count(); }
    static std::uint64_t bitOf(Slot slot) {
        return std::uint64_t{1} << (slot.offset() / cardSize.count() % 64);
    }
    [[gnu::noinline]] void list(std::uint64_t group) { dirtyGroups_.push_back(group); }

    /// A bit for each card.
    SideTable<std::uint64_t> groups_;
    std::vector<std::uint64_t> dirtyGroups_;
};

}  // namespace gclab
