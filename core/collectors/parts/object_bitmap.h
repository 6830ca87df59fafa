#pragma once

#include <cstdint>

#include "core/heap/address.h"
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

    /// The object that bit number `bit` stands for, in the word that begins at `start`.
    static Reference objectFor(Address start, std::uint64_t bit) {
        return objectAt(start + objectAlignment * bit);
    }

private:
    static std::uint64_t bitOf(Reference object) {
        return std::uint64_t{1} << (object.offset() / objectAlignment.count() % 64);
    }

    SideTable<std::uint64_t> words_;
};

}  // namespace gclab
