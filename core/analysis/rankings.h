#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/events/timeline.h"

namespace gclab {

/// An entry of one of a RunDescription's lists. Rankings put the greatest first, and leave out zeros.
struct Ranked {
    std::size_t index = 0;
    std::uint64_t amount = 0;
    bool operator==(const Ranked&) const = default;
};

std::vector<Ranked> typesByBytes(std::span<const Allocated> byType);
/// Of the whole run so far.
std::vector<Ranked> typesByBytes(const Timeline& timeline);
/// The mean picoseconds of one access, for each of the `cases` that had any.
/// These go by element size, type and length, so that a row keeps its place.
std::vector<Ranked> nativeAccessCosts(const RunDescription& run, std::span<const NativeAccesses> cases);
/// `counts` are indexed like the run's nodes.
std::vector<Ranked> nodeKindsByCount(const RunDescription& run, std::span<const std::uint64_t> counts);
/// Of the whole run so far.
std::vector<Ranked> nodeKindsByCount(const Timeline& timeline);
/// One node for each line of source, or the parts of one hot expression would fill the list: the line's
/// most entered node, and of those the longest.
std::vector<Ranked> hottestNodes(const RunDescription& run, std::span<const std::uint64_t> counts);

std::uint64_t totalOf(const std::vector<Ranked>& ranking);

/// The first line of a node's source.
std::string_view sourceOf(const RunDescription& run, const NodeDescription& node);

}  // namespace gclab
