#include "core/language/checker/overloads.h"

#include <algorithm>
#include <string>

#include "core/language/checker/conversions.h"
#include "core/language/checker/declaration_rules.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/type_inference.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {
namespace {

/// Gives each argument a parameter, by position or by name, without regard to types.
std::optional<Overload> matchArguments(const Member& member, const Arguments& arguments, bool isExpanded) {
    const std::vector<Parameter>& parameters = member.parameters;
    if (isExpanded ? parameters.empty() || !parameters.back().isParams || parameters.back().type->rank != 1
                   : arguments.size() > parameters.size())
        return std::nullopt;
    Overload overload{.member = &member, .isExpanded = isExpanded};
    std::vector<bool> given(parameters.size());
    for (const Argument& argument : arguments) {
        std::size_t index = std::min(overload.parameters.size(), parameters.size() - 1);
        if (!argument.name.text.empty()) {
            const auto named = std::ranges::find_if(
                parameters, [&](const Parameter& each) { return each.name.text == argument.name.text; });
            index = static_cast<std::size_t>(named - parameters.begin());
            if (named == parameters.end() || given[index])
                return std::nullopt;
        }
        given[index] = true;
        overload.parameters.push_back(index);
    }
    for (std::size_t index = 0; index < parameters.size() - (isExpanded ? 1 : 0); ++index) {
        if (!given[index] && parameters[index].defaultValue == nullptr)
            return std::nullopt;
        overload.usesDefaults = overload.usesDefaults || !given[index];
    }
    return overload;
}

Passing passingOfArgument(const Overload& overload, std::size_t argument) {
    return overload.member->parameters[overload.parameters[argument]].passing;
}

/// The index of the first argument that its parameter cannot take, or else their number.
std::size_t firstMisfit(const Overload& overload, const Arguments& arguments) {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Argument& argument = arguments[index];
        const Type* type = overload.typeOfArgument(index);
        if (argument.passing != passingOfArgument(overload, index))
            return index;
        if (!argument.value || isError(type))
            continue;
        if (argument.passing == Passing::Value ? !convertsImplicitly(argument.value, type)
                                               : !isSameType(argument.value->type, type))
            return index;
    }
    return arguments.size();
}

/// For a value of type `given`.
bool isBetterTarget(const Type* given, const Type* one, const Type* other) {
    if (isSameType(one, other) || isSameType(given, other))
        return false;
    if (isSameType(one, given))
        return true;
    if (convertsImplicitly(other, one))
        return false;
    return convertsImplicitly(one, other) || (isIntegral(one->kind) && isIntegral(other->kind) &&
                                              isSigned(one->kind) && !isSigned(other->kind));
}

/// Of two delegate types with the same parameters, a function prefers the one whose result suits its own.
bool isBetterTarget(const Argument& argument, const Type* one, const Type* other) {
    if (!argument.value)
        return false;
    const UntypedValue* function = meaningOfUntyped(argument.value);
    if (!function || !function->resultFor || !isDelegate(one) || !isDelegate(other) ||
        !haveSameParameters(invokeOf(one), invokeOf(other)))
        return isBetterTarget(argument.value->type, one, other);
    const Type* result = function->resultFor(invokeOf(one).parameterTypes());
    const Type* mine = invokeOf(one).type;
    const Type* theirs = invokeOf(other).type;
    if (!result || isSameType(mine, theirs))
        return false;
    return theirs->kind == TypeKind::Void ? result != theirs : isBetterTarget(result, mine, theirs);
}

/// Positive if `one` says more than `other` does, as `List<T>` says more than `T`. Negative if it says less.
int specificity(const Type* one, const Type* other) {
    const TypeSymbol& first = symbolOf(one);
    const TypeSymbol& second = symbolOf(other);
    if (first.parameter || second.parameter)
        return static_cast<int>(first.parameter == nullptr) - static_cast<int>(second.parameter == nullptr);
    if (one->kind == TypeKind::Array && other->kind == TypeKind::Array)
        return specificity(one->element, other->element);
    int total = 0;
    for (std::size_t index = 0; index < std::min(first.typeArguments.size(), second.typeArguments.size());
         ++index)
        total += specificity(first.typeArguments[index], second.typeArguments[index]);
    return total;
}

