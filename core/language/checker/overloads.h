#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/language/checker/context.h"

namespace gclab::language {

struct Argument {
    /// Null for `out var name` and `out _`, whose type the chosen overload gives.
    const Expression* value = nullptr;
    Passing passing = Passing::Value;
    /// Its text is empty for a positional argument.
    syntax::Identifier name;
    /// The `name` of `out var name`.
    syntax::Identifier declares;
};
using Arguments = std::vector<Argument>;

Arguments asArguments(const Expressions& values);
bool hasMistake(const Arguments& arguments);
/// Reports a lambda or a method's name that is itself to blame for fitting nothing, and gives whether there
/// is one.
bool explainFunctions(const Arguments& arguments);
/// For messages: "P.F(int, ref string)".
std::string signatureOf(const Member& member);

/// A method, constructor, indexer or operator that can take the arguments.
struct Overload {
    const Member* member = nullptr;
    /// For each argument, the index of its parameter.
    std::vector<std::size_t> parameters;
    /// Whether the `params` array is given as its elements.
    bool isExpanded = false;
    bool usesDefaults = false;

    /// With type parameters where this has type arguments.
    Overload asWritten() const { return {&member->definition(), parameters, isExpanded, usesDefaults}; }
    const Type* typeOfArgument(std::size_t argument) const {
        const Parameter& parameter = member->parameters[parameters[argument]];
        return isExpanded && parameter.isParams ? parameter.type->element : parameter.type;
    }
};

/// A generic method comes with the type arguments that are inferred for it.
std::vector<Overload> applicableOverloads(const std::vector<const Member*>& candidates,
                                          const Arguments& arguments);
/// The same for extension methods. The first argument is the receiver, which may be boxed but not otherwise
/// converted.
std::vector<Overload> applicableExtensions(const std::vector<const Member*>& candidates,
                                           const Arguments& arguments);
/// The one that is better than all the others. Null if there is none.
const Overload* unrivalledOverload(const std::vector<Overload>& overloads, const Arguments& arguments);
/// The same, of at least one, but it reports a tie.
std::optional<Overload> bestOverload(Context& context, const std::vector<Overload>& overloads,
                                     const Arguments& arguments, Span span);
/// Both of those, and reports why nothing applies.
std::optional<Overload> resolveOverload(Context& context, const std::vector<const Member*>& candidates,
                                        const Arguments& arguments, Span span);

}  // namespace gclab::language
