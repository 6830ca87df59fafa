#pragma once

#include "core/vm/runtime.h"

namespace gclab::vm {

/// Runs from `next`, in the runtime's frame, until the fuel runs out on entry to a block, the program throws
/// or a filter ends. `runtime.instruction` is then that Enter, Throw or EndFilter. Also leaves by FaultRaised
/// or ProgramExited.
void interpret(Runtime& runtime, Instruction* next);

}  // namespace gclab::vm
