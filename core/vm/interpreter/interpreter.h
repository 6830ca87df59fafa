#pragma once

#include "core/vm/runtime.h"

namespace gclab::vm {

/// Runs from `next`, in the runtime's frame, until the fuel runs out on entry to a block or the program
/// throws. `runtime.instruction` is then that Enter or that Throw. Also leaves by FaultRaised or
/// ProgramExited.
void interpret(Runtime& runtime, Instruction* next);

}  // namespace gclab::vm
