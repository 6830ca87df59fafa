#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/settings/units.h"

namespace gclab {

/// How old objects have become, estimated from a sample of them. An object's age is the bytes that the
/// program has allocated since its birth, and it counts as alive until a collection finds it dead.
struct Lifetimes {
    /// Bin k holds the ages from 2^(k-1) bytes up to 2^k, and the last one all that are greater.
    static constexpr std::size_t binCount = 48;
    using ByAge = std::array<Bytes, binCount>;

    static constexpr std::size_t binOf(Bytes age) {
        const auto bin = static_cast<std::size_t>(std::bit_width(age.count()));
        return bin < binCount ? bin : binCount - 1;
    }

    /// How many objects have been picked. Each byte that is allocated has the same chance.
    std::uint64_t sampled = 0;
    /// The allocation that the sample stands for: by the age at which it was found dead,
    ByAge dead{};
    /// and by the age that the rest has reached.
    ByAge surviving{};

    bool operator==(const Lifetimes&) const = default;
};

}  // namespace gclab
