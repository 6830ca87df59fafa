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
    for (const PauseTotals& bucket : folded)
        record.totals_.add(bucket);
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
    recentTotals_.add(one);
    recent_.push_back(pause);
    if (recent_.size() == blockSize)
        sealBlock();
    if (count() - firstKept_ >= budget_ + blockSize)
        foldOldestBlock();
}

void PauseRecord::sealBlock() {
    blocks_.push_back({std::exchange(recentTotals_, {}), PackedPauses{recent_}});
    recent_.clear();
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
    buckets_.back().add(blocks_.front().totals);
    blocks_.pop_front();
    firstKept_ += blockSize;
}

Pause PauseRecord::at(std::uint64_t index) const {
    if (index < firstKept_ || index >= count())
        throw std::out_of_range{"pause " + std::to_string(index) + " is not kept"};
    const std::size_t block = (index - firstKept_) / blockSize;
    return block < blocks_.size() ? blocks_[block].pauses[index % blockSize] : recent_[index % blockSize];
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

void PauseRecord::walk(ModelTime from, const Visitor& visit) const {
    for (const PauseTotals& bucket : buckets_) {
        if (bucket.end >= from && visit(bucket, false) == Step::Stop)
            return;
    }
    auto block =
        std::ranges::partition_point(blocks_, [from](const Block& b) { return b.totals.end < from; });
    std::uint64_t first = firstKept_ + static_cast<std::uint64_t>(block - blocks_.begin()) * blockSize;
    for (; block != blocks_.end(); ++block, first += blockSize) {
        Step step = visit(block->totals, true);
        if (step == Step::Divide)
            step = walkSingly(first, first + blockSize, from, visit);
        if (step == Step::Stop)
            return;
    }
    walkSingly(first, count(), from, visit);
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
