#pragma once

#include <utility>

#include "core/heap/address.h"

namespace gclab {

/// A range of addresses that is filled from its start, with no gaps.
struct BumpSpace {
    AddressRange range;
    Address top = range.start;

    AddressRange used() const { return AddressRange::between(range.start, top); }
    Bytes room() const { return range.end() - top; }
    bool isEmpty() const { return top == range.start; }

    /// Null if there is no room. The memory is not zeroed.
    Reference allocate(Bytes size) {
        return size <= room() ? objectAt(std::exchange(top, top + size)) : Reference{};
    }
};

}  // namespace gclab
