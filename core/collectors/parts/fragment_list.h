#pragma once

#include <span>
#include <vector>

#include "core/heap/address.h"

namespace gclab {

/// Free gaps in address order, each used up from its start. First fit takes logarithmic time.
class FragmentList {
public:
    struct Fragment {
        Address start;
        /// What lies before this has been handed out.
        Address next;
        Address end;
    };

    /// Gaps and remainders that are smaller than `smallest` are never used.
    explicit FragmentList(Bytes smallest) : smallest_{smallest} {}

    /// The gaps come in address order.
    void reset(std::span<const AddressRange> gaps);

    /// The most that one `cut` can give.
    Bytes largest() const { return largest_[1]; }
    /// Takes `size`, which is at most `largest()`, from the first fragment that has it.
    Address cut(Bytes size);

    std::span<const Fragment> fragments() const { return fragments_; }

private:
    Bytes usable(const Fragment& fragment) const;

    Bytes smallest_;
    std::vector<Fragment> fragments_;
    /// A binary tree with its root at 1 and a leaf for each fragment. A node holds the larger of its
    /// children.
    std::vector<Bytes> largest_{0_B, 0_B};
};

}  // namespace gclab
