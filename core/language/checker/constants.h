#pragma once

#include "core/language/checker/context.h"

namespace gclab::language {

/// Gives every constant, enum member and optional parameter its value, and every enum its enumerators.
void evaluateConstants(Model& model);

/// A Literal of the constant's value.
const Expression* useConstant(Context& context, ConstantValue& constant, Span span);

}  // namespace gclab::language
