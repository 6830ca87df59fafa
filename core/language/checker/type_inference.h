#pragma once

#include <optional>

#include "core/language/checker/overloads.h"

namespace gclab::language {

/// The type arguments that a call implies, by the rules of the C# standard. The overload's member is a
/// generic method that has none yet.
std::optional<Types> inferTypeArguments(const Overload& overload, const Arguments& arguments);

}  // namespace gclab::language