bool isMoreSpecific(const Overload& one, const Overload& other) {
    int total = 0;
    for (std::size_t index = 0; index < one.parameters.size(); ++index)
        total += specificity(one.typeOfArgument(index), other.typeOfArgument(index));
    return total > 0;
}

bool isBetter(const Overload& one, const Overload& other, const Arguments& arguments) {
    bool betterSomewhere = false;
    bool sameTypes = true;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Type* mine = one.typeOfArgument(index);
        const Type* theirs = other.typeOfArgument(index);
        if (isBetterTarget(arguments[index], theirs, mine))
            return false;
        betterSomewhere = betterSomewhere || isBetterTarget(arguments[index], mine, theirs);
        sameTypes = sameTypes && isSameType(mine, theirs);
    }
    if (betterSomewhere)
        return true;
    // Even if their types differ, as `object[]` and `IEnumerable<T>` do in string.Join.
    if (one.member->typeArguments.empty() != other.member->typeArguments.empty())
        return one.member->typeArguments.empty();
    if (!sameTypes)
        return false;
    if (one.isExpanded != other.isExpanded)
        return other.isExpanded;
    if (one.usesDefaults != other.usesDefaults)
        return other.usesDefaults;
    if (one.isExpanded && one.member->parameters.size() != other.member->parameters.size())
        return one.member->parameters.size() > other.member->parameters.size();
    return isMoreSpecific(one.asWritten(), other.asWritten());
}

/// The first that no later one beats.
const Overload& likeliest(const std::vector<Overload>& overloads, const Arguments& arguments) {
    const Overload* best = &overloads.front();
    for (const Overload& overload : overloads) {
        if (&overload != best && isBetter(overload, *best, arguments))
            best = &overload;
    }
    return *best;
}

const Overload* rivalOf(const Overload& best, const std::vector<Overload>& overloads,
                        const Arguments& arguments) {
    const auto rival = std::ranges::find_if(
        overloads, [&](const Overload& each) { return &each != &best && !isBetter(best, each, arguments); });
    return rival == overloads.end() ? nullptr : &*rival;
}

/// Gives a generic method the type arguments that the call implies. Fails if there are none.
bool addTypeArguments(Overload& overload, const Arguments& arguments) {
    if (!overload.member->awaitsTypeArguments())
        return true;
    std::optional<Types> inferred = inferTypeArguments(overload, arguments);
    if (inferred)
        overload.member = &instantiate(*overload.member, std::move(*inferred));
    return inferred.has_value();
}

/// Reports a lone generic method that fails for its type arguments, and gives whether it does.
bool reportTypeArguments(Context& context, const Member& method, const Arguments& arguments, Span span) {
    std::optional<Overload> overload = matchArguments(method, arguments, false);
    if (method.typeParameters.empty() || !overload)
        return false;
    if (!addTypeArguments(*overload, arguments)) {
        context.error(span,
                      "the type arguments of '{}' cannot be inferred from these arguments; write them, as in "
                      "'{}<...>(...)'",
                      signatureOf(method), method.name);
        return true;
    }
    const std::optional<std::string> unmet = unmetConstraint(*overload->member);
    if (unmet)
        context.error(span, "{}", *unmet);
    return unmet.has_value();
}

std::string_view prefixOf(Passing passing) {
    if (passing == Passing::Value)
        return "";
    return passing == Passing::Ref ? "ref " : "out ";
}

std::string typesOf(const Arguments& arguments) {
    constexpr std::size_t mostShown = 8;
    std::string list;
    for (std::size_t index = 0; index < std::min(arguments.size(), mostShown); ++index) {
        const Argument& argument = arguments[index];
        list += fmt::format("{}{}{}{}{}", index == 0 ? "" : ", ", argument.name.text,
                            argument.name.text.empty() ? "" : ": ", prefixOf(argument.passing),
                            argument.value ? argument.value->type->name : "var");
    }
    return fmt::format("({}{})", list, arguments.size() > mostShown ? ", ..." : "");
}

