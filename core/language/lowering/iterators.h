#pragma once

#include "core/language/checker/model.h"

namespace gclab::language {

/// Moves a body that yields into the MoveNext of a new class, whose fields are its variables. Gives the body
/// that takes its place, which only makes an object of that class. Closures must have been lowered.
const Statement* lowerIterator(Model& model, const MethodSymbol& method, const Statement* body);

}  // namespace gclab::language
