#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/language/checker/model.h"

namespace gclab::language {

/// A scope within `outer` that knows the new type parameters. Their bounds are not resolved yet.
const Scope& declareTypeParameters(Model& model, const std::vector<syntax::TypeParameter>& written,
                                   const Scope& outer);
/// Resolves the constraints of a scope's type parameters, once the bases of all types are known.
void resolveConstraints(Model& model, const Scope& scope);
/// An override has the constraints of what it overrides, as an explicit implementation has.
void inheritConstraints(const Member& member, const Member& inherited);

/// Says what is wrong, if an instance's arguments do not meet the constraints.
std::optional<std::string> unmetConstraint(const TypeSymbol& instance);
std::optional<std::string> unmetConstraint(const Member& instance);
/// Reports that, now or as soon as it can be told.
void checkConstraints(Model& model, const TypeSymbol& instance, Span span);
/// Reports an `out` parameter that a member takes in, and an `in` one that it gives out.
void checkVariance(Reporter& reporter, const Member& member);

}  // namespace gclab::language
