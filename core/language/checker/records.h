#pragma once

#include <vector>

#include "core/language/checker/model.h"

namespace gclab::language {

/// The members that C# gives a record or an anonymous type, but for those that it declares itself. They are
/// written out as C# and parsed.
const std::vector<syntax::MemberDeclaration>& impliedMembersOfRecord(Model& model, const TypeSymbol& type);

}  // namespace gclab::language
