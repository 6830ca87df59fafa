#pragma once

#include "core/language/checker/context.h"
#include "core/language/checker/model.h"

namespace gclab::language {

/// Checks the method's body the first time that it is asked for. Not for a native or abstract method.
const Statement& checkedBodyOf(Model& model, const MethodSymbol& method);

/// Checks every body of the type, and that its constructors do not call each other for ever.
void checkBodies(Model& model, const TypeSymbol& type);

/// Checks the body of the context's lambda or local function. Its flow is traced with the method around it.
void checkLocalBody(Context& inside);

}  // namespace gclab::language
