#pragma once

#include <optional>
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

bool hasMistake(const Arguments& arguments);

/// A method, constructor, indexer or operator that can take the arguments.
struct Overload {
    const Member* member = nullptr;
    /// For each argument, the index of its parameter.
    std::vector<std::size_t> parameters;
    /// Whether the `params` array is given as its elements.
    bool isExpanded = false;
    bool usesDefaults = false;

    const Type* typeOfArgument(std::size_t argument) const {
        const Parameter& parameter = member->parameters[parameters[argument]];
        return isExpanded && parameter.isParams ? parameter.type->element : parameter.type;
    }
};

std::vector<Overload> applicableOverloads(const std::vector<const Member*>& candidates,
                                          const Arguments& arguments);
/// The better than all others of some applicable overloads. Reports a tie.
std::optional<Overload> bestOverload(Context& context, const std::vector<Overload>& overloads,
                                     const Arguments& arguments, Span span);
/// Both of those, and reports why nothing applies.
std::optional<Overload> resolveOverload(Context& context, const std::vector<const Member*>& candidates,
                                        const Arguments& arguments, Span span);

}  // namespace gclab::language
