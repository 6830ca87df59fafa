#include "core/collectors/parts/page_pool.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gclab {

PagePool::PagePool(Heap& heap, AddressRange range, MemoryBudget& budget) : heap_{heap}, budget_{budget} {
    untouched_.add(range);
}

PagePool::Pages PagePool::take(Bytes size) {
    if (size > budget_.room)
        return {};
    Pages pages{.start = backed_.cutFirst(size)};
    if (!pages.start)
        pages = {.start = untouched_.cutFirst(size), .zeroed = true};
    if (!pages.start) {
        trim(0_B);  // Runs of the two kinds may be long enough once they are joined.
        pages.start = untouched_.cutFirst(size);
    }
    if (pages.start) {
        budget_.room -= size;
        taken_ += size;
    }
    return pages;
}

void PagePool::giveBack(AddressRange pages) {
    backed_.add(pages);
    budget_.room += pages.size;
    taken_ -= pages.size;
}

void PagePool::trim(Bytes spare) {
    spare = spare.roundedUpTo(Reservation::hugePageSize);
    while (backed_.total() > spare) {
        const AddressRange pages = backed_.cutLast(backed_.total() - spare);
        heap_.release(pages);
        untouched_.add(pages);
    }
}

void PagePool::FreeRuns::add(AddressRange run) {
    total_ += run.size;
    auto next = runs_.lower_bound(run.start);
    if (next != runs_.end() && next->first == run.end()) {
        run.size += next->second;
        next = runs_.erase(next);
    }
    if (next != runs_.begin()) {
        auto& [start, size] = *std::prev(next);
        if (start + size == run.start) {
            size += run.size;
            return;
        }
    }
    runs_.emplace_hint(next, run.start, run.size);
}

Address PagePool::FreeRuns::cutFirst(Bytes size) {
    const auto found = std::ranges::find_if(runs_, [size](const auto& run) { return run.second >= size; });
    if (found == runs_.end())
        return {};
    auto run = runs_.extract(found);
    const Address start = std::exchange(run.key(), run.key() + size);
    run.mapped() -= size;
    total_ -= size;
    if (run.mapped() > 0_B)
        runs_.insert(std::move(run));
    return start;
}

AddressRange PagePool::FreeRuns::cutLast(Bytes atMost) {
    const auto last = std::prev(runs_.end());
    const Bytes size = std::min(last->second, atMost);
    last->second -= size;
    total_ -= size;
    const AddressRange cut{last->first + last->second, size};
    if (last->second == 0_B)
        runs_.erase(last);
    return cut;
}

}  // namespace gclab
