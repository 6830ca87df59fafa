#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/collectors/parts/pins.h"

namespace gclab::serial {

/// Serial cannot collect around an object, so while anything is pinned it does not collect at all.
class GcLocker {
public:
    explicit GcLocker(const Heap& heap) : handles_{heap} {}

    void pin(Reference object) {
        handles_.add(object);
        ++holds_;
    }
    void unpin(Reference object) {
        handles_.remove(object);
        --holds_;
    }
    bool holds(Reference object) const { return handles_.holds(object); }
    std::vector<Reference> pinned() const { return handles_.objects(); }

    bool isLocked() const { return holds_ > 0; }
    /// Notes a collection that must wait. A full one stands for a young one too.
    void putOff(Reach reach) {
        putOff_ = std::max(putOff_.value_or(reach), reach);
        blockers_ = std::max(blockers_, holds_);
    }
    /// The collection that was put off, once it may run.
    std::optional<Reach> due() const { return isLocked() ? std::nullopt : putOff_; }
    void spill(Bytes size) { spilled_ += size; }
    /// What was born outside eden since the last collection.
    Bytes spilled() const { return spilled_; }
    /// The most pins that have stood in the way of the collection at once.
    std::uint64_t blockers() const { return blockers_; }

    /// A collection has ended the wait.
    void settle() {
        putOff_.reset();
        spilled_ = 0_B;
        blockers_ = 0;
    }

private:
    PinnedHandles handles_;
    std::uint64_t holds_ = 0;
    std::optional<Reach> putOff_;
    Bytes spilled_;
    std::uint64_t blockers_ = 0;
};

}  // namespace gclab::serial
