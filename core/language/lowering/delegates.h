#pragma once

#include <string_view>

#include "core/language/checker/tree_builder.h"

namespace gclab::language {

// A delegate is an object of a class of its own for each method or lambda. That class derives from the
// delegate's type and overrides Invoke, so a call through a delegate is one virtual call.

/// `purpose` follows the type in the class's name: "Action (lambda in Main)".
DelegateClass makeDelegateClass(Model& model, const Type* delegate, std::string_view purpose, Span span);
/// The class whose Invoke calls the method. The delegate's target is the method's receiver or, if it is
/// static, its first argument. `target` is null if there is none.
const DelegateClass& delegateClassFor(TreeBuilder& builder, const Type* delegate, const Method& method,
                                      const Type* target, bool isVirtual);

/// Allocates a delegate. One with no target is made only once.
const Expression* newDelegate(TreeBuilder& builder, const DelegateClass& made, const Expression* target,
                              Span span);
/// Within an Invoke.
const Expression* targetOfDelegate(TreeBuilder& builder, const Method& invoke, const Type* target);

}  // namespace gclab::language
