#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "core/events/events.h"

namespace gclab {

/// When a pause took place.
struct PauseSpan {
    ModelTime start{};
    ModelTime duration{};

    ModelTime end() const { return start + duration; }
};

/// A few pauses, stored without loss in a column for each field. A column holds its least value, and for
/// each pause the excess over that, in as few bytes as the greatest needs. Neighbouring pauses are alike,
/// and a collector leaves most phases and spaces unused, so many columns take no bytes at all.
class PackedPauses {
public:
    explicit PackedPauses(std::span<const Pause> pauses);

    Pause operator[](std::size_t row) const;
    /// Of the rows from `first` on. It reads two columns only, and so is far quicker than unpacking them.
    void readSpans(std::size_t first, std::span<PauseSpan> spans) const;

private:
    struct Column {
        std::uint64_t least = 0;
        std::uint32_t offset = 0;
        std::uint8_t field = 0;
        std::uint8_t width = 0;
    };

    std::uint64_t valueAt(const Column& column, std::size_t row) const {
        std::uint64_t excess = 0;
        std::memcpy(&excess, &bytes_[column.offset + row * column.width], sizeof excess);
        if (column.width < sizeof excess)
            excess &= (std::uint64_t{1} << (8 * column.width)) - 1;
        return column.least + excess;
    }

    /// Only those that are not all zero.
    std::vector<Column> columns_;
    std::vector<std::byte> bytes_;
};

}  // namespace gclab
