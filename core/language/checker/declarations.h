#pragma once

#include <vector>

#include "core/language/checker/model.h"

// The stages that build the Model, in the order in which they run. None of them looks inside a method.

namespace gclab::language {

/// Declares the namespaces and types of the files, and resolves their using directives.
void declareTypes(Model& model, const std::vector<const syntax::NamespaceDeclaration*>& files);
/// Finds what a type inherits from, unless that is known or under way.
void resolveBases(Model& model, TypeSymbol& type);
void declareMembers(Model& model, TypeSymbol& type);
/// Pairs each override with what it overrides, and each interface's member with what implements it.
void linkInheritedMembers(Model& model);
/// Reports the structs that would contain themselves.
void checkStructLayouts(Model& model);
/// Throws CompileError unless there is exactly one.
const Method& findMain(Model& model);

}  // namespace gclab::language
