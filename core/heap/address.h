#pragma once

#include <compare>
#include <cstdint>

#include "core/settings/units.h"

namespace gclab {

/// A place in a simulation's memory, as an offset from its start. Tag keeps the kinds of place apart.
template <class Tag>
class Location {
public:
    constexpr Location() = default;
    constexpr explicit Location(std::uint64_t offset) : offset_{offset} {}

    constexpr std::uint64_t offset() const { return offset_; }
    constexpr explicit operator bool() const { return offset_ != 0; }
    friend constexpr auto operator<=>(Location, Location) = default;

private:
    std::uint64_t offset_ = 0;
};

/// Any byte.
using Address = Location<struct AddressTag>;
/// The start of an object, or null.
using Reference = Location<struct ReferenceTag>;
/// A field, element, static or register that holds a reference.
using Slot = Location<struct SlotTag>;

constexpr Address operator+(Address address, Bytes distance) {
    return Address{address.offset() + distance.count()};
}
constexpr Bytes operator-(Address later, Address earlier) {
    return Bytes{later.offset() - earlier.offset()};
}

template <class Tag>
constexpr Address addressOf(Location<Tag> location) {
    return Address{location.offset()};
}

constexpr Reference objectAt(Address address) {
    return Reference{address.offset()};
}
constexpr Slot slotAt(Address address) {
    return Slot{address.offset()};
}

struct AddressRange {
    Address start;
    Bytes size;

    constexpr Address end() const { return start + size; }

    template <class Tag>
    constexpr bool contains(Location<Tag> location) const {
        return location.offset() - start.offset() < size.count();  // Wraps around below the start.
    }

    static constexpr AddressRange between(Address start, Address end) { return {start, end - start}; }
};

/// Contains every address, null too.
inline constexpr AddressRange everywhere{Address{}, Bytes{~std::uint64_t{}}};

}  // namespace gclab
