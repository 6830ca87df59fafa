#include "core/language/checker/type_parameters.h"

#include <algorithm>

#include "core/language/checker/generics.h"
#include "core/language/checker/name_lookup.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

/// A type parameter has the members of its bounds, and converts to them.
void applyBounds(Model& model, TypeSymbol& parameter) {
    if (std::exchange(parameter.bases, Progress::Started) != Progress::NotStarted)
        return;
    parameter.base =
        parameter.parameter->needsStruct ? model.libraryType("System.ValueType") : model.object();
    parameter.kind = parameter.parameter->needsClass ? TypeKind::ReferenceParameter : TypeKind::Parameter;
    const auto addAll = [](auto& list, const auto& more) {
        for (const TypeSymbol* each : more)
            if (std::ranges::count(list, each) == 0)
                list.push_back(each);
    };
    for (const Type* bound : parameter.bounds) {
        if (symbolOf(bound).parameter)
            applyBounds(model, unfinished(bound));
        if (bound->kind == TypeKind::Interface)
            addAll(parameter.interfaces, std::vector{&symbolOf(bound)});
        else if (!isError(bound))
            parameter.base = bound;
        addAll(parameter.interfaces, symbolOf(bound).interfaces);
        // Value types too derive from `object`, `ValueType` and `Enum`.
        if (bound->kind == TypeKind::Class ? !isSubtype(model.libraryType("System.Enum"), bound)
                                           : bound->kind == TypeKind::ReferenceParameter)
            parameter.kind = TypeKind::ReferenceParameter;
    }
    parameter.ancestry = {&parameter};
    addAll(parameter.ancestry, symbolOf(parameter.base).ancestry);
    addAll(parameter.ancestry, parameter.interfaces);
}

bool canBeCreated(const TypeSymbol& type) {
    if (type.parameter)
        return type.parameter->needsConstructor || type.parameter->needsStruct;
    return !type.isReference() ||
           (!type.modifiers.has(Modifier::Abstract) && &type != type.model->string() && !isDelegate(&type) &&
            std::ranges::any_of(type.definition().membersNamed(syntax::constructorName),
                                [](const Member* each) {
                                    return each->parameters.empty() && each->access == Access::Public;
                                }));
}

/// What the argument must be, and is not. Empty if it will do.
std::string shortcomingOf(const TypeSymbol& parameter, const Type* argument, const Substitution& substitute) {
    const syntax::TypeParameter& needs = *parameter.parameter;
    if (needs.needsClass && !argument->isReference())
        return "a reference type";
    if (needs.needsStruct && (!isValueType(argument) || isNullable(argument)))
        return "a value type that is not nullable";
    if (needs.needsConstructor && !canBeCreated(symbolOf(argument)))
        return "a type with a public constructor that takes no arguments";
    for (const Type* bound : substitute(parameter.bounds))
        if (!isError(bound) && !isSubtype(argument, bound))
            return fmt::format("a kind of '{}'", bound->name);
    return {};
}

std::optional<std::string> firstUnmet(const Types& parameters, const Types& arguments,
                                      const Substitution& substitute, std::string_view owner) {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::string need = isError(arguments[index]) ? ""
                                                           : shortcomingOf(symbolOf(parameters[index]),
                                                                           arguments[index], substitute);
        if (!need.empty())
            return fmt::format("'{}' cannot be the '{}' of '{}', which must be {}", arguments[index]->name,
                               parameters[index]->name, owner, need);
    }
    return std::nullopt;
}

/// The type parameter that stands against its variance, or null. `use` is None for a value that goes both
/// ways.
const Type* misusedParameter(const Type* type, syntax::Variance use) {
    using enum syntax::Variance;
    const TypeSymbol& symbol = symbolOf(type);
    if (symbol.parameter)
        return symbol.parameter->variance == None || symbol.parameter->variance == use ? nullptr : type;
    if (type->kind == TypeKind::Array)
        return misusedParameter(type->element, use);
    for (std::size_t index = 0; index < symbol.typeArguments.size(); ++index) {
        const syntax::Variance declared = varianceOf(symbol, index);
        const syntax::Variance combined = declared == use ? Out : In;
        if (const Type* misused = misusedParameter(symbol.typeArguments[index],
                                                   declared == None || use == None ? None : combined))
            return misused;
    }
    return nullptr;
}

}  // namespace

