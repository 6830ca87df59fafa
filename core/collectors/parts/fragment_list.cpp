#include "core/collectors/parts/fragment_list.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gclab {

void FragmentList::reset(std::span<const AddressRange> gaps) {
    fragments_.clear();
    for (const AddressRange gap : gaps)
        if (gap.size >= smallest_)
            fragments_.push_back({gap.start, gap.start, gap.end()});

    const std::size_t leaves = std::bit_ceil(fragments_.size());
    largest_.assign(2 * leaves, 0_B);
    for (std::size_t index = 0; index < fragments_.size(); ++index)
        largest_[leaves + index] = usable(fragments_[index]);
    for (std::size_t node = leaves - 1; node > 0; --node)
        largest_[node] = std::max(largest_[2 * node], largest_[2 * node + 1]);
}

Address FragmentList::cut(Bytes size) {
    const std::size_t leaves = largest_.size() / 2;
    std::size_t node = 1;
    while (node < leaves)
        node = largest_[2 * node] >= size ? 2 * node : 2 * node + 1;

    Fragment& fragment = fragments_[node - leaves];
    const Address start = std::exchange(fragment.next, fragment.next + size);
    largest_[node] = usable(fragment);
    for (node /= 2; node > 0; node /= 2)
        largest_[node] = std::max(largest_[2 * node], largest_[2 * node + 1]);
    return start;
}

Bytes FragmentList::usable(const Fragment& fragment) const {
    const Bytes left = fragment.end - fragment.next;
    return left >= smallest_ ? left : 0_B;
}

}  // namespace gclab
