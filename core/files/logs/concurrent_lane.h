#pragma once

#include <cstddef>
#include <vector>

#include "core/events/events.h"

namespace gclab::logs {

/// Lays concurrent work in one lane, as a Timeline wants it. A log reports a task when it ends, and tasks
/// nest or run side by side, so each takes only the time that those reported before it have left free.
class ConcurrentLane {
public:
    void add(ConcurrentWorkDone work);
    /// Passes on all but the latest `kept` pieces, whose gaps a longer task may yet fill.
    void release(std::size_t kept, Listener& listener);
    std::size_t size() const { return held_.size(); }

private:
    /// In order.
    std::vector<ConcurrentWorkDone> held_;
    ModelTime releasedUntil_{};
};

}  // namespace gclab::logs