const Scope& declareTypeParameters(Model& model, const std::vector<syntax::TypeParameter>& written,
                                   const Scope& outer) {
    if (written.empty())
        return outer;
    Scope& scope = model.arena.add(Scope{.outer = &outer, .isLibrary = outer.isLibrary, .type = outer.type});
    for (const syntax::TypeParameter& each : written) {
        const std::string name(each.name.text);
        if (std::ranges::count(scope.typeParameters, name, &Type::name) > 0)
            model.reporter.error(each.name.span, "the type parameter '{}' is declared twice", name);
        TypeSymbol& parameter = model.addType({{TypeKind::Parameter, name, name, each.name.span}});
        parameter.parameter = &each;
        parameter.isOpen = true;
        parameter.ancestry = {&parameter};
        scope.typeParameters.push_back(&parameter);
    }
    return scope;
}

void resolveConstraints(Model& model, const Scope& scope) {
    for (TypeSymbol* parameter : scope.typeParameters) {
        for (const syntax::TypeName* name : parameter->parameter->bounds) {
            const Type* bound = NameLookup(model, scope).type(*name);
            if (!isError(bound) && symbolOf(bound).isSealed())
                model.reporter.error(
                    name->span, "'{}' cannot be a constraint, because nothing derives from it", bound->name);
            else
                parameter->bounds.push_back(bound);
        }
    }
    for (TypeSymbol* parameter : scope.typeParameters)
        applyBounds(model, *parameter);
}

void inheritConstraints(const Member& member, const Member& inherited) {
    Substitution substitute(*inherited.owner);
    substitute.add(inherited.typeParameters, member.typeParameters);
    for (std::size_t index = 0; index < member.typeParameters.size(); ++index) {
        TypeSymbol& own = unfinished(member.typeParameters[index]);
        own.parameter = symbolOf(inherited.typeParameters[index]).parameter;
        own.bounds = substitute(symbolOf(inherited.typeParameters[index]).bounds);
        own.bases = Progress::NotStarted;
    }
    for (const Type* own : member.typeParameters)
        applyBounds(*member.owner->model, unfinished(own));
}

std::optional<std::string> unmetConstraint(const TypeSymbol& instance) {
    return firstUnmet(instance.definition().typeArguments, instance.typeArguments, Substitution(instance),
                      instance.definition().name);
}

std::optional<std::string> unmetConstraint(const Member& instance) {
    return firstUnmet(instance.typeParameters, instance.typeArguments, Substitution(instance),
                      describe(instance));
}

void checkConstraints(Model& model, const TypeSymbol& instance, Span span) {
    if (!model.areConstraintsKnown)
        model.instancesAwaitingCheck.emplace_back(&instance, span);
    else if (const std::optional<std::string> unmet = unmetConstraint(instance))
        model.reporter.error(span, "{}", *unmet);
}

void checkVariance(Reporter& reporter, const Member& member) {
    using enum syntax::Variance;
    const auto check = [&](const Type* type, syntax::Variance use) {
        if (const Type* misused = misusedParameter(type, use))
            reporter.error(member.span, "'{}' is declared '{}', so '{}' cannot {} it", misused->name,
                           symbolOf(misused).parameter->variance == Out ? "out" : "in", describe(member),
                           symbolOf(misused).parameter->variance == Out ? "take" : "give");
    };
    if (member.kind == MemberKind::Event || member.setter)
        check(member.type, In);
    if (member.kind != MemberKind::Event && (member.method || member.getter))
        check(member.type, Out);
    for (const Parameter& parameter : member.parameters)
        check(parameter.type, parameter.passing == Passing::Value ? In : None);
}

}  // namespace gclab::language
