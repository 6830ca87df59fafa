#pragma once

#include <cstdint>
#include <vector>

#include "core/heap/address.h"

namespace gclab {

/// A first-in, first-out queue of slots outside the collected heap. Whatever waits in it is a root.
class RootQueue {
public:
    static constexpr Bytes entrySize = 8_B;

    explicit RootQueue(AddressRange room) : room_{room} {}

    bool empty() const { return front_ == back_; }
    std::uint64_t size() const { return back_ - front_; }
    /// The slot for a new last entry, which the caller fills.
    Slot push() { return at(back_++); }

    /// The slot of the first entry. It may be read until the next push.
    Slot pop() {
        const Slot first = at(front_++);
        if (empty())
            front_ = back_ = 0;
        return first;
    }

    void appendTo(std::vector<Slot>& roots) const {
        for (std::uint64_t entry = front_; entry < back_; ++entry)
            roots.push_back(at(entry));
    }

private:
    Slot at(std::uint64_t entry) const {
        return slotAt(room_.start + entrySize * (entry % (room_.size / entrySize)));
    }

    AddressRange room_;
    std::uint64_t front_ = 0;
    std::uint64_t back_ = 0;
};

}  // namespace gclab
