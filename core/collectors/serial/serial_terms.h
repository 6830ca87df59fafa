#pragma once

#include <cstdint>

#include "core/events/run_description.h"

namespace gclab::serial {

// Each of these indexes a list of `terms()`.

enum class Space : std::uint8_t { Eden, Survivor, Old };

enum class Phase : std::uint8_t { Stop, Roots, Cards, Copy, Mark, References, Plan, Adjust, Slide };

enum class Cause : std::uint8_t {
    EdenFull,
    PromotionUnsafe,
    PromotionFailed,
    NoRoom,
    LastDitch,
    UserRequest,
    PinsReleased,
    Stress
};

CollectorTerms terms();

}  // namespace gclab::serial
