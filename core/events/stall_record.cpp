#include "core/events/stall_record.h"

#include <algorithm>

namespace gclab {

void StallSpan::add(const StallSpan& other) {
    start = count == 0 ? other.start : std::min(start, other.start);
    end = std::max(end, other.end);
    count += other.count;
    // Thousands of threads that wait together can add up to more than the clock holds.
    total += std::min(other.total, ModelTime::max() / 2 - total);
    if (other.longest > longest) {
        longest = other.longest;
        kind = other.kind;
    }
}

void StallRecord::add(const ThreadStalled& stall) {
    if (spans_.size() == budget)
        coarsen();
    spans_.push_back({.start = std::max(stall.end - stall.duration, ModelTime{}),
                      .end = stall.end,
                      .count = 1,
                      .total = stall.duration,
                      .longest = stall.duration,
                      .kind = stall.kind});
}

StallSpan StallRecord::totals() const {
    StallSpan all;
    for (const StallSpan& span : spans_)
        all.add(span);
    return all;
}

void StallRecord::coarsen() {
    const ModelTime grain = spans_.back().end / static_cast<std::int64_t>(budget / 2) + ModelTime{1};
    std::size_t last = 0;
    for (std::size_t next = 1; next < spans_.size(); ++next) {
        if (spans_[next].end / grain == spans_[last].end / grain)
            spans_[last].add(spans_[next]);
        else
            spans_[++last] = spans_[next];
    }
    spans_.resize(last + 1);
}

}  // namespace gclab
