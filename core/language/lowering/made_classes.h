#pragma once

#include <string>

#include "core/language/checker/model.h"

namespace gclab::language {

// The classes that the compiler makes for closures, delegates and iterators. They show in the heap under
// these names, so the names say what they are for.

TypeSymbol& makeClass(Model& model, std::string name, const Type* base, Span span);
const Field* addField(TypeSymbol& owner, std::string name, const Type* type, bool isStatic = false);
const Variable* makeVariable(Model& model, std::string name, const Type* type, bool byReference = false);
/// A method of the class that overrides one of its base's. It is to be given parameters and a body.
MethodSymbol& addOverride(TypeSymbol& type, const MethodSymbol& inherited);
/// As its source has it: "Main", "Count" for a property's accessor, and the type's name for a constructor.
std::string writtenNameOf(const MethodSymbol& method);

}  // namespace gclab::language
