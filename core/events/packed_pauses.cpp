#include "core/events/packed_pauses.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

namespace gclab {
namespace {

static_assert(std::endian::native == std::endian::little, "a column keeps the low bytes of each value");

/// A pause is whole words, apart from the padding after `reach`, `kind` and `cause`, which share one.
using PauseWords = std::array<std::uint64_t, sizeof(Pause) / sizeof(std::uint64_t)>;

PauseWords wordsOf(const Pause& pause) {
    constexpr std::size_t paddingStart = offsetof(Pause, cause) + sizeof(Pause::cause);
    PauseWords words;
    std::memcpy(words.data(), &pause, sizeof pause);
    std::ranges::fill(
        std::as_writable_bytes(std::span{words}).first(offsetof(Pause, phases)).subspan(paddingStart),
        std::byte{});
    return words;
}

}  // namespace

PackedPauses::PackedPauses(std::span<const Pause> pauses) {
    std::vector<PauseWords> rows(pauses.size());
    std::ranges::transform(pauses, rows.begin(), wordsOf);

    std::size_t size = 0;
    for (std::size_t field = 0; field < std::tuple_size_v<PauseWords>; ++field) {
        const auto [least, greatest] =
            std::ranges::minmax_element(rows, {}, [field](const PauseWords& row) { return row[field]; });
        if ((*greatest)[field] == 0)
            continue;
        const auto width = (std::bit_width((*greatest)[field] - (*least)[field]) + 7) / 8;
        columns_.push_back({.least = (*least)[field],
                            .offset = static_cast<std::uint32_t>(size),
                            .field = static_cast<std::uint8_t>(field),
                            .width = static_cast<std::uint8_t>(width)});
        size += width * rows.size();
    }
    columns_.shrink_to_fit();

    // Values move as whole words. Each overwrites the spill of the one before, and the last needs room for
    // its own.
    bytes_.resize(size + sizeof(std::uint64_t));
    for (const Column& column : columns_) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::uint64_t excess = rows[row][column.field] - column.least;
            std::memcpy(&bytes_[column.offset + row * column.width], &excess, sizeof excess);
        }
    }
}

Pause PackedPauses::operator[](std::size_t row) const {
    PauseWords words{};
    for (const Column& column : columns_)
        words[column.field] = valueAt(column, row);
    return std::bit_cast<Pause>(words);
}

void PackedPauses::readSpans(std::size_t first, std::span<PauseSpan> spans) const {
    static_assert(offsetof(Pause, start) == 0 && offsetof(Pause, duration) == sizeof(std::uint64_t));
    std::ranges::fill(spans, PauseSpan{});
    for (const Column& column : columns_) {
        if (column.field > 1)
            break;
        ModelTime PauseSpan::*const member = column.field == 0 ? &PauseSpan::start : &PauseSpan::duration;
        for (std::size_t row = 0; row < spans.size(); ++row)
            spans[row].*member = ModelTime{static_cast<std::int64_t>(valueAt(column, first + row))};
    }
}

}  // namespace gclab
