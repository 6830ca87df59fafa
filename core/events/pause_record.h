#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "core/events/pause_tree.h"

namespace gclab {

/// Every pause of a run, in bounded memory. The latest `budget` or so are kept whole. Older ones fold into
/// buckets, which merge in pairs when there are too many, so counts, totals and maxima stay exact.
/// A copy shares the kept pauses, and so is quick to make.
class PauseRecord {
public:
    static constexpr std::size_t defaultBudget = 2'000'000;
    static constexpr std::size_t bucketBudget = 1024;
    /// Pauses are packed, summarised and folded this many at a time.
    static constexpr std::size_t blockSize = PauseTree::blockSize;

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
    /// Which of `CollectorTerms::phases` have taken any time.
    std::bitset<maxPhases> phasesUsed() const { return phasesUsed_; }

    /// Pauses from this index up to `count()` are kept whole.
    std::uint64_t firstKept() const { return firstKept_; }
    /// Counts from the run's first pause. Throws std::out_of_range unless the pause is kept.
    Pause at(std::uint64_t index) const;
    /// The first kept pause that starts at or after `time`, or `count()`.
    std::uint64_t firstFrom(ModelTime time) const;
    /// Of the kept pauses from `first` up to `last`.
    std::vector<PauseSpan> spans(std::uint64_t first, std::uint64_t last) const;
    DurationCounts durationCounts(std::uint64_t first, std::uint64_t last) const;
    /// The pauses before `firstKept()`.
    std::span<const PauseTotals> folded() const { return buckets_; }

    /// What a walk does after it has seen a group.
    enum class Step { Next, Divide, Stop };
    /// `divisible` is false for one pause and for a folded bucket, where Divide means Next.
    using Visitor = std::function<Step(const PauseTotals& group, bool divisible)>;

    /// Shows the pauses in order and in large groups, starting with the first group that ends at or after
    /// `from`. Dividing only where it matters, a query on millions of pauses reads few groups.
    void walk(ModelTime from, const Visitor& visit) const;

private:
    std::uint64_t firstRecent() const { return count() - recent_.size(); }
    const PackedPauses& blockOf(std::uint64_t index) const;
    void notePhases(const PhaseTimes& phases);
    void sealBlock();
    void foldOldestBlock();
    PauseTree::Shared takeOldestBlock();
    Step walkTree(const PauseTree& tree, ModelTime from, const Visitor& visit) const;
    Step walkSingly(std::uint64_t first, std::uint64_t last, ModelTime from, const Visitor& visit) const;

    std::size_t budget_ = defaultBudget;
    PauseTotals totals_;
    std::map<ModelTime, std::uint64_t> durationCounts_;
    std::bitset<maxPhases> phasesUsed_;
    std::vector<PauseTotals> buckets_;
    std::uint64_t pausesPerBucket_ = blockSize;
    std::uint64_t firstKept_ = 0;
    /// In order. There are only a few of each size, as there are in the digits of a number.
    std::vector<PauseTree::Shared> trees_;
    /// Too few yet for a block.
    std::vector<Pause> recent_;
    PauseTotals recentTotals_;
};

}  // namespace gclab
