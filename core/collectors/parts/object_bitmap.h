#pragma once

#include <algorithm>
#include <cstdint>

#include "core/heap/address.h"
#include "core/heap/descriptor.h"
#include "core/heap/layout.h"
#include "core/heap/reservation.h"

namespace gclab {

/// One bit for each place where an object could start, kept beside the heap so that a sweep reads no object.
class ObjectBitmap {
public:
    /// The memory that one 64-bit word of the bitmap stands for.
    static constexpr Bytes wordSpan = objectAlignment * 64;

    /// Covers every address below `end`.
    explicit ObjectBitmap(Address end) : words_{end.offset() / wordSpan.count() + 1} {}

    bool test(Reference object) const { return (word(addressOf(object)) & bitOf(object)) != 0; }
    void set(Reference object) { word(addressOf(object)) |= bitOf(object); }
    void clear(Reference object) { word(addressOf(object)) &= ~bitOf(object); }

    std::uint64_t& word(Address address) { return words_[address.offset() / wordSpan.count()]; }
    std::uint64_t word(Address address) const { return words_[address.offset() / wordSpan.count()]; }

    /// The bits of a stretch that lies within one word's span, with the stretch's first as bit 0.
    std::uint64_t bitsOf(AddressRange stretch) const {
        return (word(stretch.start) >> bitNumberOf(stretch.start)) & maskFor(stretch.size);
    }
    void setBitsOf(AddressRange stretch, std::uint64_t bits) {
        word(stretch.start) ^= (bitsOf(stretch) ^ bits) << bitNumberOf(stretch.start);
    }

    /// Calls `visit` with each object of `range` whose bit is set, in address order.
    template <class Visit>
    void forEachIn(AddressRange range, Visit visit) const {
        forEachStretch(range, [&](AddressRange stretch) {
            forEachBit(bitsOf(stretch), [&](std::uint64_t bit) { visit(objectFor(stretch.start, bit)); });
        });
    }

    void clear(AddressRange range) {
        forEachStretch(range, [&](AddressRange stretch) { setBitsOf(stretch, 0); });
    }

    /// Clears the bits of `range` that are clear in `other`.
    void intersect(AddressRange range, const ObjectBitmap& other) {
        forEachStretch(range, [&](AddressRange part) { setBitsOf(part, bitsOf(part) & other.bitsOf(part)); });
    }

    /// The object that bit number `bit` stands for, in a word or a stretch that begins at `start`.
    static Reference objectFor(Address start, std::uint64_t bit) {
        return objectAt(start + objectAlignment * bit);
    }

private:
    static std::uint64_t bitNumberOf(Address address) {
        return address.offset() / objectAlignment.count() % 64;
    }
    static std::uint64_t bitOf(Reference object) {
        return std::uint64_t{1} << bitNumberOf(addressOf(object));
    }
    static std::uint64_t maskFor(Bytes size) { return ~std::uint64_t{} >> (64 - size / objectAlignment); }

    /// Cuts `range` where one word's span ends.
    template <class Visit>
    static void forEachStretch(AddressRange range, Visit visit) {
        for (Address start = range.start; start < range.end();) {
            const Address end = std::min(start + objectAlignment * (64 - bitNumberOf(start)), range.end());
            visit(AddressRange::between(start, end));
            start = end;
        }
    }

    SideTable<std::uint64_t> words_;
};

}  // namespace gclab
