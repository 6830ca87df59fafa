#pragma once

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Drops what cannot be reached, and puts a block that only one jump leads to in the place of that jump.
void straighten(Routine& routine, const Executable& executable);

/// Adds the routine's blocks to `Executable::entries`, and fills in the rest of each Location. If `joins`, a
/// block that can only follow the one before it shares that one's Enter.
void accountForBlocks(Routine& routine, Executable& executable, bool joins);

}  // namespace gclab::vm
