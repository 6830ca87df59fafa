#pragma once

#include "core/language/checker/model.h"

namespace gclab::language {

/// The body as the VM wants it. That takes three passes over the checked one, each of which makes a new tree:
/// the specializer puts in the type arguments, closures.h turns lambdas and local functions into methods, and
/// iterators.h turns `yield` into a class. Throws CompileError.
const Statement& loweredBodyOf(Model& model, const MethodSymbol& method);

/// Fills in all that the VM reads from an instance and the structs within it, and gives it back.
const Type* readyToRun(const Type* type);
const MethodSymbol* readyToRun(const MethodSymbol* method);

}  // namespace gclab::language
