#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/settings/units.h"

namespace gclab {

/// One end of the range of each figure of a predicted run.
struct Outlook {
    std::uint64_t pauses = 0;
    std::uint64_t fullCollections = 0;
    ModelTime pauseTotal{};
    ModelTime p99{};
    ModelTime longest{};
    ModelTime elapsed{};
    /// The program's share of `elapsed`, from 0 to 1.
    double throughput = 0;

    bool operator==(const Outlook&) const = default;
};

/// How far a real run may be from one that was predicted from a log. The predicted figures lie between the
/// two ends.
struct PredictedRange {
    /// The most throughput, and the least of all else.
    Outlook hopeful;
    Outlook cautious;
    /// Sentences on what the log could not tell, and what to log next. Show them with the figures.
    std::vector<std::string> cautions;

    bool operator==(const PredictedRange&) const = default;
};

}  // namespace gclab
