#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/vm/executable.h"

// A function between its draft and the executable. Its values have their places in the frame, and its sites
// are final, so whatever is done to its instructions leaves stack traces, root maps and node counts alone.

namespace gclab::vm {

/// What an instruction does with an operand.
enum class Role : std::uint8_t {
    Number,
    Label,
    Callee,
    // Bytes of the frame.
    Read,
    Written,
    /// Read, and then written.
    Updated,
    /// Arguments, which are read where they lie.
    Passed,
    /// Only their address is taken.
    Lent
};

struct Term {
    Role role = Role::Number;
    /// In the frame, the offset.
    std::int32_t value = 0;
    std::int32_t size = 0;

    bool isInFrame() const { return role >= Role::Read; }
    bool isRegister() const { return isInFrame() && size == registerSize && value % registerSize == 0; }
    bool sharesPlaceWith(Term other) const {
        return isInFrame() && other.isInFrame() && value == other.value && size == other.size;
    }
    Term as(Role other) const { return {other, value, size}; }
};

/// An Enter has its block's cost in a, and the label of the block in c. Only Enters have labels.
struct RoutineInstruction {
    Operation operation;
    Term a;
    Term b;
    Term c;
    std::uint16_t d = 0;
    Location location;

    Action action() const { return operation.action; }
    std::array<Term*, 3> terms() { return {&a, &b, &c}; }
    std::array<Term, 3> terms() const { return {a, b, c}; }

    /// Another instruction that stands for the same place in the source.
    RoutineInstruction becoming(Operation other, Term first = {}, Term second = {}, Term third = {}) const {
        return {other, first, second, third, 0, location};
    }
    RoutineInstruction copying(Term to, Term from, std::int32_t size) const {
        return becoming({size == registerSize ? Action::Move : Action::Copy}, {Role::Written, to.value, size},
                        {Role::Read, from.value, size}, {Role::Number, size});
    }
};

struct Routine {
    std::vector<RoutineInstruction> code;
    std::int32_t entry = 0;
    std::int32_t labelCount = 0;
    Bytes frameSize;
    /// Its rows of the executable's tables, which hold labels until the routine is encoded.
    std::uint32_t firstHandler = 0;
    std::uint32_t handlerCount = 0;
    std::vector<std::uint32_t> switches;
};

/// The labels that are reached otherwise than by a jump or a branch: the entry, the handlers and the cases.
std::vector<std::int32_t> outsideLabelsOf(const Routine& routine, const Executable& executable);

/// Operand b of a Load, Store or AddressOf in the frame, given the bytes from there to the end of their
/// value.
Term frameOperandOf(Operation operation, Term rest, Bytes referenceSize);

}  // namespace gclab::vm
