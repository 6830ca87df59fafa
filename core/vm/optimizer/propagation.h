#pragma once

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Makes instructions take their operands from where these first were: a register in place of its copy, a
/// constant in place of a register, and the frame in place of a pointer into it. Small structs are moved a
/// register at a time, so the same goes for their fields. The frame must fit a RegisterSet.
void propagate(Routine& routine, const Executable& executable);

}  // namespace gclab::vm
