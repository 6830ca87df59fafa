#include "core/events/pause_tree.h"

#include <algorithm>
#include <utility>

namespace gclab {

PauseTree::PauseTree(std::uint64_t first, const PauseTotals& totals, std::span<const Pause> block)
    : first_{first}, block_{block}, totals_{totals} {}

PauseTree::PauseTree(Branches branches) : first_{branches.front()->first()}, branches_{std::move(branches)} {
    for (const Shared& branch : branches_)
        totals_.add(branch->totals());
    if (totals_.count >= leastToKeepCounts) {
        DurationTable table;
        countDurations(first(), last(), table);
        durations_ = table.rising();
    }
}

const PackedPauses& PauseTree::blockOf(std::uint64_t index) const {
    if (block_)
        return *block_;
    return branches_[(index - first_) * fanOut / totals_.count]->blockOf(index);
}

void PauseTree::countDurations(std::uint64_t first, std::uint64_t last, DurationTable& table) const {
    first = std::max(first, first_);
    last = std::min(last, this->last());
    if (first >= last)
        return;
    if (block_) {
        std::array<PauseSpan, blockSize> room;
        const auto spans = std::span{room}.first(last - first);
        block_->readSpans(first - first_, spans);
        for (const PauseSpan& span : spans)
            table.add(span.duration);
    } else if (last - first == totals_.count && !durations_.empty()) {
        for (const auto& [duration, count] : durations_)
            table.add(duration, count);
    } else {
        for (const Shared& branch : branches_)
            branch->countDurations(first, last, table);
    }
}

}  // namespace gclab
