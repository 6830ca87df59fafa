#pragma once

#include <unordered_map>

#include "core/language/checker/declared_symbols.h"
#include "core/language/reporter.h"

namespace gclab::language {

/// From the last statement of each switch section, whose end must be unreachable, to the section's label.
using SectionEnds = std::unordered_map<const Statement*, Span>;

/// Reports variables that may be used unassigned, missing returns, and switch sections that fall through.
/// The body must have no other mistakes.
void checkFlow(Reporter& reporter, const MethodSymbol& method, const Statement& body,
               const SectionEnds& sectionEnds);

}  // namespace gclab::language
