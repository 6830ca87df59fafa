#include "core/files/saved/table.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/core.h>

#include "core/files/saved/damage.h"

namespace gclab::saved {
namespace {

static_assert(std::endian::native == std::endian::little, "a narrow field is the low bytes of its number");

constexpr std::size_t longestDifference = 10;
constexpr unsigned moreFollows = 0x80;

std::size_t maskSizeFor(std::size_t columns) {
    return (columns + 7) / 8;
}

// Nearly every field is a word, and a copy of a known size is one instruction.
void copyField(void* to, const void* from, std::size_t size) {
    if (size == sizeof(std::uint64_t))
        std::memcpy(to, from, sizeof(std::uint64_t));
    else
        std::memcpy(to, from, size);
}

/// The sign goes to the lowest bit, and then seven bits go in each byte, the lowest first.
char* putDifference(std::uint64_t difference, char* to) {
    std::uint64_t rest = (difference << 1) ^ (0 - (difference >> 63));
    for (; rest >= moreFollows; rest >>= 7)
        *to++ = static_cast<char>(rest | moreFollows);
    *to++ = static_cast<char>(rest);
    return to;
}

/// What this release's enum has for the name that a file gives to `value`. Too great if it has nothing.
std::uint64_t translated(std::uint64_t value, const Heading& heading, const Column& column) {
    const std::vector<std::string>& known = column.valueNames;
    if (value >= heading.valueNames.size())
        return known.size();
    return static_cast<std::uint64_t>(std::ranges::find(known, heading.valueNames[value]) - known.begin());
}

}  // namespace

TableWriter::TableWriter(std::span<const Column> columns, std::string& bytes)
    : columns_{columns},
      bytes_{bytes},
      previous_(columns.size()),
      encoded_(maskSizeFor(columns.size()) + longestDifference * columns.size()) {}

void TableWriter::write(std::span<const std::byte> row) {
    char* mask = encoded_.data();
    char* end = mask + maskSizeFor(columns_.size());
    std::uint64_t* previous = previous_.data();
    for (std::span rest = columns_; !rest.empty();) {
        const std::span eight = rest.first(std::min<std::size_t>(8, rest.size()));
        unsigned changed = 0;
        unsigned bit = 1;
        for (const Column& column : eight) {
            std::uint64_t value = 0;
            copyField(&value, &row[column.offset], column.size);
            if (value != *previous) {
                changed |= bit;
                end = putDifference(value - *previous, end);
                *previous = value;
            }
            ++previous;
            bit <<= 1;
        }
        *mask++ = static_cast<char>(changed);
        rest = rest.subspan(eight.size());
    }
    bytes_.append(encoded_.data(), static_cast<std::size_t>(end - encoded_.data()));
}

TableReader::TableReader(std::span<const Column> columns, std::span<const Heading> headings,
                         std::string_view bytes)
    : rest_{bytes} {
    require(!headings.empty() || bytes.empty(), "a table has no columns");
    for (const Heading& heading : headings) {
        const auto column = std::ranges::find(columns, heading.name, &Column::name);
        sources_.push_back({&heading, column == columns.end() ? nullptr : &*column});
    }
}

void TableReader::advance(std::span<std::byte> row) {
    const std::string_view mask = rest_.substr(0, maskSizeFor(sources_.size()));
    require(mask.size() == maskSizeFor(sources_.size()), "a table ends within a row");
    rest_.remove_prefix(mask.size());
    for (std::size_t byte = 0; byte < mask.size(); ++byte) {
        for (unsigned changed = static_cast<unsigned char>(mask[byte]); changed != 0;
             changed &= changed - 1) {
            const std::size_t index = 8 * byte + static_cast<std::size_t>(std::countr_zero(changed));
            require(index < sources_.size(), "a row has more columns than its table");
            sources_[index].value += takeDifference();
            if (started_)
                store(sources_[index], row);
        }
    }
    if (!started_) {
        for (const Source& source : sources_)
            store(source, row);
        started_ = true;
    }
}

std::uint64_t TableReader::takeDifference() {
    std::uint64_t bits = 0;
    for (std::size_t index = 0; index < std::min(longestDifference, rest_.size()); ++index) {
        const auto byte = static_cast<unsigned char>(rest_[index]);
        bits |= std::uint64_t{byte & ~moreFollows} << (7 * index);
        if (byte < moreFollows) {
            rest_.remove_prefix(index + 1);
            return (bits >> 1) ^ (0 - (bits & 1));
        }
    }
    throw Damage{"a number in a table has no end"};
}

void TableReader::store(const Source& source, std::span<std::byte> row) {
    if (!source.column)
        return;
    const Column& column = *source.column;
    const std::uint64_t value =
        column.valueNames.empty() ? source.value : translated(source.value, *source.heading, column);
    if (value > column.greatest)
        throw Damage{fmt::format("a value of '{}' is impossible", column.name)};
    copyField(&row[column.offset], &value, column.size);
}

}  // namespace gclab::saved
