#include "core/language/checker/constant_folding.h"

#include <cmath>
#include <cstdint>

#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

/// Holds every long and every ulong.
using Wide = __int128;

Wide wideOf(const Constant& value, TypeKind kind) {
    const std::int64_t bits = std::get<std::int64_t>(value);
    return kind == TypeKind::ULong ? Wide{static_cast<std::uint64_t>(bits)} : Wide{bits};
}

Folded wrapped(Wide exact, TypeKind kind) {
    const int unused = 64 - bitsOf(kind);
    const std::uint64_t high = static_cast<std::uint64_t>(exact) << unused;
    const Constant value = isSigned(kind) ? static_cast<std::int64_t>(high) >> unused
                                          : static_cast<std::int64_t>(high >> unused);
    return {value, wideOf(value, kind) != exact};
}

template <typename Number>
Folded rounded(Number exact, TypeKind kind) {
    return {kind == TypeKind::Float ? double{static_cast<float>(exact)} : static_cast<double>(exact)};
}

/// Out of range, this gives what Mono's compiler does on x86-64.
Folded truncated(double real, TypeKind kind) {
    const TypeKind through = kind == TypeKind::UInt || bitsOf(kind) == 64 ? TypeKind::Long : TypeKind::Int;
    if (std::abs(real) < 0x1p64) {
        const auto whole = static_cast<Wide>(real);
        if (!wrapped(whole, kind).overflows || !wrapped(whole, through).overflows)
            return wrapped(whole, kind);
    }
    return {wrapped(Wide{1} << (bitsOf(through) - 1), kind).value, true};
}

template <typename Number>
Folded compared(BinaryOperator op, Number left, Number right) {
    const auto truth = [](bool holds) { return Folded{std::int64_t{holds ? 1 : 0}}; };
    switch (op) {
        case BinaryOperator::Equal: return truth(left == right);
        case BinaryOperator::NotEqual: return truth(left != right);
        case BinaryOperator::Less: return truth(left < right);
        case BinaryOperator::LessOrEqual: return truth(left <= right);
        case BinaryOperator::Greater: return truth(left > right);
        default: return truth(left >= right);
    }
}

double realResult(BinaryOperator op, double left, double right) {
    switch (op) {
        case BinaryOperator::Add: return left + right;
        case BinaryOperator::Subtract: return left - right;
        case BinaryOperator::Multiply: return left * right;
        case BinaryOperator::Divide: return left / right;
        default: return std::fmod(left, right);
    }
}

Folded integerResult(BinaryOperator op, TypeKind kind, Wide left, Wide right) {
    const auto shift = static_cast<int>(right & (bitsOf(kind) - 1));
    Wide product = 0;
    switch (op) {
        case BinaryOperator::Add: return wrapped(left + right, kind);
        case BinaryOperator::Subtract: return wrapped(left - right, kind);
        case BinaryOperator::Multiply:
            // A product too large even for this comes out negative, which no ulong is.
            __builtin_mul_overflow(left, right, &product);
            return wrapped(product, kind);
        case BinaryOperator::Divide: return wrapped(left / right, kind);
        case BinaryOperator::Remainder: return wrapped(left % right, kind);
        case BinaryOperator::ShiftLeft: return {wrapped(left << shift, kind).value};
        case BinaryOperator::ShiftRight: return wrapped(left >> shift, kind);
        case BinaryOperator::And: return wrapped(left & right, kind);
        case BinaryOperator::Or: return wrapped(left | right, kind);
        default: return wrapped(left ^ right, kind);
    }
}

}  // namespace

Constant zeroOf(TypeKind kind) {
    if (isReal(kind))
        return 0.0;
    return isScalar(kind) ? Constant{std::int64_t{0}} : Constant{};
}

Folded foldConversion(const Constant& value, TypeKind from, TypeKind to) {
    if (isReal(from))
        return isReal(to) ? rounded(std::get<double>(value), to) : truncated(std::get<double>(value), to);
    return isReal(to) ? rounded(wideOf(value, from), to) : wrapped(wideOf(value, from), to);
}

Folded foldUnary(UnaryOperator op, TypeKind kind, const Constant& operand) {
    if (isReal(kind))
        return {-std::get<double>(operand)};
    const Wide value = wideOf(operand, kind);
    switch (op) {
        case UnaryOperator::Negate: return wrapped(-value, kind);
        case UnaryOperator::Not: return wrapped(1 - value, kind);
        default: return {wrapped(~value, kind).value};
    }
}

std::optional<Folded> foldBinary(BinaryOperator op, TypeKind kind, const Constant& left,
                                 const Constant& right) {
    if (isReal(kind)) {
        const double a = std::get<double>(left);
        const double b = std::get<double>(right);
        return isComparison(op) ? compared(op, a, b) : rounded(realResult(op, a, b), kind);
    }
    const Wide a = wideOf(left, kind);
    const Wide b = wideOf(right, kind);
    if (b == 0 && (op == BinaryOperator::Divide || op == BinaryOperator::Remainder))
        return std::nullopt;
    return isComparison(op) ? compared(op, a, b) : integerResult(op, kind, a, b);
}

}  // namespace gclab::language
