#include "core/events/pause_record.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace gclab {
namespace {

ModelTime toThreeDigits(ModelTime time) {
    std::int64_t unit = 1;
    while (time.count() / 1000 >= unit)
        unit *= 10;
    return ModelTime{(time.count() + unit / 2) / unit * unit};
}

}  // namespace

PauseRecord PauseRecord::after(std::vector<PauseTotals> folded) {
    PauseRecord record;
    for (const PauseTotals& bucket : folded) {
        record.totals_.add(bucket);
        record.notePhases(bucket.longestPhases);
    }
    record.firstKept_ = record.count();
    if (!folded.empty())
        record.pausesPerBucket_ = folded.front().count;
    record.buckets_ = std::move(folded);
    return record;
}

void PauseRecord::restoreDurationCounts(std::map<ModelTime, std::uint64_t> counts) {
    durationCounts_ = std::move(counts);
}

void PauseRecord::add(const Pause& pause) {
    const PauseTotals one = PauseTotals::of(pause, count());
    totals_.add(one);
    ++durationCounts_[toThreeDigits(pause.duration)];
    notePhases(pause.phases);
    recentTotals_.add(one);
    recent_.push_back(pause);
    if (recent_.size() == blockSize)
        sealBlock();
    if (count() - firstKept_ >= budget_ + blockSize)
        foldOldestBlock();
}

void PauseRecord::notePhases(const PhaseTimes& phases) {
    for (std::size_t phase = 0; phase < maxPhases; ++phase) {
        if (phases[phase] > ModelTime{})
            phasesUsed_.set(phase);
    }
}

void PauseRecord::sealBlock() {
    constexpr auto fanOut = static_cast<std::ptrdiff_t>(PauseTree::fanOut);
    trees_.push_back(std::make_shared<PauseTree>(firstRecent(), std::exchange(recentTotals_, {}), recent_));
    recent_.clear();
    const auto isLikeTheLast = [this](const PauseTree::Shared& tree) {
        return tree->totals().count == trees_.back()->totals().count;
    };
    while (std::ssize(trees_) >= fanOut && std::all_of(trees_.end() - fanOut, trees_.end(), isLikeTheLast)) {
        PauseTree::Branches branches;
        std::move(trees_.end() - fanOut, trees_.end(), branches.begin());
        trees_.erase(trees_.end() - fanOut, trees_.end());
        trees_.push_back(std::make_shared<PauseTree>(std::move(branches)));
    }
}

void PauseRecord::foldOldestBlock() {
    if (buckets_.size() == bucketBudget && buckets_.back().count == pausesPerBucket_) {
        for (std::size_t pair = 0; pair < bucketBudget / 2; ++pair) {
            buckets_[pair] = buckets_[2 * pair];
            buckets_[pair].add(buckets_[2 * pair + 1]);
        }
        buckets_.resize(bucketBudget / 2);
        pausesPerBucket_ *= 2;
    }
    if (buckets_.empty() || buckets_.back().count == pausesPerBucket_)
        buckets_.emplace_back();
    buckets_.back().add(takeOldestBlock()->totals());
    firstKept_ += blockSize;
}

PauseTree::Shared PauseRecord::takeOldestBlock() {
    for (;;) {
        PauseTree::Shared oldest = std::move(trees_.front());
        trees_.erase(trees_.begin());
        if (oldest->branches().empty())
            return oldest;
        trees_.insert(trees_.begin(), oldest->branches().begin(), oldest->branches().end());
    }
}

const PackedPauses& PauseRecord::blockOf(std::uint64_t index) const {
    return (*std::ranges::upper_bound(trees_, index, {}, &PauseTree::last))->blockOf(index);
}

Pause PauseRecord::at(std::uint64_t index) const {
    if (index < firstKept_ || index >= count())
        throw std::out_of_range{"pause " + std::to_string(index) + " is not kept"};
    return index < firstRecent() ? blockOf(index)[index % blockSize] : recent_[index % blockSize];
}

std::uint64_t PauseRecord::firstFrom(ModelTime time) const {
    std::uint64_t low = firstKept_;
    for (std::uint64_t high = count(); low < high;) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (at(middle).start < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

std::vector<PauseSpan> PauseRecord::spans(std::uint64_t first, std::uint64_t last) const {
    std::vector<PauseSpan> result(last - first);
    for (std::uint64_t index = first; index < last;) {
        const std::size_t row = index % blockSize;
        const auto part = std::span{result}.subspan(index - first, std::min(blockSize - row, last - index));
        if (index < firstRecent())
            blockOf(index).readSpans(row, part);
        else
            std::ranges::transform(std::span{recent_}.subspan(row, part.size()), part.begin(),
                                   [](const Pause& pause) {
                                       return PauseSpan{pause.start, pause.duration};
                                   });
        index += part.size();
    }
    return result;
}

DurationCounts PauseRecord::durationCounts(std::uint64_t first, std::uint64_t last) const {
    DurationTable table;
    for (const PauseTree::Shared& tree : trees_)
        tree->countDurations(first, last, table);
    for (std::uint64_t index = std::max(first, firstRecent()); index < last; ++index)
        table.add(recent_[index % blockSize].duration);
    return table.rising();
}

void PauseRecord::walk(ModelTime from, const Visitor& visit) const {
    for (const PauseTotals& bucket : buckets_) {
        if (bucket.end >= from && visit(bucket, false) == Step::Stop)
            return;
    }
    for (const PauseTree::Shared& tree : trees_) {
        if (walkTree(*tree, from, visit) == Step::Stop)
            return;
    }
    walkSingly(firstRecent(), count(), from, visit);
}

PauseRecord::Step PauseRecord::walkTree(const PauseTree& tree, ModelTime from, const Visitor& visit) const {
    if (tree.totals().end < from)
        return Step::Next;
    if (const Step step = visit(tree.totals(), true); step != Step::Divide)
        return step;
    if (tree.branches().empty())
        return walkSingly(tree.first(), tree.last(), from, visit);
    for (const PauseTree::Shared& branch : tree.branches()) {
        if (walkTree(*branch, from, visit) == Step::Stop)
            return Step::Stop;
    }
    return Step::Next;
}

PauseRecord::Step PauseRecord::walkSingly(std::uint64_t first, std::uint64_t last, ModelTime from,
                                          const Visitor& visit) const {
    for (std::uint64_t index = first; index < last; ++index) {
        const Pause pause = at(index);
        if (pause.end() >= from && visit(PauseTotals::of(pause, index), false) == Step::Stop)
            return Step::Stop;
    }
    return Step::Next;
}

}  // namespace gclab
