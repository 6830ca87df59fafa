#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "core/events/packed_pauses.h"
#include "core/events/pause_totals.h"

namespace gclab {

/// Every pause of a run, in bounded memory. The latest `budget` or so are kept whole. Older ones fold into
/// buckets, which merge in pairs when there are too many, so counts, totals and maxima stay exact.
class PauseRecord {
public:
    static constexpr std::size_t defaultBudget = 2'000'000;
    static constexpr std::size_t bucketBudget = 1024;
    /// Pauses are packed, summarised and folded this many at a time.
    static constexpr std::size_t blockSize = 64;

    PauseRecord() = default;
    explicit PauseRecord(std::size_t budget) : budget_{budget} {}

    /// Makes a record again: start after its `folded` buckets, add the pauses that it kept, and then restore
    /// its `durationCounts`, which the buckets cannot tell.
    static PauseRecord after(std::vector<PauseTotals> folded);
    void restoreDurationCounts(std::map<ModelTime, std::uint64_t> counts);

    /// Pauses arrive in the order of time.
    void add(const Pause& pause);

    const PauseTotals& totals() const { return totals_; }
    std::uint64_t count() const { return totals_.count; }
    /// How many pauses had each duration, rounded to three significant digits. Folded ones count too.
    const std::map<ModelTime, std::uint64_t>& durationCounts() const { return durationCounts_; }

    /// Pauses from this index up to `count()` are kept whole.
    std::uint64_t firstKept() const { return firstKept_; }
    /// Counts from the run's first pause. Throws std::out_of_range unless the pause is kept.
    Pause at(std::uint64_t index) const;
    /// The first kept pause that starts at or after `time`, or `count()`.
    std::uint64_t firstFrom(ModelTime time) const;
    /// Of the kept pauses from `first` up to `last`.
    std::vector<PauseSpan> spans(std::uint64_t first, std::uint64_t last) const;
    /// The pauses before `firstKept()`.
    std::span<const PauseTotals> folded() const { return buckets_; }

    /// What a walk does after it has seen a group.
    enum class Step { Next, Divide, Stop };
    /// `divisible` is false for one pause and for a folded bucket, where Divide means Next.
    using Visitor = std::function<Step(const PauseTotals& group, bool divisible)>;

    /// Shows the pauses in order and in large groups, starting with the first group that ends at or after
    /// `from`. Dividing only where it matters, a query on millions of pauses reads some thousands of groups.
    void walk(ModelTime from, const Visitor& visit) const;

private:
    struct Block {
        PauseTotals totals;
        PackedPauses pauses;
    };

    void sealBlock();
    void foldOldestBlock();
    Step walkSingly(std::uint64_t first, std::uint64_t last, ModelTime from, const Visitor& visit) const;

    std::size_t budget_ = defaultBudget;
    PauseTotals totals_;
    std::map<ModelTime, std::uint64_t> durationCounts_;
    std::vector<PauseTotals> buckets_;
    std::uint64_t pausesPerBucket_ = blockSize;
    std::uint64_t firstKept_ = 0;
    std::deque<Block> blocks_;
    /// Too few yet for a block.
    std::vector<Pause> recent_;
    PauseTotals recentTotals_;
};

}  // namespace gclab
