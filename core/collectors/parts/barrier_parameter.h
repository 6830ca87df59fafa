#pragma once

#include "core/settings/parameter.h"

namespace gclab {

inline constexpr Parameter<bool> writeBarrier{
    .key = "barrier",
    .label = "Write barrier",
    .help =
        "Switch it off to see what it is for. The run stops as heap-corrupt at the first collection that "
        "loses a live object.",
    .initial = true};

}  // namespace gclab
