#include "core/collectors/parts/discovered_lists.h"

#include <algorithm>

namespace gclab {

std::uint64_t DiscoveredLists::total() const {
    std::uint64_t total = 0;
    for (const List& list : lists_)
        total += list.size();
    return total;
}

std::uint64_t DiscoveredLists::balance(std::size_t workers) {
    const std::size_t limit = total() / workers + 1;
    std::uint64_t moved = 0;
    auto taker = lists_.begin();
    for (std::size_t giver = 0; giver < lists_.size(); ++giver) {
        List& from = lists_[giver];
        const std::size_t kept = giver < workers ? limit : 0;
        while (from.size() > kept) {
            while (taker->size() >= limit)
                ++taker;
            const std::size_t count = std::min(from.size() - kept, limit - taker->size());
            taker->insert(taker->end(), from.end() - static_cast<std::ptrdiff_t>(count), from.end());
            from.resize(from.size() - count);
            moved += count;
        }
    }
    return moved;
}

void DiscoveredLists::clear() {
    for (List& list : lists_)
        list.clear();
}

}  // namespace gclab
