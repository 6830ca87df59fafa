#pragma once

#include <optional>

#include "core/language/checked_tree.h"

// C#'s arithmetic on constants. Kinds are bool, char and the numbers.

namespace gclab::language {

struct Folded {
    /// After an overflow, what `unchecked` gives.
    Constant value;
    bool overflows = false;
};

Constant zeroOf(TypeKind kind);
Folded foldConversion(const Constant& value, TypeKind from, TypeKind to);
Folded foldUnary(UnaryOperator op, TypeKind kind, const Constant& operand);
/// Gives nothing for an integer divided by zero.
std::optional<Folded> foldBinary(BinaryOperator op, TypeKind kind, const Constant& left,
                                 const Constant& right);

inline bool isComparison(BinaryOperator op) {
    return op >= BinaryOperator::Equal;
}

}  // namespace gclab::language
