#include "core/language/checker/type_relations.h"

#include <algorithm>
#include <utility>

#include "core/language/checker/generics.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

bool widens(TypeKind from, TypeKind to) {
    if (!isNumeric(from) || !isNumeric(to) || to == TypeKind::Char)
        return false;
    if (isReal(from) || isReal(to))
        return to > from;
    if (from == TypeKind::Char && to == TypeKind::UShort)
        return true;
    return bitsOf(to) > bitsOf(from) && (isSigned(to) || !isSigned(from));
}

bool areArraysOfOneRank(const Type* one, const Type* other) {
    return one->kind == TypeKind::Array && other->kind == TypeKind::Array && one->rank == other->rank;
}

/// The library's class that implements the generic interfaces for arrays of the element type.
const TypeSymbol& arrayImplementation(const Type* element) {
    return symbolOf(libraryInstance(*symbolOf(element).model, "GcLab.Internal.ArrayOf", {element}));
}

bool isGenericInterfaceOfArrays(const TypeSymbol& definition) {
    if (definition.kind != TypeKind::Interface || definition.typeArguments.size() != 1 ||
        !definition.isLibrary)
        return false;
    return std::ranges::any_of(definition.model->libraryType("GcLab.Internal.ArrayOf`1")->interfaces,
                               [&](const TypeSymbol* each) { return &each->definition() == &definition; });
}

bool isSameOrDerivedReference(const Type* type, const Type* target) {
    // `class C : I<I<C>>`, with `I<in T>`, could ask the same question for ever.
    thread_local int depth = 0;
    thread_local std::size_t questions = 0;
    if (isSameType(type, target))
        return true;
    questions = depth++ == 0 ? 0 : questions + 1;
    const bool holds = questions < limits::breadth && type->isReference() && isSubtype(type, target);
    --depth;
    return holds;
}

bool variesTo(const TypeSymbol& type, const TypeSymbol& target) {
    if (&type.definition() != &target.definition())
        return false;
    for (std::size_t index = 0; index < type.typeArguments.size(); ++index) {
        const syntax::Variance variance = varianceOf(type, index);
        const Type* from = type.typeArguments[index];
        const Type* to = target.typeArguments[index];
        if (variance == syntax::Variance::In)
            std::swap(from, to);
        if (variance == syntax::Variance::None ? !isSameType(from, to) : !isSameOrDerivedReference(from, to))
            return false;
    }
    return true;
}

/// Of the type and its supertypes, the target or else one that varies to it. Null if there is none.
const TypeSymbol* supertypeFor(const TypeSymbol& type, const TypeSymbol& target) {
    const TypeSymbol* variant = variesTo(type, target) ? &type : nullptr;
    for (const TypeSymbol* each : target.kind == TypeKind::Interface ? type.interfaces : type.ancestry) {
        if (&each->erased() == &target.erased())
            return each;
        if (!variant && variesTo(*each, target))
            variant = each;
    }
    return variant;
}

const MethodSymbol* findInDispatch(const MethodSymbol& method, const Type* type) {
    const MethodSymbol* slot = &erased(method.original());
    for (const TypeSymbol* ancestor : symbolOf(type).ancestry) {
        const auto entry = ancestor->completed().dispatch.find(slot);
        if (entry == ancestor->dispatch.end())
            continue;
        const MethodSymbol* chosen = entry->second;
        if (method.owner->kind == TypeKind::Interface && chosen->member->isVirtual())
            return findOverride(*chosen, type);
        return chosen->isAbstract() ? nullptr : chosen;
    }
    return method.isAbstract() ? nullptr : &method.original();
}

bool convertsByElement(const Type* from, const Type* to, bool isExplicit) {
    return isTuple(from) && isTuple(to) &&
           std::ranges::equal(
               symbolOf(from).typeArguments, symbolOf(to).typeArguments,
               [&](const Type* one, const Type* other) {
                   return (isExplicit ? explicitConversion(one, other) : implicitConversion(one, other))
                       .has_value();
               });
}

/// Whether one object could be of both types.
bool mayOverlap(const Type* one, const Type* other) {
    if (areArraysOfOneRank(one, other) && !isSameType(one, other))
        return one->element->isReference() && other->element->isReference() &&
               mayOverlap(one->element, other->element);
    const auto mayImplement = [](const Type* type, const Type* interface) {
        return interface->kind == TypeKind::Interface && !symbolOf(type).isSealed();
    };
    return isSubtype(one, other) || isSubtype(other, one) || mayImplement(one, other) ||
           mayImplement(other, one);
}

}  // namespace

bool isSigned(TypeKind kind) {
    return kind == TypeKind::SByte || kind == TypeKind::Short || kind == TypeKind::Int ||
           kind == TypeKind::Long;
}

int bitsOf(TypeKind kind) {
    switch (kind) {
        case TypeKind::SByte:
        case TypeKind::Byte: return 8;
        case TypeKind::Char:
        case TypeKind::Short:
        case TypeKind::UShort: return 16;
        case TypeKind::Int:
        case TypeKind::UInt: return 32;
        default: return 64;
    }
}

