#pragma once

#include <array>
#include <string_view>

#include "core/language/node.h"
#include "core/language/symbols.h"

namespace gclab::language::syntax {

bool isKeyword(std::string_view word);

/// A keyword that stands for a type in the namespace System.
struct TypeKeyword {
    std::string_view keyword;
    std::string_view typeName;
    TypeKind kind{};
};

inline constexpr auto typeKeywords = std::to_array<TypeKeyword>({
    {"void", "Void", TypeKind::Void},
    {"bool", "Boolean", TypeKind::Bool},
    {"char", "Char", TypeKind::Char},
    {"sbyte", "SByte", TypeKind::SByte},
    {"byte", "Byte", TypeKind::Byte},
    {"short", "Int16", TypeKind::Short},
    {"ushort", "UInt16", TypeKind::UShort},
    {"int", "Int32", TypeKind::Int},
    {"uint", "UInt32", TypeKind::UInt},
    {"long", "Int64", TypeKind::Long},
    {"ulong", "UInt64", TypeKind::ULong},
    {"float", "Single", TypeKind::Float},
    {"double", "Double", TypeKind::Double},
    {"object", "Object", TypeKind::Class},
    {"string", "String", TypeKind::Class},
});

struct Operator {
    std::string_view text;
    NodeKind kind{};
    /// The name of the method that overloads it. Empty if none can.
    std::string_view methodName;
    /// For a binary operator. A higher one binds more tightly.
    int precedence = 0;
    /// The compound assignment that applies it.
    std::string_view assignment;

    bool testsEquality() const { return kind == NodeKind::Equal || kind == NodeKind::NotEqual; }
};

/// Each gives null if there is none.
const TypeKeyword* typeKeyword(std::string_view text);
const Operator* binaryOperator(std::string_view text);
const Operator* compoundAssignment(std::string_view text);
const Operator* unaryOperator(std::string_view text);

/// What Reporter::refuse is told of the keyword, the type's name and the suffix `m` alike.
inline constexpr std::string_view decimalFeature = "'decimal': use 'double'";

inline constexpr std::string_view implicitConversionName = "op_Implicit";
inline constexpr std::string_view explicitConversionName = "op_Explicit";
inline constexpr std::string_view constructorName = ".ctor";
inline constexpr std::string_view destructorName = ".dtor";
inline constexpr std::string_view indexerName = "this[]";
/// The one method of a delegate type.
inline constexpr std::string_view invokeName = "Invoke";

}  // namespace gclab::language::syntax
