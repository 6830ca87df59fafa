#pragma once

#include "core/language/checker/context.h"

namespace gclab::language {

/// Gives each of the user's constants, enum members and optional parameters its value, and each enum its
/// enumerators.
void evaluateConstants(Model& model);
/// Does nothing unless the type is an enum.
void listEnumerators(Model& model, TypeSymbol& type);

/// For one that is declared after that, as a local function's optional parameter is.
void evaluateConstant(Model& model, ConstantValue& wanted);

/// A Literal of the constant's value.
const Expression* useConstant(Context& context, ConstantValue& constant, Span span);

}  // namespace gclab::language
