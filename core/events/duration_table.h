#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/settings/units.h"

namespace gclab {

/// How many pauses had each duration, to three significant digits, by rising duration.
using DurationCounts = std::vector<std::pair<ModelTime, std::uint64_t>>;

/// Gathers DurationCounts in a flat table, which is many times quicker than a map.
class DurationTable {
public:
    void add(ModelTime duration, std::uint64_t count = 1);
    DurationCounts rising() const;

private:
    std::vector<std::array<std::uint64_t, 1001>> counts_{17};
    std::size_t decade_ = 0;
    std::int64_t unit_ = 1;
};

}  // namespace gclab
