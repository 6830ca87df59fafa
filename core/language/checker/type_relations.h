#pragma once

#include <optional>

#include "core/language/checker/declared_symbols.h"

namespace gclab::language {

inline bool isError(const Type* type) {
    return type->kind == TypeKind::Error;
}
/// With char.
inline bool isIntegral(TypeKind kind) {
    return kind >= TypeKind::Char && kind <= TypeKind::ULong;
}
inline bool isReal(TypeKind kind) {
    return kind == TypeKind::Float || kind == TypeKind::Double;
}
inline bool isNumeric(TypeKind kind) {
    return isIntegral(kind) || isReal(kind);
}
/// Bool, a number or an enum.
inline bool isScalar(TypeKind kind) {
    return kind >= TypeKind::Bool && kind <= TypeKind::Enum;
}
inline bool isValueType(const Type* type) {
    return !type->isReference() && type->kind != TypeKind::Void;
}
/// These two are for integral kinds.
bool isSigned(TypeKind kind);
int bitsOf(TypeKind kind);

/// Whether `type` is `target`, inherits from it, implements it, or is an array that is covariant with it.
bool isSubtype(const Type* type, const Type* target);
/// See Program::isInstance.
bool isInstanceAtRunTime(const Type* type, const Type* target);
/// See Program::overrideOf.
const MethodSymbol* findOverride(const MethodSymbol& method, const Type* type);

/// The conversions that C# has between types, without user-defined ones. Each explicit one includes the
/// implicit ones.
std::optional<Conversion> implicitConversion(const Type* from, const Type* to);
std::optional<Conversion> explicitConversion(const Type* from, const Type* to);

}  // namespace gclab::language
