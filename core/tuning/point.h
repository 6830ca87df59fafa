#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/events/timeline.h"
#include "core/simulation/run_request.h"

namespace gclab {

/// Every collector has a parameter with this key.
inline constexpr std::string_view heapKey = "heap";

/// Settings that are added after those of a base request.
using Variation = std::vector<Assignment>;

/// What tuning keeps of a run, as far as it got.
struct PointFigures {
    ModelTime elapsed{};
    /// The program's share of `elapsed`, from 0 to 1.
    double throughput = 0;
    std::uint64_t pauses = 0;
    std::uint64_t fullCollections = 0;
    ModelTime pauseTotal{};
    ModelTime p99{};
    ModelTime longest{};
    /// The `heap` setting, which is what a goal means by memory.
    Bytes heap;
    /// The most that objects, dead or alive, took up at once.
    Bytes peakUsed;
    Bytes promoted;
    /// In the second half of the run the old space grew, and nothing collected it.
    bool oldSpaceGrowing = false;

    bool operator==(const PointFigures&) const = default;
};

/// One run of a sweep or a search. With the base request, it is enough to make the run again.
struct Point {
    Variation settings;
    /// None if the settings do not fit together, so that nothing ran.
    std::optional<Outcome> outcome;
    /// Unless it finished: one line that says why not.
    std::string message;
    PointFigures figures;
    /// Only if it was predicted from a log.
    std::optional<PredictedRange> prediction;

    /// `figures`, with those of one end of a range in their place.
    PointFigures figuresAt(const Outlook& end) const;
    /// What a goal is held to: `figures` or, of a prediction, the cautious end of their range.
    PointFigures judgedFigures() const;
    bool finished() const { return outcome == Outcome::Finished; }
    /// As `nameOf` spells it, or "invalid".
    std::string_view outcomeName() const;
    /// Empty if the point does not set `key`.
    std::string valueOf(std::string_view key) const;

    bool operator==(const Point&) const = default;
};

/// Of a run that has ended.
Point pointOf(Variation settings, const Timeline& timeline);

/// `base` with the variation. If that names a collector, the base's settings that only others have are left
/// out.
RunRequest requestFor(const RunRequest& base, const Variation& variation);

/// "heap=64 MiB, young=8 MiB"
std::string describe(const Variation& variation);

}  // namespace gclab
