#pragma once

#include "core/language/checker/context.h"

namespace gclab::language {

// The operators that C# derives from others: for nullable values, tuples and delegates, and `??`. Each gives
// null if it does not apply to the operands, and none of them makes a node.

/// Applies an operator to what a nullable operand holds.
using UnaryApplication = const Expression*(Context&, const syntax::Operator&, const Expression*, Span);
const Expression* liftUnary(Context& context, const syntax::Operator& op, const Expression* operand,
                            Span span, UnaryApplication& apply);
const Expression* liftBinary(Context& context, const syntax::Operator& op, const Expression* left,
                             const Expression* right, Span span);
const Expression* applyCoalesce(Context& context, const Expression* left, const Expression* right, Span span);

}  // namespace gclab::language
