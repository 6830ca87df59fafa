#include "core/files/mono_log.h"

#include <fmt/core.h>

#include "core/collectors/sgen/sgen_terms.h"

namespace gclab {
namespace {

/// "size: 8800K in use: 8131K"
std::string loggedUsage(const Pause& pause, sgen::Space space) {
    const SpaceUsage& usage = pause.after.at(static_cast<std::size_t>(space));
    return fmt::format("size: {}K in use: {}K", usage.committed / 1_KiB, usage.used / 1_KiB);
}

}  // namespace

std::string monoLogLines(const RunDescription& run, const Pause& pause) {
    const auto cause = static_cast<sgen::Cause>(pause.cause);
    // Mono runs an overflow collection within the stop of the one before, so it has no stop of its own to
    // log.
    const bool overflow = cause == sgen::Cause::MinorOverflow || cause == sgen::Cause::ExcessivePinning;
    const std::string time = fmt::format("{:.2f}ms", toMilliseconds(pause.duration));
    const std::string heading =
        fmt::format("{}: ({}) time {}, {}", overflow ? "_OVERFLOW" : "",
                    run.terms.causes.at(pause.cause).name, time, overflow ? "" : "stw " + time);
    const std::string major = loggedUsage(pause, sgen::Space::Major);
    const std::string large = loggedUsage(pause, sgen::Space::Large);

    if (pause.reach == Reach::Full)
        return fmt::format("Mono: GC_MAJOR{} los {}\nMono: GC_MAJOR_SWEEP: major {}\n", heading, large,
                           major);
    return fmt::format("Mono: GC_MINOR{} promoted {}K major {} los {}\n", heading,
                       Bytes{pause.figures[Figure::PromotedBytes]} / 1_KiB, major, large);
}

}  // namespace gclab
