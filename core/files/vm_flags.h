#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/simulation/run_request.h"

namespace gclab {

/// Something that has no counterpart on the other side, and must be shown to the user.
struct Unmatched {
    /// A flag, or a setting as "key=value".
    std::string text;
    /// Follows it in a sentence: "is not modelled".
    std::string reason;

    bool operator==(const Unmatched&) const = default;
};

struct FlagsRead {
    /// The first is the collector.
    std::vector<Assignment> settings;
    std::vector<Unmatched> unmodelled;
    /// The one of those that chooses a collector, such as "-XX:+UseZGC". Otherwise empty.
    std::string otherCollector;
};

/// Reads JVM flags ("-Xmx64m -XX:+UseSerialGC", even a whole command) or a MONO_GC_PARAMS string
/// ("nursery-size=8m,no-cementing"). If they name no collector, it is `current` if that is of their runtime,
/// and otherwise the runtime's default. Throws SettingError for a value that gclab does not allow.
FlagsRead readVmFlags(std::string_view text, const CollectorInfo& current);

/// Throws SettingError if `request` is of a log and the flags choose a collector that has no model. A
/// prediction would pass for that collector's.
void refuseOtherCollectorForLog(const FlagsRead& flags, const RunRequest& request);

struct FlagsWritten {
    /// JVM flags or "MONO_GC_PARAMS=...", whichever the collector's runtime takes. It says all that the model
    /// assumes.
    std::string text;
    /// The changed settings that the runtime has no flag for, or cannot take exactly.
    std::vector<Unmatched> leftOut;
};

/// Throws SettingError.
FlagsWritten writeVmFlags(const RunRequest& request);

}  // namespace gclab
