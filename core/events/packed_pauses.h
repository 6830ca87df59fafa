#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/events/events.h"

namespace gclab {

/// A few pauses, stored without loss in a column for each field. A column holds its least value, and for
/// each pause the excess over that, in as few bytes as the greatest needs. Neighbouring pauses are alike,
/// and a collector leaves most phases and spaces unused, so many columns take no bytes at all.
class PackedPauses {
public:
    explicit PackedPauses(std::span<const Pause> pauses);

    Pause operator[](std::size_t row) const;

private:
    struct Column {
        std::uint64_t least = 0;
        std::uint32_t offset = 0;
        std::uint8_t field = 0;
        std::uint8_t width = 0;
    };

    /// Only those that are not all zero.
    std::vector<Column> columns_;
    std::vector<std::byte> bytes_;
};

}  // namespace gclab
