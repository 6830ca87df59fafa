#pragma once

#include <optional>
#include <vector>

#include "core/language/checker/context.h"
#include "core/language/checker/overloads.h"

// Uses of members that have been looked up: what they are applied to, and whether they may be written.

namespace gclab::language {

/// What stands before the dot.
struct Receiver {
    enum class Kind { Nothing, Type, Value, Base };

    Kind kind = Kind::Nothing;
    /// For Value, and for Base, where it is `this`.
    const Expression* value = nullptr;
};

/// The use of a field, constant, property or indexer. The last two give a PropertyTarget.
const Expression* useMember(Context& context, const Member& member, Receiver receiver, Span span,
                            Expressions arguments = {});
const Expression* callMethod(Context& context, const Member& member, Receiver receiver, Expressions arguments,
                             Span span);

/// The arguments in the order of the parameters, converted, with defaults and the `params` array.
Expressions passArguments(Context& context, const Overload& overload, const Arguments& arguments, Span span);
/// Resolves the overload. After a mistake, it still declares the `out` variables.
std::optional<Overload> chooseOverload(Context& context, const std::vector<const Member*>& candidates,
                                       const Arguments& arguments, Span span);
/// The same, among the type's constructors. `through` is the type that `new` makes, and null for `: base`
/// and `: this`.
std::optional<Overload> chooseConstructor(Context& context, const TypeSymbol& type, const Type* through,
                                          const Arguments& arguments, Span span);
const Expression* declareOutVariable(Context& context, const syntax::Identifier& name, const Type* type);
void abandonArguments(Context& context, const Arguments& arguments);

/// Each of these gives the place in the form that the use needs, or reports why it cannot be used so.
const Expression* readPlace(Context& context, const Expression* place);
const Expression* writePlace(Context& context, const Expression* place, bool isAlsoRead);
const Expression* referToPlace(Context& context, const Expression* place);

/// Adds the steps that find the place, and gives it in a form that can be used again and again.
const Expression* pinPlace(Context& context, const Expression* place, Expressions& steps);
/// Null unless the place is an event that can only be subscribed to.
const PropertyTarget* eventAt(const Expression* place);
/// In its own class an event's name means its field, but `+=` and `-=` still call its accessors.
const Expression* asSubscription(Context& context, const Expression* place);

}  // namespace gclab::language
