#pragma once

#include "core/language/checker/model.h"

namespace gclab::language {

/// Turns the lambdas and local functions of a specialised body into methods, and its NewDelegates into
/// allocations.
///
/// It allocates as C# compilers do. On entry to a block whose variables are captured, it makes one closure,
/// which has a field for each. That closure points to the one around it only if some function needs both.
const Statement* lowerClosures(Model& model, const MethodSymbol& method, const Statement* body);

}  // namespace gclab::language
