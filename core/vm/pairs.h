#pragma once

#include <array>
#include <optional>
#include <utility>

#include "core/vm/operation.h"

// Superinstructions. Where two common operations follow each other, the first instruction gets an opcode
// whose handler does both, and so saves a dispatch. Operands stay where they are, and the second instruction
// keeps an opcode, so nothing else need know.

namespace gclab::vm {

/// Those that can begin a pair come first. The time that the interpreter takes to compile goes by the square
/// of this list's length.
inline constexpr auto commonOperations = [] {
    using enum Action;
    using enum Mode;
    using enum Scalar;
    using enum BinaryOperator;
    return std::to_array<Operation>({{Move},
                                     {Constant},
                                     {Load, Field, I32},
                                     {Load, Field, I64},
                                     {Load, Field, Ref},
                                     {Load, Element, I32},
                                     {Load, Element, I64},
                                     {Load, Element, Ref},
                                     {Load, Static, I32},
                                     {Load, Static, I64},
                                     {Load, Static, Ref},
                                     {Load, Pointer, I32},
                                     {Load, Pointer, I64},
                                     {Load, Pointer, Ref},
                                     {Load, Frame, I32},
                                     {Store, Field, I32},
                                     {Store, Field, I64},
                                     {Store, Field, Ref},
                                     {Store, Element, I32},
                                     {Store, Element, I64},
                                     {AddressOf, Element},
                                     {IndexTwice, Plain, I32},
                                     {IndexTwice, Plain, I64},
                                     {Binary, Plain, I32, Add},
                                     {Binary, Immediate, I32, Add},
                                     {Binary, Plain, I32, Subtract},
                                     {Binary, Plain, I32, Multiply},
                                     {Binary, Immediate, I32, Multiply},
                                     {Binary, Plain, I64, Add},
                                     {Binary, Immediate, I64, And},
                                     {Binary, Plain, I64, Xor},
                                     {Binary, Plain, F64, Add},
                                     {Binary, Plain, F64, Subtract},
                                     {Binary, Plain, F64, Multiply},
                                     {Binary, Plain, F64, Divide},
                                     {Binary, Plain, F32, Multiply},
                                     {Enter},
                                     {Jump},
                                     {Branch, Plain, I64, Equal},
                                     {Branch, Plain, I64, NotEqual},
                                     {Branch, Plain, I64, Less},
                                     {Branch, Plain, I64, LessOrEqual},
                                     {Branch, Immediate, I64, Equal},
                                     {Branch, Immediate, I64, NotEqual},
                                     {Branch, Immediate, I64, Less},
                                     {Branch, Immediate, I64, GreaterOrEqual},
                                     {Call},
                                     {Call, Checked},
                                     {CallVirtual},
                                     {Return},
                                     {CallNative},
                                     {NewObject},
                                     {Store, Element, Ref},
                                     {Store, Pointer, I32},
                                     {Binary, Plain, F32, Add},
                                     {Convert, Plain, F64}});
}();

inline constexpr std::size_t pairLeaderCount =
    std::ranges::find(commonOperations, Action::Enter, &Operation::action) - commonOperations.begin();
/// The opcodes of pairs follow those of the instruction set.
inline constexpr std::size_t opcodeCount = instructionSet.size() + pairLeaderCount * commonOperations.size();

/// The two operations of a pair's opcode.
constexpr std::pair<Operation, Operation> halvesOf(std::size_t opcode) {
    const std::size_t pair = opcode - instructionSet.size();
    return {commonOperations[pair / commonOperations.size()],
            commonOperations[pair % commonOperations.size()]};
}

/// Empty unless the two make a pair.
inline std::optional<Opcode> pairOf(Opcode first, Opcode second) {
    static constexpr auto ranks = [] {
        std::array<std::size_t, instructionSet.size()> byOpcode{};
        byOpcode.fill(commonOperations.size());
        for (std::size_t rank = 0; rank < commonOperations.size(); ++rank)
            byOpcode[static_cast<std::size_t>(instructionSet.opcodeOf(commonOperations[rank]))] = rank;
        return byOpcode;
    }();
    const std::size_t leader = ranks[static_cast<std::size_t>(first)];
    const std::size_t follower = ranks[static_cast<std::size_t>(second)];
    if (leader >= pairLeaderCount || follower == commonOperations.size())
        return std::nullopt;
    return static_cast<Opcode>(instructionSet.size() + leader * commonOperations.size() + follower);
}

}  // namespace gclab::vm
