#pragma once

#include "core/language/checker/constant_folding.h"
#include "core/language/checker/context.h"

// The conversions of expressions: those between their types, those of constants, and user-defined ones.

namespace gclab::language {

bool convertsImplicitly(const Expression* value, const Type* to);
bool convertsImplicitly(const Type* from, const Type* to);

/// Both report a conversion that does not exist.
const Expression* convert(Context& context, const Expression* value, const Type* to);
const Expression* cast(Context& context, const Expression* value, const Type* to);

/// The value of a constant operation, whose overflow is an error unless it is unchecked.
const Expression* makeFolded(Context& context, ExpressionForm form, const Type* type, Span span,
                             const Folded& folded);

}  // namespace gclab::language
