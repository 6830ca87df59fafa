#pragma once

#include <cstdint>

#include "core/events/run_description.h"

namespace gclab::g1 {

// Each of these indexes a list of `terms()`.

enum class Space : std::uint8_t { Eden, Survivor, Old, Humongous, Count };

enum class Phase : std::uint8_t { Stop, Roots, Cards, Copy, Mark, References, Plan, Adjust, Slide, Regions };

enum class Kind : std::uint8_t { Normal, ConcurrentStart, PrepareMixed, Mixed, Remark, Cleanup, Full };

enum class Cause : std::uint8_t {
    EdenFull,
    HumongousAllocation,
    Preventive,
    NoRoom,
    LastDitch,
    UserRequest,
    MarkingDone,
    RebuildingDone,
    Stress
};

enum class Task : std::uint8_t { Mark, Rebuild };

CollectorTerms terms();

}  // namespace gclab::g1
