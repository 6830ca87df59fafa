// The part of NameLookup that turns a written type into a Type.

#include <algorithm>
#include <span>
#include <utility>

#include "core/language/checker/generics.h"
#include "core/language/checker/name_lookup.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {

Found NameLookup::withTypeArguments(Found found, const syntax::Identifier& name) const {
    if (!scope_.isLibrary)
        model_.site = name.span;
    Types arguments;
    if (found.foundIn && !found.type->typeArguments.empty())
        arguments = found.foundIn->typeArguments;
    for (const syntax::TypeName* argument : name.typeArguments)
        arguments.push_back(type(*argument));
    if (arguments.empty() || !found.exists())
        return found;
    if (std::ranges::any_of(arguments, isError))
        return {};
    if (found.type) {
        TypeSymbol& instance = unfinished(instantiate(*found.type, std::move(arguments)));
        if (!scope_.isLibrary)
            checkConstraints(model_, instance, name.span);
        return {.type = &instance};
    }
    Found instances;
    for (const Member* member : found.members)
        if (member->typeParameters.size() == arguments.size())
            instances.members.push_back(&instantiate(*member, arguments));
    if (!instances.exists())
        model_.reporter.error(name.span, "'{}' does not take {} type argument{}", name.text, arguments.size(),
                              arguments.size() == 1 ? "" : "s");
    return instances;
}

Found NameLookup::requirePath(const syntax::TypeName& name) const {
    Found found =
        name.isGlobal ? requireIn(model_.global, name.path.front()) : require(name.path.front(), Want::Type);
    for (const syntax::Identifier& part : std::span(name.path).subspan(1)) {
        if (found.space) {
            found = requireIn(*found.space, part);
        } else if (TypeSymbol* outer = found.type) {
            findWithBases(*outer, keyOf(part.text, part.typeArguments.size()), Want::Type);
            found = requireMember(outer, part, Want::Type);
        }
    }
    return found;
}

const Type* NameLookup::tupleType(Types elements, std::vector<std::string_view> names, Span span) const {
    if (elements.size() > limits::tupleElements) {
        model_.reporter.refuse(span, fmt::format("tuples of more than {} elements", limits::tupleElements));
        return model_.typeOf(TypeKind::Error);
    }
    if (!scope_.isLibrary)
        model_.site = span;
    const TypeSymbol& definition = *model_.libraryType(keyOf("System.ValueTuple", elements.size()));
    return instantiate(definition, std::move(elements), std::move(names));
}

const Type* NameLookup::elementType(const syntax::TypeName& name) const {
    if (name.keyword)
        return model_.typeOf(*name.keyword);
    if (!name.elements.empty()) {
        Types elements;
        std::vector<std::string_view> names;
        for (const syntax::TypeName::TupleElement& element : name.elements) {
            elements.push_back(type(*element.type));
            names.push_back(element.name);
        }
        return tupleType(std::move(elements), std::move(names), name.span);
    }
    const Found found = requirePath(name);
    if (found.space)
        model_.reporter.error(name.span, "'{}' is a namespace, not a type", found.space->fullName);
    return found.type ? found.type : model_.typeOf(TypeKind::Error);
}

const Type* NameLookup::typeOrVoid(const syntax::TypeName& name) const {
    const Type* type = name.isNullable ? withNull(elementType(name)) : elementType(name);
    for (auto rank = name.ranks.rbegin(); rank != name.ranks.rend(); ++rank)
        type = model_.arrayOf(requireInhabited(type, name.span), *rank, name.span);
    return type;
}

const Type* NameLookup::type(const syntax::TypeName& name) const {
    return requireInhabited(typeOrVoid(name), name.span);
}

const Type* NameLookup::requireInhabited(const Type* type, Span span) const {
    if (type->kind != TypeKind::Void && !symbolOf(type).isStatic())
        return type;
    model_.reporter.error(span, "no value can have the type '{}'{}", type->name,
                          type->kind == TypeKind::Void ? "" : ", which is a static class");
    return model_.typeOf(TypeKind::Error);
}

}  // namespace gclab::language
