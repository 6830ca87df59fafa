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
/// A type parameter is one only if its constraints say so.
inline bool isValueType(const Type* type) {
    const syntax::TypeParameter* parameter = symbolOf(type).parameter;
    return parameter ? parameter->needsStruct : isScalar(type->kind) || type->kind == TypeKind::Struct;
}

/// Whether a variable of the type may hold its value inline.
inline bool mayBeValueType(const Type* type) {
    return isValueType(type) || type->kind == TypeKind::Parameter;
}

inline bool isNullable(const Type* type) {
    return symbolOf(type).role == Role::Nullable;
}

inline bool isTuple(const Type* type) {
    return symbolOf(type).role == Role::Tuple;
}

inline bool isDelegate(const Type* type) {
    return symbolOf(type).role == Role::Delegate;
}

inline bool mayBeNull(const Type* type) {
    return type->isReference() || isNullable(type) ||
           (type->kind == TypeKind::Parameter && !isValueType(type));
}

/// The `T` of `T?`, or else the type itself.
inline const Type* withoutNull(const Type* type) {
    return isNullable(type) ? symbolOf(type).typeArguments.front() : type;
}

/// The `T?` of a value type `T`, or else the type itself.
const Type* withNull(const Type* type);

/// But for the names of tuples' elements.
inline bool isSameType(const Type* one, const Type* other) {
    return &symbolOf(one).erased() == &symbolOf(other).erased();
}

inline syntax::Variance varianceOf(const TypeSymbol& type, std::size_t argument) {
    return symbolOf(type.definition().typeArguments[argument]).parameter->variance;
}

/// For a delegate type.
inline const Member& invokeOf(const Type* type) {
    return *symbolOf(type).membersNamed(syntax::invokeName).front();
}

/// What an iterator with this result type yields. Null if no iterator can have it.
const Type* yieldedType(const Type* result);

/// The instance of the definition that the type is, inherits from or implements. Null if there is none.
const TypeSymbol* findInstanceOf(const TypeSymbol& definition, const Type* type);
/// These two are for integral kinds.
bool isSigned(TypeKind kind);
int bitsOf(TypeKind kind);

/// Whether `type` is `target`, inherits from it, implements it, or varies from it as arrays, `in` and
/// `out` allow.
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
