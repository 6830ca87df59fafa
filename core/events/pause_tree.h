#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "core/events/duration_table.h"
#include "core/events/packed_pauses.h"
#include "core/events/pause_totals.h"

namespace gclab {

/// Consecutive pauses, with their totals: one packed block, or a few smaller trees of equal size. A query
/// reads the totals of the largest trees that suit it. A tree never changes, so records and threads share it.
class PauseTree {
public:
    static constexpr std::size_t blockSize = 64;
    static constexpr std::size_t fanOut = 4;
    using Shared = std::shared_ptr<const PauseTree>;
    using Branches = std::array<Shared, fanOut>;

    /// `first` is the index in its run of the block's first pause.
    PauseTree(std::uint64_t first, const PauseTotals& totals, std::span<const Pause> block);
    explicit PauseTree(Branches branches);

    const PauseTotals& totals() const { return totals_; }
    /// It holds the pauses of its run from `first()` up to `last()`.
    std::uint64_t first() const { return first_; }
    std::uint64_t last() const { return first_ + totals_.count; }
    /// A block has none.
    std::span<const Shared> branches() const { return std::span{branches_}.first(block_ ? 0 : fanOut); }

    /// That which holds the pause, in the row `index % blockSize`.
    const PackedPauses& blockOf(std::uint64_t index) const;
    /// Adds those of its pauses that are from `first` up to `last`.
    void countDurations(std::uint64_t first, std::uint64_t last, DurationTable& table) const;

private:
    /// A smaller tree is counted quickly enough, and its counts could take as much room as its pauses.
    static constexpr std::uint64_t leastToKeepCounts = 16'384;

    std::uint64_t first_;
    Branches branches_;
    std::optional<PackedPauses> block_;
    DurationCounts durations_;
    PauseTotals totals_;
};

}  // namespace gclab
