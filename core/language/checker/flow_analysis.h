#pragma once

#include "core/language/checker/declared_symbols.h"
#include "core/language/checker/model.h"
#include "core/language/reporter.h"

namespace gclab::language {

/// Reports variables that may be used unassigned, missing returns, and switch sections that fall through.
/// The body must have no other mistakes.
void checkFlow(Model& model, const MethodSymbol& method, const Statement& body);

}  // namespace gclab::language
