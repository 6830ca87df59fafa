#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gclab::logs {

/// A reading of one of a log's clocks. They span more than a ModelTime can.
using Instant = std::chrono::nanoseconds;

struct Stamp {
    std::optional<Instant> uptime;
    /// From 1970, in UTC.
    std::optional<Instant> date;
    /// A count of nanoseconds that stands alone, and so may be from the runtime's start or the machine's.
    std::optional<Instant> count;

    /// By the steadiest clock that there is.
    std::optional<Instant> time() const {
        if (uptime)
            return uptime;
        return count ? count : date;
    }
};

/// As far as they matter.
enum class Tags : std::uint8_t {
    /// None are logged, or none of the collector's.
    Unknown,
    Gc,
    GcPhases,
    /// Any other set that begins with `gc`.
    GcOther
};

/// The fields in square brackets before a message of HotSpot's: `[0.052s][info][gc]`.
struct Decorations {
    Stamp stamp;
    Tags tags = Tags::Unknown;
    /// Whether the level is debug or trace.
    bool detailed = false;
    /// Whether any field is a time, a level or the collector's tags. A host's name and a pid prove nothing.
    bool recognised = false;
};

/// Takes the fields at the start of `text`, and the space after them. Returns false, and takes nothing, if
/// there are none.
bool takeDecorations(std::string_view& text, Decorations& decorations);

}  // namespace gclab::logs