void reportInapplicable(Context& context, const std::vector<const Member*>& candidates,
                        const Arguments& arguments, Span span) {
    const Member& first = *candidates.front();
    if (explainFunctions(arguments) ||
        (candidates.size() == 1 && reportTypeArguments(context, first, arguments, span))) {
        context.mistake(span);
    } else if (first.owner->isLibrary && first.owner->role != Role::Delegate) {
        context.error(span, "gclab's library has no '{}' that takes {}{}", describe(first),
                      typesOf(arguments),
                      candidates.size() == 1 ? fmt::format(", only '{}'", signatureOf(first)) : "");
    } else if (candidates.size() == 1) {
        context.error(span, "'{}' cannot take the arguments {}", signatureOf(first), typesOf(arguments));
    } else {
        context.error(span, "no overload of '{}' takes the arguments {}", describe(first),
                      typesOf(arguments));
    }
}

}  // namespace

std::string signatureOf(const Member& member) {
    std::string list;
    for (const Parameter& parameter : member.parameters)
        list += fmt::format("{}{}{}", list.empty() ? "" : ", ", prefixOf(parameter.passing),
                            parameter.type->name);
    return fmt::format("{}({})", describe(member), list);
}

Arguments asArguments(const Expressions& values) {
    Arguments arguments;
    for (const Expression* value : values)
        arguments.push_back({value});
    return arguments;
}

bool hasMistake(const Arguments& arguments) {
    return std::ranges::any_of(
        arguments, [](const Argument& each) { return each.value != nullptr && isMistake(each.value); });
}

bool explainFunctions(const Arguments& arguments) {
    return std::ranges::any_of(arguments, [](const Argument& each) {
        const UntypedValue* function = each.value ? meaningOfUntyped(each.value) : nullptr;
        return function != nullptr && function->explain && function->explain();
    });
}

std::vector<Overload> applicableOverloads(const std::vector<const Member*>& candidates,
                                          const Arguments& arguments) {
    std::vector<Overload> applicable;
    // Candidates come nearest first, but an override belongs to the class that first declared it.
    std::vector<const Type*> declarers;
    for (const Member* candidate : candidates) {
        for (const bool isExpanded : {false, true}) {
            std::optional<Overload> overload = matchArguments(*candidate, arguments, isExpanded);
            if (!overload || !addTypeArguments(*overload, arguments) ||
                firstMisfit(*overload, arguments) != arguments.size() ||
                (!overload->member->typeArguments.empty() && unmetConstraint(*overload->member)))
                continue;
            applicable.push_back(std::move(*overload));
            if (std::ranges::count(declarers, candidate->original().owner) == 0)
                declarers.push_back(candidate->original().owner);
            break;
        }
    }
    // Any method that applies hides all those of the base types.
    std::erase_if(applicable, [&](const Overload& overload) {
        const Type* own = overload.member->original().owner;
        return overload.member->kind != MemberKind::Operator &&
               std::ranges::any_of(declarers, [&](const Type* other) {
                   return &symbolOf(other).definition() != &symbolOf(own).definition() &&
                          isSubtype(other, own);
               });
    });
    return applicable;
}

std::vector<Overload> applicableExtensions(const std::vector<const Member*>& candidates,
                                           const Arguments& arguments) {
    std::vector<Overload> applicable = applicableOverloads(candidates, arguments);
    std::erase_if(applicable, [&](const Overload& each) {
        return !isSubtype(arguments.front().value->type, each.typeOfArgument(0));
    });
    return applicable;
}

const Overload* unrivalledOverload(const std::vector<Overload>& overloads, const Arguments& arguments) {
    const Overload* best = overloads.empty() ? nullptr : &likeliest(overloads, arguments);
    return best && !rivalOf(*best, overloads, arguments) ? best : nullptr;
}

std::optional<Overload> bestOverload(Context& context, const std::vector<Overload>& overloads,
                                     const Arguments& arguments, Span span) {
    const Overload& best = likeliest(overloads, arguments);
    const Overload* rival = rivalOf(best, overloads, arguments);
    if (!rival)
        return best;
    context.error(span, "this is ambiguous between '{}' and '{}'", signatureOf(*best.member),
                  signatureOf(*rival->member));
    return std::nullopt;
}

std::optional<Overload> resolveOverload(Context& context, const std::vector<const Member*>& candidates,
                                        const Arguments& arguments, Span span) {
    if (hasMistake(arguments))
        return std::nullopt;
    const std::vector<Overload> applicable = applicableOverloads(candidates, arguments);
    if (!applicable.empty())
        return bestOverload(context, applicable, arguments, span);
    reportInapplicable(context, candidates, arguments, span);
    return std::nullopt;
}

}  // namespace gclab::language
