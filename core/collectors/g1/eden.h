#pragma once

#include "core/collectors/g1/regions.h"

namespace gclab::g1 {

/// Feeds the program's buffer from eden's regions. Two are open at a time, so that the room which a large
/// object could not use is left for small ones.
class Eden {
public:
    Eden(Regions& regions, AllocationBuffer& buffer) : regions_{regions}, buffer_{buffer} {}

    /// Keeps the program out of this much of the first region.
    void withhold(Bytes size) { withheld_ = size; }

    /// Null if the object fits neither open region.
    Reference allocate(Bytes size);
    /// Opens another region. False if none is free.
    bool grow();
    /// Brings the regions' tops up to date, and sends the next allocation to the collector.
    void emptyBuffer();
    /// Gives up its regions, the newest first.
    RegionList release();

    /// These count what the program has taken from its buffer, too.
    Bytes used() const;
    Address topOf(const Region& region) const { return &region == current_ ? buffer_.cursor : region.top; }
    bool isFilling(const Region& region) const { return &region == current_; }

private:
    Bytes roomIn(const Region* region) const;
    void open(Region* region);

    Regions& regions_;
    AllocationBuffer& buffer_;
    RegionList taken_;
    Region* current_ = nullptr;
    Region* spare_ = nullptr;
    Bytes withheld_;
};

}  // namespace gclab::g1
