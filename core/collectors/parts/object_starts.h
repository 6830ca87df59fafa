#pragma once

#include <algorithm>
#include <cstdint>

#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/object_bitmap.h"
#include "core/heap/slot_format.h"

namespace gclab {

/// Where the objects of a bump space start, so that a card can be scanned without a walk up to it. HotSpot
/// calls this a block offset table.
class ObjectStarts {
public:
    /// Covers every address below `end`, which compressed references must reach.
    explicit ObjectStarts(Address end, CardGrid grid = CardGrid{})
        : grid_{grid}, starts_{end}, straddlers_{grid.numberOf(end) + 1} {}

    void add(Reference object, Bytes size) {
        starts_.set(object);
        const std::uint64_t last = grid_.numberOf(addressOf(object) + (size - 1_B));
        for (std::uint64_t card = grid_.numberOf(object); card < last;)
            straddlers_[++card] = NarrowSlots::encode(object);
    }

    /// Forgets all that is on the cards of `range`, which starts on a card's boundary.
    void clear(AddressRange range) {
        const Bytes size = range.size.roundedUpTo(grid_.size());
        starts_.clear({range.start, size});
        std::fill_n(&straddlers_[grid_.numberOf(range.start)], size / grid_.size(), 0);
    }

    /// Forgets the unmarked objects that start in `range`, which starts on a card's boundary.
    void keepMarked(AddressRange range, const ObjectBitmap& marks) {
        starts_.intersect(range, marks);
        grid_.forEachCard(range, [&](AddressRange card) {
            if (!contains(contentsOf(card).straddler))
                straddlers_[grid_.numberOf(card.start)] = 0;
        });
    }

    bool contains(Reference object) const { return starts_.test(object); }
    const ObjectBitmap& bitmap() const { return starts_; }

    CardContents contentsOf(AddressRange card) const {
        return {card, NarrowSlots::decode(straddlers_[grid_.numberOf(card.start)]), starts_.bitsOf(card)};
    }

private:
    static_assert(CardGrid::usualSize <= ObjectBitmap::wordSpan);

    CardGrid grid_;
    ObjectBitmap starts_;
    SideTable<NarrowSlots::Word> straddlers_;
};

}  // namespace gclab
