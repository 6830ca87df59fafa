#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "core/language/syntax/statements.h"

namespace gclab::language::syntax {

enum class Modifier {
    Public,
    Protected,
    Internal,
    Private,
    Static,
    Abstract,
    Virtual,
    Override,
    Sealed,
    New,
    Readonly,
    Volatile,
    Extern,
    Partial
};

/// In the order of Modifier.
inline constexpr auto modifierWords = std::to_array<std::string_view>(
    {"public", "protected", "internal", "private", "static", "abstract", "virtual", "override", "sealed",
     "new", "readonly", "volatile", "extern", "partial"});

class Modifiers {
public:
    constexpr Modifiers() = default;
    constexpr Modifiers(std::initializer_list<Modifier> modifiers) {
        for (const Modifier modifier : modifiers)
            bits_ |= 1U << static_cast<unsigned>(modifier);
    }

    constexpr bool has(Modifier modifier) const { return hasAny({modifier}); }
    constexpr bool hasAny(Modifiers others) const { return (bits_ & others.bits_) != 0; }
    constexpr Modifiers operator|(Modifiers others) const {
        others.bits_ |= bits_;
        return others;
    }

private:
    unsigned bits_ = 0;
};

struct Parameter {
    Identifier name;
    const TypeName* type = nullptr;
    Passing passing = Passing::Value;
    bool isParams = false;
    /// The first parameter of an extension method.
    bool isThis = false;
    const Expression* defaultValue = nullptr;
};

/// A block, an expression after `=>`, or neither.
struct Body {
    const Statement* block = nullptr;
    const Expression* expression = nullptr;

    bool exists() const { return block != nullptr || expression != nullptr; }
};

struct Accessor {
    Span span;
    Modifiers modifiers;
    Body body;
};

/// `: base(...)` or `: this(...)`.
struct ConstructorCall {
    Span span;
    bool isBase = true;
    Arguments arguments;
};

/// An indexer is a Property with parameters, and a conversion is an Operator.
enum class MemberKind { Field, Constant, Method, Constructor, Operator, Property, NestedType };

struct MemberDeclaration {
    MemberKind kind{};
    Modifiers modifiers;
    /// Null for a constructor or an enum's member.
    const TypeName* type = nullptr;
    /// See vocabulary.h for those that are not identifiers.
    Identifier name;
    /// The `I` of `void I.M()`.
    const TypeName* explicitInterface = nullptr;
    std::vector<Parameter> parameters;
    Body body;
    std::optional<Accessor> getter;
    std::optional<Accessor> setter;
    const Expression* initializer = nullptr;
    std::optional<ConstructorCall> constructorCall;
};

struct TypeDeclaration {
    TypeKind kind = TypeKind::Class;
    Modifiers modifiers;
    Identifier name;
    bool isFlags = false;
    std::vector<const TypeName*> bases;
    std::vector<MemberDeclaration> members;
    std::vector<TypeDeclaration> types;
};

struct UsingDirective {
    bool isStatic = false;
    std::optional<Identifier> alias;
    const TypeName* target = nullptr;
};

/// A whole file is one with an empty path.
struct NamespaceDeclaration {
    std::vector<Identifier> path;
    std::vector<UsingDirective> usings;
    std::vector<NamespaceDeclaration> namespaces;
    std::vector<TypeDeclaration> types;
};

}  // namespace gclab::language::syntax
