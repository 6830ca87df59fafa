#pragma once

#include <chrono>

#include "core/heap/root_queue.h"

namespace gclab {

/// What reference processing shares with the program, and keeps from one pause to the next.
struct ReferenceState {
    /// Cleared references that the program wants to hear of: the final ones, and those with a queue.
    RootQueue cleared;
    /// Objects that live on only to have their finalizers run.
    RootQueue finalizable;
    /// When references were last processed. A soft reference is stamped with this whenever it is used.
    std::chrono::milliseconds softClock{};
    Bytes usedAfterLastPause;

    bool hasPending() const { return !cleared.empty() || !finalizable.empty(); }
};

}  // namespace gclab
