#include "core/files/gc_log.h"

#include <gtest/gtest.h>

#include "core/collectors/sgen/sgen_terms.h"

namespace gclab {
namespace {

std::string loggedFor(Reach reach, sgen::Cause cause) {
    Pause pause{.duration = std::chrono::microseconds{4454},
                .reach = reach,
                .cause = static_cast<std::uint8_t>(cause),
                .after = {SpaceUsage{}, {8131_KiB + 1023_B, 8800_KiB}, {97_KiB, 1_MiB}}};
    pause.figures[Figure::PromotedBytes] = (4062_KiB).count();
    GcLog log;
    const auto run = std::make_shared<const RunDescription>(RunDescription{.terms = sgen::terms()});
    const std::string heading = log.linesFor(RunStarted{run});
    return heading + log.linesFor(PauseEnded{pause});
}

TEST(MonoLog, AMinorCollectionIsOneLine) {
    EXPECT_EQ(loggedFor(Reach::Young, sgen::Cause::NurseryFull),
              "Mono: GC_MINOR: (Nursery full) time 4.45ms, stw 4.45ms promoted 4062K major size: 8800K "
              "in use: 8131K los size: 1024K in use: 97K\n");
}

TEST(MonoLog, AMajorCollectionIsFollowedByItsSweep) {
    EXPECT_EQ(loggedFor(Reach::Full, sgen::Cause::LosOverflow),
              "Mono: GC_MAJOR: (LOS overflow) time 4.45ms, stw 4.45ms los size: 1024K in use: 97K\n"
              "Mono: GC_MAJOR_SWEEP: major size: 8800K in use: 8131K\n");
}

TEST(MonoLog, AnOverflowCollectionHasNoStopOfItsOwn) {
    EXPECT_TRUE(loggedFor(Reach::Full, sgen::Cause::MinorOverflow)
                    .starts_with("Mono: GC_MAJOR_OVERFLOW: (Minor overflow) time 4.45ms,  los size:"));
    EXPECT_TRUE(loggedFor(Reach::Young, sgen::Cause::ExcessivePinning)
                    .starts_with("Mono: GC_MINOR_OVERFLOW: (Excessive pinning) time 4.45ms,  promoted"));
}

}  // namespace
}  // namespace gclab
