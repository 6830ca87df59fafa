#pragma once

#include <bitset>
#include <optional>

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Indexed by a register's offset, divided by its size.
using RegisterSet = std::bitset<256>;

/// The registers that the bytes touch.
RegisterSet registersOf(Term bytes);

/// Whether all that it does is to write its result: it cannot fault, collect, or follow a pointer.
bool isPure(const RoutineInstruction& instruction);

/// What the instructions of one routine may do to its frame. A collection reads and writes the roots, and a
/// pointer may lead to any register whose address the routine takes.
class FrameUse {
public:
    /// The frame must fit a RegisterSet.
    FrameUse(const Routine& routine, const Executable& executable);

    RegisterSet mayRead(const RoutineInstruction& instruction) const;
    RegisterSet mayWrite(const RoutineInstruction& instruction) const;
    /// The label at which the routine goes on if the instruction throws, if any.
    std::optional<std::int32_t> handlerOf(const RoutineInstruction& instruction) const;

private:
    RegisterSet rootsAt(const RoutineInstruction& instruction) const;

    const Executable& executable_;
    RegisterSet lent_;
};

}  // namespace gclab::vm
