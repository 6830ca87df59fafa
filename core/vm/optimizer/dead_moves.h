#pragma once

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Drops the instructions whose result nothing reads. A result that is only moved on is made where it is
/// wanted, and a comparison that is only branched on becomes part of the branch. The frame must fit a
/// RegisterSet.
void removeDeadMoves(Routine& routine, const Executable& executable);

}  // namespace gclab::vm
