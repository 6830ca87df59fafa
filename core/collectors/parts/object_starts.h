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
    explicit ObjectStarts(Address end) : starts_{end}, straddlers_{cardOf(end) + 1} {}

    void add(Reference object, Bytes size) {
        starts_.set(object);
        const std::uint64_t last = cardOf(addressOf(object) + (size - 1_B));
        for (std::uint64_t card = cardOf(addressOf(object)); card < last;)
            straddlers_[++card] = NarrowSlots::encode(object);
    }

    /// Forgets all that is on the cards of `range`, which starts on a card's boundary.
    void clear(AddressRange range) {
        const std::uint64_t cards = range.size.roundedUpTo(CardTable::cardSize) / CardTable::cardSize;
        std::fill_n(&starts_.word(range.start), cards, 0);
        std::fill_n(&straddlers_[cardOf(range.start)], cards, 0);
    }

    /// Forgets the unmarked objects that start in `range`, which starts on a card's boundary.
    void keepMarked(AddressRange range, const ObjectBitmap& marks) {
        for (Address card = range.start; card < range.end(); card = card + CardTable::cardSize) {
            const std::uint64_t words = (range.end() - card) / objectAlignment;
            starts_.word(card) &= marks.word(card) | (words < 64 ? ~std::uint64_t{} << words : 0);
            if (!contains(contentsOf(card).straddler))
                straddlers_[cardOf(card)] = 0;
        }
    }

    bool contains(Reference object) const { return starts_.test(object); }

    CardContents contentsOf(Address card) const {
        return {card, NarrowSlots::decode(straddlers_[cardOf(card)]), starts_.word(card)};
    }

private:
    static_assert(ObjectBitmap::wordSpan == CardTable::cardSize);

    static std::uint64_t cardOf(Address address) { return address.offset() / CardTable::cardSize.count(); }

    ObjectBitmap starts_;
    SideTable<NarrowSlots::Word> straddlers_;
};

}  // namespace gclab
