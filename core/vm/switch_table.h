#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/vm/instruction.h"

namespace gclab::vm {

struct SwitchTable {
    struct Case {
        std::int64_t value = 0;
        CodeIndex target = 0;
    };

    /// Fills the gaps between cases that lie close together, so that most are found without a search.
    SwitchTable(std::vector<Case> written, CodeIndex otherwiseTarget);

    CodeIndex targetFor(std::int64_t value) const {
        if (const std::uint64_t index = distanceTo(value); index < consecutive_)
            return cases[index].target;
        const auto found = std::ranges::lower_bound(cases, value, {}, &Case::value);
        return found != cases.end() && found->value == value ? found->target : otherwise;
    }

    /// Ascending.
    std::vector<Case> cases;
    CodeIndex otherwise;

private:
    std::uint64_t distanceTo(std::int64_t value) const {
        return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(least_);
    }

    std::int64_t least_ = 0;
    /// How many cases there are from that one on, up to the first gap.
    std::size_t consecutive_ = 0;
};

}  // namespace gclab::vm
