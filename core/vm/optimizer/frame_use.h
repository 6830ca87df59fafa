#pragma once

#include <bitset>
#include <optional>

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Indexed by a register's offset, divided by its size.
using RegisterSet = std::bitset<256>;

// These work on a set in place. To make a small set and merge it would take most of the optimiser's time.

/// Puts the registers that the bytes touch into the set, or takes them out.
inline void mark(RegisterSet& registers, Term bytes, bool isIn = true) {
    for (std::int32_t at = bytes.value / registerSize; at * registerSize < bytes.value + bytes.size; ++at)
        registers[at] = isIn;
}

inline bool touches(const RegisterSet& registers, Term bytes) {
    for (std::int32_t at = bytes.value / registerSize; at * registerSize < bytes.value + bytes.size; ++at)
        if (registers[at])
            return true;
    return false;
}

/// Whether all that it does is to write its result: it cannot fault, collect, or follow a pointer.
bool isPure(const RoutineInstruction& instruction);

/// What the instructions of one routine may do to its frame. A collection reads and writes the roots, and a
/// pointer may lead to any register whose address the routine takes.
class FrameUse {
public:
    /// The frame must fit a RegisterSet.
    FrameUse(const Routine& routine, const Executable& executable);

    void markReads(RegisterSet& registers, const RoutineInstruction& instruction) const;
    RegisterSet mayWrite(const RoutineInstruction& instruction) const;
    /// The label at which the routine goes on if the instruction throws, if any.
    std::optional<std::int32_t> handlerOf(const RoutineInstruction& instruction) const;

private:
    void markRoots(RegisterSet& registers, const RoutineInstruction& instruction) const;

    const Executable& executable_;
    bool hasHandlers_;
    RegisterSet lent_;
};

}  // namespace gclab::vm
