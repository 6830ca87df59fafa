#include "core/language/checker/type_relations.h"

#include <algorithm>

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

/// Whether one object could be of both types.
bool mayOverlap(const Type* one, const Type* other) {
    if (areArraysOfOneRank(one, other) && one != other)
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

bool isSubtype(const Type* type, const Type* target) {
    if (type == target)
        return true;
    if (areArraysOfOneRank(type, target))
        return type->element->isReference() && isSubtype(type->element, target->element);
    const TypeSymbol& symbol = symbolOf(type);
    const auto& supertypes = target->kind == TypeKind::Interface ? symbol.interfaces : symbol.ancestry;
    return std::ranges::find(supertypes, target) != supertypes.end();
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
    return type == target || (isInteger(one) && isInteger(other) && bitsOf(one) == bitsOf(other));
}

const MethodSymbol* findOverride(const MethodSymbol& method, const Type* type) {
    for (const TypeSymbol* ancestor : symbolOf(type).ancestry) {
        const auto entry = ancestor->dispatch.find(&method.original());
        if (entry == ancestor->dispatch.end())
            continue;
        const MethodSymbol* chosen = entry->second;
        if (method.owner->kind == TypeKind::Interface && chosen->member->isVirtual())
            return findOverride(*chosen, type);
        return chosen->isAbstract() ? nullptr : chosen;
    }
    return !method.isAbstract() && isSubtype(type, method.owner) ? &method.original() : nullptr;
}

std::optional<Conversion> implicitConversion(const Type* from, const Type* to) {
    if (from->kind == TypeKind::Void)
        return std::nullopt;
    if (from == to || isError(from) || isError(to) || (from->kind == TypeKind::Null && to->isReference()))
        return Conversion::Identity;
    if (widens(from->kind, to->kind))
        return Conversion::Numeric;
    if (to->isReference() && isSubtype(from, to))
        return from->isReference() ? Conversion::Identity : Conversion::Box;
    return std::nullopt;
}

std::optional<Conversion> explicitConversion(const Type* from, const Type* to) {
    if (const std::optional<Conversion> implicit = implicitConversion(from, to))
        return implicit;
    if (isNumeric(from->storedKind()) && isNumeric(to->storedKind()))
        return Conversion::Numeric;
    if (!from->isReference() || from->kind == TypeKind::Null || !mayOverlap(from, to))
        return std::nullopt;
    return to->isReference() ? Conversion::Downcast : Conversion::Unbox;
}

}  // namespace gclab::language
