#include "core/vm/optimizer/common_forms.h"

#include <limits>
#include <optional>
#include <utility>

namespace gclab::vm {
namespace {

// Registers hold integers extended, so many operations give the same bits whatever the type.
void useCommonArithmetic(RoutineInstruction& instruction) {
    using enum BinaryOperator;
    auto& [action, mode, scalar, op, from] = instruction.operation;
    std::int32_t& immediate = instruction.c.value;
    if (mode == Mode::Immediate && op == Subtract && immediate != std::numeric_limits<std::int32_t>::min()) {
        op = Add;
        immediate = -immediate;
    }
    const bool isBitwise = op == And || op == Or || op == Xor;
    const bool setsHighBits = scalar == Scalar::U32 && mode == Mode::Immediate && immediate < 0;
    if ((isBitwise && !setsHighBits) || (scalar == Scalar::U64 && !divides(op) && op != ShiftRight))
        scalar = Scalar::I64;
}

void useCommonBranch(RoutineInstruction& instruction) {
    using enum BinaryOperator;
    auto& [action, mode, scalar, op, from] = instruction.operation;
    if (mode == Mode::Plain && (op == Greater || op == GreaterOrEqual)) {
        op = op == Greater ? Less : LessOrEqual;
        std::swap(instruction.a, instruction.b);
    } else if (mode == Mode::Immediate && scalar == Scalar::I64 && (op == Greater || op == LessOrEqual) &&
               instruction.b.value != std::numeric_limits<std::int32_t>::max()) {
        op = op == Greater ? GreaterOrEqual : Less;
        ++instruction.b.value;
    }
}

// A load from the same object faults on null and on nothing else, so it can take the check's place.
bool checksAsWell(const RoutineInstruction& load, const RoutineInstruction& check) {
    return check.action() == Action::CheckNull && load.action() == Action::Load &&
           load.operation.mode == Mode::Field && load.b.sharesPlaceWith(check.a);
}

std::optional<Scalar> scalarOfWidth(Bytes size) {
    switch (size.count()) {
        case 1: return Scalar::U8;
        case 2: return Scalar::U16;
        case 4: return Scalar::I32;
        case 8: return Scalar::I64;
        default: return std::nullopt;
    }
}

// `code` comes before an access to an element of the array.
void joinIndices(std::vector<RoutineInstruction>& code, const RuntimeType& array) {
    const RoutineInstruction column = code.back();
    const std::optional<Scalar> width = scalarOfWidth(array.content.shape.size);
    if (column.action() != Action::Index || column.d != 1 || !width ||
        !std::in_range<std::uint16_t>(column.c.value / registerSize))
        return;
    code.pop_back();
    code.back().operation = {Action::IndexTwice, Mode::Plain, *width};
    code.back().d = static_cast<std::uint16_t>(column.c.value / registerSize);
}

}  // namespace

void useCommonForms(Routine& routine, const Executable& executable) {
    std::vector<RoutineInstruction> code;
    code.reserve(routine.code.size());
    for (RoutineInstruction instruction : routine.code) {
        if (instruction.action() == Action::Binary && instruction.operation.mode != Mode::Checked) {
            useCommonArithmetic(instruction);
        } else if (instruction.action() == Action::Branch) {
            useCommonBranch(instruction);
        } else if (instruction.operation.mode == Mode::Element) {
            joinIndices(code, executable[TypeId{instruction.d}]);
        } else if (!code.empty() && checksAsWell(instruction, code.back())) {
            instruction.location = code.back().location;
            code.pop_back();
        }
        code.push_back(instruction);
    }
    routine.code = std::move(code);
}

}  // namespace gclab::vm
