#pragma once

#include <functional>
#include <string_view>

#include "core/language/checker/context.h"

namespace gclab::language {

/// An expression that takes its type from where it stands: a lambda, a method's name, `default`, `new()`,
/// `throw`, or a choice between such things. Overload resolution asks it what it would fit, and then it is
/// converted once.
struct UntypedValue {
    /// Reports nothing.
    std::function<bool(const Type*)> fits;
    /// Reports a type that it does not fit.
    std::function<const Expression*(const Type*)> convert;
    /// For where no type is asked for. It may be empty, and reports if there is no such type.
    std::function<const Expression*()> natural;

    // These three are set only for a function.
    /// What it would return, given these parameters. Null if that cannot be told.
    std::function<const Type*(const Types&)> resultFor;
    /// After it has fitted nothing: reports why, if it is itself to blame, and gives whether it is.
    std::function<bool()> explain;
    /// Those that a lambda states.
    Types parameterTypes;
};

/// `description` stands for its type in messages.
const Expression* makeUntyped(Context& context, UntypedValue meaning, std::string_view description,
                              Span span);
/// Null for an expression of any other form.
const UntypedValue* meaningOfUntyped(const Expression* value);
/// The value with a type of its own, or else a mistake.
const Expression* settled(Context& context, const Expression* value);

/// A tuple literal is untyped too, if any of its elements is.
inline bool isUntyped(const Expression* value) {
    return value->type->kind == TypeKind::Untyped;
}

}  // namespace gclab::language