const Type* withNull(const Type* type) {
    return isValueType(type) && !isNullable(type)
               ? libraryInstance(*symbolOf(type).model, "System.Nullable", {type})
               : type;
}

const Type* yieldedType(const Type* result) {
    const TypeSymbol& type = symbolOf(result);
    const std::string& name = type.definition().fullName;
    if (type.isLibrary &&
        (name == "System.Collections.IEnumerable" || name == "System.Collections.IEnumerator"))
        return type.model->object();
    const bool isGeneric = name == "System.Collections.Generic.IEnumerable`1" ||
                           name == "System.Collections.Generic.IEnumerator`1";
    return type.isLibrary && isGeneric ? type.typeArguments.front() : nullptr;
}

const TypeSymbol* findInstanceOf(const TypeSymbol& definition, const Type* type) {
    if (type->rank == 1 && isGenericInterfaceOfArrays(definition))
        return &symbolOf(instantiate(definition, {type->element}));
    for (const auto* supertypes : {&symbolOf(type).ancestry, &symbolOf(type).interfaces})
        for (const TypeSymbol* each : *supertypes)
            if (&each->definition() == &definition)
                return each;
    return nullptr;
}

bool isSubtype(const Type* type, const Type* target) {
    if (isSameType(type, target))
        return true;
    if (areArraysOfOneRank(type, target))
        return type->element->isReference() && isSubtype(type->element, target->element);
    if (type->rank == 1 && isGenericInterfaceOfArrays(symbolOf(target).definition()))
        return isSameOrDerivedReference(type->element, symbolOf(target).typeArguments.front());
    return supertypeFor(symbolOf(type), symbolOf(target)) != nullptr;
}

bool isInstanceAtRunTime(const Type* type, const Type* target) {
    if (!areArraysOfOneRank(type, target))
        return isSubtype(type, target);
    if (type->element->isReference())
        return isInstanceAtRunTime(type->element, target->element);
    // Unlike C#, the runtime does not tell apart arrays of integers and enums that are of one size.
    const auto isInteger = [](TypeKind kind) { return isIntegral(kind) && kind != TypeKind::Char; };
    const TypeKind one = type->element->storedKind();
    const TypeKind other = target->element->storedKind();
    return isSameType(type, target) || (isInteger(one) && isInteger(other) && bitsOf(one) == bitsOf(other));
}

const MethodSymbol* findOverride(const MethodSymbol& method, const Type* type) {
    if (method.hasTypeArguments()) {
        const MethodSymbol* generic = findOverride(methodIn(method.owner, method), type);
        return generic ? instantiate(*generic->member, method.member->typeArguments).method : nullptr;
    }
    const MethodSymbol& original = method.original();
    const TypeSymbol& owner = symbolOf(original.owner);
    if (!isSubtype(type, &owner))
        return nullptr;
    if (type->rank == 1 && isGenericInterfaceOfArrays(owner.definition()))
        return findInDispatch(original, &arrayImplementation(owner.typeArguments.front()));
    return findInDispatch(methodIn(supertypeFor(symbolOf(type), owner), original), type);
}

std::optional<Conversion> implicitConversion(const Type* from, const Type* to) {
    if (from->kind == TypeKind::Void || from->kind == TypeKind::Untyped)
        return std::nullopt;
    if (isSameType(from, to) || isError(from) || isError(to) ||
        (from->kind == TypeKind::Null && to->isReference()))
        return Conversion::Identity;
    if (widens(from->kind, to->kind))
        return Conversion::Numeric;
    if (isNullable(to)
            ? from->kind == TypeKind::Null || implicitConversion(withoutNull(from), withoutNull(to))
            : convertsByElement(from, to, false))
        return Conversion::Composite;
    if (to->isReference() ? isSubtype(withoutNull(from), to)
                          : to->kind == TypeKind::Parameter && isSubtype(from, to))
        return from->isReference() ? Conversion::Identity : Conversion::Box;
    return std::nullopt;
}

std::optional<Conversion> explicitConversion(const Type* from, const Type* to) {
    if (const std::optional<Conversion> implicit = implicitConversion(from, to))
        return implicit;
    if (isNumeric(from->storedKind()) && isNumeric(to->storedKind()))
        return Conversion::Numeric;
    if (isValueType(from) && isValueType(to)) {
        const bool exists = isNullable(from) || isNullable(to)
                                ? explicitConversion(withoutNull(from), withoutNull(to)).has_value()
                                : convertsByElement(from, to, true);
        return exists ? std::optional(Conversion::Composite) : std::nullopt;
    }
    if (from->kind == TypeKind::Parameter && to->kind == TypeKind::Interface)
        return Conversion::Downcast;
    if (!from->isReference() || from->kind == TypeKind::Null || !mayOverlap(from, withoutNull(to)))
        return std::nullopt;
    return to->isReference() ? Conversion::Downcast : Conversion::Unbox;
}

}  // namespace gclab::language
