#include <algorithm>
#include <utility>

#include "core/language/checker/declarations.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/name_lookup.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

constexpr std::string_view baseTypes = "base classes and interfaces, or levels of them";

void addInterface(std::vector<const TypeSymbol*>& interfaces, const TypeSymbol* interface) {
    if (std::ranges::find(interfaces, interface) == interfaces.end())
        interfaces.push_back(interface);
}

bool isSpecialClass(const Model& model, const Type* type) {
    return type == model.libraryType("System.ValueType") || type == model.libraryType("System.Enum") ||
           type == model.libraryType("System.Array") || type == model.libraryType("System.Delegate");
}

/// Null after a mistake.
const TypeSymbol* namedBase(Model& model, const TypeSymbol& type, const syntax::TypeName& name,
                            const Scope& scope) {
    if (!name.ranks.empty() || !name.elements.empty()) {
        model.reporter.error(name.span, "'{}' cannot inherit from {}", type.name,
                             name.ranks.empty() ? "a tuple" : "an array");
        return nullptr;
    }
    TypeSymbol* base = nullptr;
    if (name.keyword)
        base = model.libraryType(model.typeOf(*name.keyword)->fullName);
    else if (const Found found = NameLookup(model, scope).requirePath(name); found.space)
        model.reporter.error(name.span, "'{}' is a namespace, not a type", found.space->fullName);
    else
        base = found.type;
    if (base && base->parameter) {
        model.reporter.error(name.span, "'{}' cannot inherit from a type parameter", type.name);
        return nullptr;
    }
    if (base && base->definition().bases == Progress::Started) {
        model.reporter.error(name.span, "'{}' would inherit from itself", type.name);
        return nullptr;
    }
    if (base)
        resolveBases(model, *base);
    return base;
}

void addBase(Model& model, TypeSymbol& type, const TypeSymbol& base, Span span, bool isFirst) {
    Reporter& reporter = model.reporter;
    if (type.kind == TypeKind::Enum) {
        if (isFirst && isIntegral(base.kind) && base.kind != TypeKind::Char)
            type.element = &base;
        else
            reporter.error(span,
                           "an enum's underlying type must be one integer type, such as 'int' or 'byte'");
    } else if (base.kind == TypeKind::Interface) {
        addInterface(type.ownInterfaces, &base);
        for (const TypeSymbol* inherited : base.interfaces)
            addInterface(type.ownInterfaces, inherited);
        if (type.ownInterfaces.size() > limits::breadth)
            reporter.exceed(span, baseTypes, limits::breadth);
    } else if (type.kind != TypeKind::Class || !isFirst || (type.base && type.base != &base)) {
        reporter.error(span, "'{}' is not an interface; only a class has a base class, and names it first",
                       base.name);
    } else if (base.isSealed() || (!type.isLibrary && isSpecialClass(model, &base))) {
        reporter.error(span, "nothing can inherit from '{}', which is sealed, static or special", base.name);
    } else if (type.isStatic() && &base != model.object()) {
        reporter.error(span, "a static class cannot have a base class");
    } else {
        type.base = &base;
    }
}

void addImpliedBase(Model& model, TypeSymbol& type) {
    if (type.kind == TypeKind::Enum && !type.element)
        type.element = model.typeOf(TypeKind::Int);
    if (type.base || type.kind == TypeKind::Interface || &type == model.object())
        return;
    std::string_view name = type.kind == TypeKind::Enum ? "System.Enum" : "System.ValueType";
    if (type.kind == TypeKind::Class)
        name = type.role == Role::Delegate ? "System.Delegate" : "System.Object";
    TypeSymbol* base = model.libraryType(name);
    resolveBases(model, *base);
    type.base = base;
}

void listAncestors(Model& model, TypeSymbol& type) {
    type.interfaces = type.ownInterfaces;
    if (type.base) {
        const TypeSymbol& base = symbolOf(type.base);
        type.ancestry.insert(type.ancestry.end(), base.ancestry.begin(), base.ancestry.end());
        for (const TypeSymbol* inherited : base.interfaces)
            addInterface(type.interfaces, inherited);
    }
    if (type.ancestry.size() - 1 + type.interfaces.size() > limits::breadth)
        model.reporter.exceed(type.span, baseTypes, limits::breadth);
    if (type.kind != TypeKind::Interface)
        return;
    // An interface extends more than any that it extends, so this puts each before those that it may hide.
    std::ranges::sort(type.interfaces, [](const TypeSymbol* one, const TypeSymbol* other) {
        return one->interfaces.size() > other->interfaces.size();
    });
    type.ancestry.insert(type.ancestry.end(), type.interfaces.begin(), type.interfaces.end());
    type.ancestry.push_back(&symbolOf(model.object()));
}

}  // namespace

void resolveHeadings(Model& model, const std::vector<TypeSymbol*>& types) {
    for (TypeSymbol* type : types)
        resolveBases(model, *type);
    for (TypeSymbol* instance : std::exchange(model.instancesAwaitingBases, {}))
        resolveBases(model, *instance);
    for (const TypeSymbol* type : types)
        if (!type->parts.front().declaration->typeParameters.empty())
            resolveConstraints(model, *type->parts.front().inside->outer);
}

void resolveBases(Model& model, TypeSymbol& type) {
    if (type.bases != Progress::NotStarted || type.parameter)
        return;
    if (type.written) {
        resolveBases(model, unfinished(type.written));
        if (type.written->bases == Progress::Done)
            inheritBases(type);
        return;
    }
    if (model.typesAwaitingBases++ > limits::breadth)
        model.reporter.exceed(type.span, baseTypes, limits::breadth);
    type.bases = Progress::Started;
    for (const TypeSymbol::Part& part : type.parts) {
        for (const syntax::TypeName* name : part.declaration->bases) {
            if (const TypeSymbol* base = namedBase(model, type, *name, *part.inside->outer))
                addBase(model, type, *base, name->span, name == part.declaration->bases.front());
        }
    }
    addImpliedBase(model, type);
    listAncestors(model, type);
    type.bases = Progress::Done;
    --model.typesAwaitingBases;
}

}  // namespace gclab::language
