#pragma once

#include <cstdint>

#include "core/simulation/recording/census.h"
#include "core/vm/machine.h"

namespace gclab {

/// Makes a variant of an exercise. It points some of the user's variables and fields at other live objects
/// of a fitting type, or at nothing, so that some of the objects become garbage and some survive. The program
/// must be between statements, and cannot sensibly go on afterwards. A seed gives the same on every platform.
/// It can be stopped as a collection can.
void rewire(vm::Machine& machine, const Census& census, std::uint32_t seed);

}  // namespace gclab
