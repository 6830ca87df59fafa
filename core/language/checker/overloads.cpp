#include "core/language/checker/overloads.h"

#include <algorithm>
#include <string>

#include "core/language/checker/conversions.h"
#include "core/language/checker/type_relations.h"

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
                                               : argument.value->type != type)
            return index;
    }
    return arguments.size();
}

bool isBetterTarget(const Argument& argument, const Type* one, const Type* other) {
    if (one == other || !argument.value || argument.value->type == other)
        return false;
    if (argument.value->type == one)
        return true;
    if (convertsImplicitly(other, one))
        return false;
    return convertsImplicitly(one, other) || (isIntegral(one->kind) && isIntegral(other->kind) &&
                                              isSigned(one->kind) && !isSigned(other->kind));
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
        sameTypes = sameTypes && mine == theirs;
    }
    if (betterSomewhere || !sameTypes)
        return betterSomewhere;
    if (one.isExpanded != other.isExpanded)
        return other.isExpanded;
    if (one.usesDefaults != other.usesDefaults)
        return other.usesDefaults;
    return one.isExpanded && one.member->parameters.size() > other.member->parameters.size();
}

std::string_view prefixOf(Passing passing) {
    if (passing == Passing::Value)
        return "";
    return passing == Passing::Ref ? "ref " : "out ";
}

std::string signatureOf(const Member& member) {
    std::string list;
    for (const Parameter& parameter : member.parameters)
        list += fmt::format("{}{}{}", list.empty() ? "" : ", ", prefixOf(parameter.passing),
                            parameter.type->name);
    return fmt::format("{}({})", describe(member), list);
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
    if (first.owner->isLibrary) {
        context.error(span, "gclab's library has no '{}' that takes {}", describe(first), typesOf(arguments));
    } else if (candidates.size() == 1) {
        context.error(span, "'{}' cannot take the arguments {}", signatureOf(first), typesOf(arguments));
    } else {
        context.error(span, "no overload of '{}' takes the arguments {}", describe(first),
                      typesOf(arguments));
    }
}

}  // namespace

bool hasMistake(const Arguments& arguments) {
    return std::ranges::any_of(
        arguments, [](const Argument& each) { return each.value != nullptr && isMistake(each.value); });
}

std::vector<Overload> applicableOverloads(const std::vector<const Member*>& candidates,
                                          const Arguments& arguments) {
    std::vector<Overload> applicable;
    // Candidates come nearest first, but an override belongs to the class that first declared it.
    std::vector<const Type*> declarers;
    for (const Member* candidate : candidates) {
        for (const bool isExpanded : {false, true}) {
            std::optional<Overload> overload = matchArguments(*candidate, arguments, isExpanded);
            if (!overload || firstMisfit(*overload, arguments) != arguments.size())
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
               std::ranges::any_of(declarers,
                                   [&](const Type* other) { return other != own && isSubtype(other, own); });
    });
    return applicable;
}

std::optional<Overload> bestOverload(Context& context, const std::vector<Overload>& overloads,
                                     const Arguments& arguments, Span span) {
    const Overload* best = &overloads.front();
    for (const Overload& overload : overloads) {
        if (&overload != best && isBetter(overload, *best, arguments))
            best = &overload;
    }
    for (const Overload& rival : overloads) {
        if (&rival != best && !isBetter(*best, rival, arguments)) {
            context.error(span, "this is ambiguous between '{}' and '{}'", signatureOf(*best->member),
                          signatureOf(*rival.member));
            return std::nullopt;
        }
    }
    return *best;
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
