#pragma once

#include "core/language/checker/context.h"
#include "core/language/syntax/vocabulary.h"

// C#'s operators on checked operands, both built in and user-defined. None of them makes a node.

namespace gclab::language {

const Expression* applyUnary(Context& context, const syntax::Operator& op, const Expression* operand,
                             Span span);
/// The new value for `++` or `--`, of the operand's type.
const Expression* applyIncrement(Context& context, const syntax::Operator& op, const Expression* operand,
                                 Span span);
/// Not for the joining of strings.
const Expression* applyBinary(Context& context, const syntax::Operator& op, const Expression* left,
                              const Expression* right, Span span);
bool hasUserOperator(const syntax::Operator& op, const Expressions& operands);
/// The type in which an enum's or a small integer's arithmetic is done.
const Type* arithmeticType(const Context& context, const Type* type);

/// Of two values, the type of the one that the other converts to. Null if there is not just one.
const Type* dominantType(const Expression* one, const Expression* other);

/// Of several values, the widest of their types, if all convert to it. Otherwise null.
const Type* bestCommonType(const Expressions& values);

}  // namespace gclab::language
