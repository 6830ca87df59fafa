#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/events/run_description.h"

namespace gclab::logs {

enum class Family : std::uint8_t { Unknown, Serial, Parallel, Cms, G1, Zgc, Shenandoah, Epsilon, Textbook };

struct CollectorName {
    Family family = Family::Unknown;
    /// As after "Using ".
    std::string_view logged;
    /// As in `RunDescription::collector`.
    std::string_view own = "unknown";
};

/// The collector that a message such as "Using G1" announces.
std::optional<CollectorName> collectorAnnouncedBy(std::string_view message);
CollectorName collectorOf(Family family);

/// What HotSpot says of itself as it starts. Whatever it does not say is zero or empty.
struct Heading {
    CollectorName collector;
    std::string version;
    Bytes initialHeap;
    Bytes maximumHeap;
    Bytes regionSize;
    std::uint32_t processors = 0;
    std::uint32_t workers = 0;
    std::uint32_t markingWorkers = 0;

    /// Returns whether the message told any of these, the collector apart.
    bool read(std::string_view message);
    /// Adds what it knows to a description.
    void describe(RunDescription& run, LogOrigin& log) const;
};

/// Adds a setting, unless the run has it or the value is 0.
void noteSetting(RunDescription& run, std::string_view key, Unit unit, std::uint64_t value);

}  // namespace gclab::logs
