#include "core/files/logs/concurrent_lane.h"

#include <algorithm>
#include <chrono>

namespace gclab::logs {

void ConcurrentLane::add(ConcurrentWorkDone work) {
    // A gap of this length between other tasks may be no more than the rounding of their times.
    constexpr std::chrono::milliseconds grain{1};
    work.start = std::max(work.start, releasedUntil_);
    for (std::size_t place = held_.size(); work.start < work.end; --place) {
        const bool last = place == held_.size();
        const ModelTime from = place == 0 ? work.start : std::max(work.start, held_[place - 1].end);
        if (work.end - from > (last ? ModelTime{} : grain))
            held_.insert(held_.begin() + static_cast<std::ptrdiff_t>(place),
                         {from, work.end, work.task, last});
        if (place == 0)
            return;
        work.end = std::min(work.end, held_[place - 1].start);
    }
}

void ConcurrentLane::release(std::size_t kept, Listener& listener) {
    const auto end = held_.end() - static_cast<std::ptrdiff_t>(std::min(kept, held_.size()));
    for (auto piece = held_.begin(); piece != end; ++piece) {
        listener.on(*piece);
        releasedUntil_ = piece->end;
    }
    held_.erase(held_.begin(), end);
}

}  // namespace gclab::logs
