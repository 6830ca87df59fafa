#pragma once

#include "core/heap/address.h"
#include "core/heap/layout.h"
#include "core/heap/reservation.h"

namespace gclab {

/// Room for the objects that have been reached but not yet scanned. No object is grey twice, so it cannot
/// overflow.
class GreyStack {
public:
    /// For a heap whose objects never add up to more than `heapSize`.
    explicit GreyStack(Bytes heapSize)
        : spare_{(Bytes{sizeof(Reference)} * (heapSize / smallestObjectSize)).roundedUpTo(kept)},
          entries_{kept + spare_} {}

    Reference* bottom() const { return reinterpret_cast<Reference*>(entries_.data()); }

    /// Between collections: gives the host back what an unusually deep trace took.
    void trim() {
        if (bottom()[kept.count() / sizeof(Reference)])
            entries_.release(kept, spare_);
    }

private:
    static constexpr Bytes kept = 8_MiB;

    Bytes spare_;
    Reservation entries_;
};

}  // namespace gclab
