#pragma once

#include <map>

#include "core/heap/heap.h"

namespace gclab {

/// A limit that several spaces share.
struct MemoryBudget {
    Bytes room;
};

/// Hands out runs of pages from one range of addresses, lowest first, and charges them to a budget. Pages
/// that come back stay with the host's memory behind them until they are trimmed.
class PagePool {
public:
    struct Pages {
        /// Null if the budget or the range has no room.
        Address start;
        bool zeroed = false;
    };

    PagePool(Heap& heap, AddressRange range, MemoryBudget& budget);

    Pages take(Bytes size);
    void giveBack(AddressRange pages);
    /// Returns free pages to the host, highest first, until at most `spare` is left.
    void trim(Bytes spare);

    Bytes taken() const { return taken_; }

private:
    /// Free runs by their start. Neighbours are always joined.
    class FreeRuns {
    public:
        void add(AddressRange run);
        /// Null if no run is long enough.
        Address cutFirst(Bytes size);
        /// The end of the last run, or all of it.
        AddressRange cutLast(Bytes atMost);
        Bytes total() const { return total_; }

    private:
        std::map<Address, Bytes> runs_;
        Bytes total_;
    };

    Heap& heap_;
    MemoryBudget& budget_;
    FreeRuns backed_;
    FreeRuns untouched_;
    Bytes taken_;
};

}  // namespace gclab
