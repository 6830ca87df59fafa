#pragma once

#include <cmath>
#include <limits>
#include <type_traits>
#include <utility>

#include "core/vm/interpreter/registers.h"

// The handlers that compute with numbers, as C# defines it and, where it does not, as Mono does on x86-64.

namespace gclab::vm {

template <BinaryOperator Op, class Number>
GCLAB_HANDLER bool holds(Number left, Number right) {
    switch (Op) {
        case BinaryOperator::Equal: return left == right;
        case BinaryOperator::NotEqual: return left != right;
        case BinaryOperator::Less: return left < right;
        case BinaryOperator::LessOrEqual: return left <= right;
        case BinaryOperator::Greater: return left > right;
        default: return left >= right;
    }
}

template <BinaryOperator Op, Mode, std::floating_point Number>
GCLAB_HANDLER Number calculate(const auto& /*registers*/, Number left, Number right) {
    switch (Op) {
        case BinaryOperator::Add: return left + right;
        case BinaryOperator::Subtract: return left - right;
        case BinaryOperator::Multiply: return left * right;
        case BinaryOperator::Divide: return left / right;
        default: return std::fmod(left, right);
    }
}

template <BinaryOperator Op, Mode How, std::integral Number>
GCLAB_HANDLER Number calculate(const auto& registers, Number left, Number right) {
    if constexpr (divides(Op) && How != Mode::Immediate) {
        registers.template require<Fault::DivideByZero>(right != 0);
        if constexpr (std::is_signed_v<Number>)
            registers.template require<Fault::Overflow>(right != -1 ||
                                                        left != std::numeric_limits<Number>::min());
    }
    const int shift = static_cast<int>(right & (8 * sizeof(Number) - 1));
    Number wrapped = 0;
    bool overflowed = false;
    switch (Op) {
        case BinaryOperator::Add: overflowed = __builtin_add_overflow(left, right, &wrapped); break;
        case BinaryOperator::Subtract: overflowed = __builtin_sub_overflow(left, right, &wrapped); break;
        case BinaryOperator::Multiply: overflowed = __builtin_mul_overflow(left, right, &wrapped); break;
        case BinaryOperator::Divide: return left / right;
        case BinaryOperator::Remainder: return left % right;
        case BinaryOperator::ShiftLeft: return left << shift;
        case BinaryOperator::ShiftRight: return left >> shift;
        case BinaryOperator::And: return left & right;
        case BinaryOperator::Or: return left | right;
        default: return left ^ right;
    }
    registers.template require<Fault::Overflow>(How != Mode::Checked || !overflowed);
    return wrapped;
}

template <Operation Op>
GCLAB_HANDLER NumberOf<Op.scalar> rightOperand(const auto& registers, std::int32_t operand) {
    if constexpr (Op.mode == Mode::Immediate)
        return operand;
    else
        return registers.template get<NumberOf<Op.scalar>>(operand);
}

template <Operation Op>
    requires(Op.action == Action::Binary || Op.action == Action::Compare)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const auto left = registers.template get<NumberOf<Op.scalar>>(instruction.b);
    const auto right = rightOperand<Op>(registers, instruction.c);
    if constexpr (Op.action == Action::Compare)
        registers.set(instruction.a, holds<Op.op>(left, right));
    else
        registers.set(instruction.a, calculate<Op.op, Op.mode>(registers, left, right));
}

template <std::integral To, class From>
GCLAB_HANDLER bool fitsIn(From value) {
    if constexpr (std::integral<From>) {
        return std::in_range<To>(value);
    } else {
        constexpr auto low = static_cast<double>(std::numeric_limits<To>::min());
        constexpr double pastHigh = 2.0 * static_cast<double>((std::numeric_limits<To>::max() >> 1) + 1);
        return (value >= low || value > low - 1) && value < pastHigh;
    }
}

// Out of range, the processor gives the least number of its own width, which Mono then cuts down.
template <std::integral To>
GCLAB_HANDLER To truncated(double value) {
    if constexpr (std::is_same_v<To, std::uint64_t>) {
        constexpr double topBit = 0x1p63;
        return value < topBit ? truncated<std::int64_t>(value)
                              : truncated<std::int64_t>(value - topBit) + (To{1} << 63);
    } else {
        using Native = std::conditional_t<std::in_range<std::int32_t>(std::numeric_limits<To>::max()),
                                          std::int32_t, std::int64_t>;
        return static_cast<To>(fitsIn<Native>(value) ? static_cast<Native>(value)
                                                     : std::numeric_limits<Native>::min());
    }
}

template <Operation Op>
    requires(Op.action == Action::Convert)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    using To = NumberOf<Op.scalar>;
    const auto value = registers.template get<NumberOf<Op.from>>(instruction.b);
    if constexpr (Op.mode == Mode::Checked)
        registers.template require<Fault::Overflow>(fitsIn<To>(value));
    if constexpr (isFloating(Op.from) && !isFloating(Op.scalar))
        registers.set(instruction.a, truncated<To>(value));
    else
        registers.set(instruction.a, static_cast<To>(value));
}

}  // namespace gclab::vm
