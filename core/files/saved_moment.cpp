#include "core/files/saved_moment.h"

#include <algorithm>
#include <ranges>

namespace gclab {
namespace {

/// How many positions come before the first whose statement fails the test.
Lockstep::Position positionsWhile(const Lockstep& run, const auto& test) {
    const auto positions = std::views::iota(Lockstep::Position{0}, run.size());
    return *std::ranges::partition_point(
        positions, [&](Lockstep::Position position) { return test(statementAt(run, position)); });
}

}  // namespace

std::uint64_t statementAt(const Lockstep& run, Lockstep::Position position) {
    std::uint64_t latest = 0;
    for (std::size_t side = 0; side < run.sideCount(); ++side)
        latest = std::max(latest, run.side(side)->steps()[run.stepAt(position, side)].statement);
    return latest;
}

Bookmark bookmarkAt(const Lockstep& run, Lockstep::Position position) {
    const std::uint64_t statement = statementAt(run, position);
    return {statement, position - positionAt(run, {statement})};
}

Lockstep::Position positionAt(const Lockstep& run, Bookmark bookmark) {
    const auto first = positionsWhile(run, [&](std::uint64_t other) { return other < bookmark.statement; });
    const auto end = positionsWhile(run, [&](std::uint64_t other) { return other <= bookmark.statement; });
    if (first == end)
        return std::min(first, run.size() - 1);
    return first + std::min<std::uint64_t>(bookmark.stepsAfter, end - first - 1);
}

}  // namespace gclab
