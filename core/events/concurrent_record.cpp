#include "core/events/concurrent_record.h"

namespace gclab {
namespace {

void absorb(ConcurrentSpan& span, const ConcurrentSpan& later) {
    if (later.busy > span.busy)
        span.task = later.task;
    span.end = later.end;
    span.busy += later.busy;
}

}  // namespace

void ConcurrentRecord::add(const ConcurrentWorkDone& piece) {
    const ConcurrentSpan span{piece.start, piece.end, piece.end - piece.start, piece.task};
    if (!spans_.empty() && spans_.back().task == span.task && spans_.back().end == span.start) {
        absorb(spans_.back(), span);
        return;
    }
    if (spans_.size() == budget)
        coarsen();
    spans_.push_back(span);
}

void ConcurrentRecord::coarsen() {
    // Any two neighbours that remain cover more than the grain, so about half the budget is left at most.
    const ModelTime grain = spans_.back().end / static_cast<std::int64_t>(budget / 4) + ModelTime{1};
    std::size_t last = 0;
    for (std::size_t next = 1; next < spans_.size(); ++next) {
        if (spans_[next].end - spans_[last].start <= grain)
            absorb(spans_[last], spans_[next]);
        else
            spans_[++last] = spans_[next];
    }
    spans_.resize(last + 1);
}

}  // namespace gclab
