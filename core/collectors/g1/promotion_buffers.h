#pragma once

#include <algorithm>
#include <cstdint>

#include "core/heap/layout.h"
#include "core/settings/units.h"

namespace gclab::g1 {

/// Each of HotSpot's workers promotes into a buffer of its own (a PLAB), so that it needs no lock. What is
/// left of the buffers when the pause ends is lost. They are sized to make that a tenth of what is promoted.
class PromotionBuffers {
public:
    explicit PromotionBuffers(std::uint32_t workers) : workers_{workers} {}

    /// A larger object gets room outside the buffers.
    Bytes largestObject() const { return std::max(together_ / workers_, leastSize) / 10; }
    /// On average they end half full.
    Bytes waste() const { return (together_ / 2).roundedUpTo(objectAlignment); }

    /// How much a pause has promoted through them. It counts for three quarters.
    void learn(Bytes used) { together_ = (together_ + used / 5 * 3) / 4; }

private:
    static constexpr Bytes leastSize = 2_KiB;

    std::uint32_t workers_;
    Bytes together_;
};

}  // namespace gclab::g1
