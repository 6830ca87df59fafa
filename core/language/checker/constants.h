#pragma once

#include "core/language/checker/context.h"

namespace gclab::language {

/// Gives every constant, enum member and optional parameter its value, and every enum its enumerators.
void evaluateConstants(Model& model);

/// For one that is declared after that, as a local function's optional parameter is.
void evaluateConstant(Model& model, ConstantValue& wanted);

/// A Literal of the constant's value.
const Expression* useConstant(Context& context, ConstantValue& constant, Span span);

}  // namespace gclab::language
