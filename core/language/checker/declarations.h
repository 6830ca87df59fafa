#pragma once

#include <vector>

#include "core/language/checker/model.h"

// The stages that build the Model, in the order in which they run. None of them looks inside a method.

namespace gclab::language {

/// Declares the namespaces and types of the files, and resolves their using directives and the library's
/// headings.
void declareTypes(Model& model, const std::vector<const syntax::NamespaceDeclaration*>& files);
/// Finds the bases of the types, and the constraints on their type parameters.
void resolveHeadings(Model& model, const std::vector<TypeSymbol*>& types);
/// Finds what a type inherits from, unless that is known or under way.
void resolveBases(Model& model, TypeSymbol& type);
void declareMembers(Model& model, TypeSymbol& type);
/// Makes the symbols of a lambda or a local function, which belongs to no type. A lambda's types come from
/// the delegate that it is converted to, so it is given them.
const Member& declareLocalFunction(Model& model, const syntax::MemberDeclaration& declaration,
                                   const Scope& scope);
const Member& declareLambda(Model& model, const syntax::MemberDeclaration& declaration, const Scope& scope,
                            std::vector<Parameter> parameters, const Type* result);
/// Pairs each override with what it overrides, and each interface's member with what implements it.
void linkInheritedMembers(Model& model, const std::vector<TypeSymbol*>& types);
/// Reports the structs that would contain themselves.
void checkStructLayouts(Model& model);
/// Throws CompileError unless there is exactly one.
const Method& findMain(Model& model);

// The library's types go through those stages one at a time, on demand.

/// For `TypeSymbol::completed`.
void completeLibraryType(TypeSymbol& type);
void declareNestedTypes(Model& model, const TypeSymbol::Part& part);
/// Fills in `Model::libraryExtensions`, from the text of the folded classes.
void listLibraryExtensions(Model& model);

}  // namespace gclab::language
