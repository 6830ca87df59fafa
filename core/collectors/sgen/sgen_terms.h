#pragma once

#include <cstdint>

#include "core/events/run_description.h"

namespace gclab::sgen {

// Each of these indexes a list of `terms()`.

enum class Space : std::uint8_t { Nursery, Major, Large };

enum class Phase : std::uint8_t { Stop, Pin, Cards, Roots, Copy, Mark, References, Sweep };

enum class Cause : std::uint8_t {
    NurseryFull,
    MinorAllowance,
    LosOverflow,
    UserRequest,
    MinorOverflow,
    ExcessivePinning,
    DegradedModeOverflow,
    MatureAllocationFailure,
    LastResort,
    Stress
};

CollectorTerms terms();

}  // namespace gclab::sgen
