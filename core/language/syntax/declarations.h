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

enum class Variance { None, In, Out };

/// With what its `where` clause asks.
struct TypeParameter {
    Identifier name;
    Variance variance = Variance::None;
    bool needsClass = false;
    bool needsStruct = false;
    bool needsConstructor = false;
    std::vector<const TypeName*> bounds;
};

struct Parameter {
    Identifier name;
    const TypeName* type = nullptr;
    Passing passing = Passing::Value;
    bool isParams = false;
    /// The first parameter of an extension method.
    bool isThis = false;
    const Expression* defaultValue = nullptr;
    /// In a query: the range variables, if this one object carries several.
    std::vector<Identifier> rangeVariables;
};

/// A block, an expression after `=>`, or neither.
struct Body {
    const Statement* block = nullptr;
    const Expression* expression = nullptr;

    /// Whether the block has a `yield`.
    bool isIterator = false;

    bool exists() const { return block != nullptr || expression != nullptr; }
};

struct Accessor {
    Span span;
    Modifiers modifiers;
    Body body;
    /// `init` in place of `set`.
    bool isInit = false;
};

/// `: base(...)` or `: this(...)`.
struct ConstructorCall {
    Span span;
    bool isBase = true;
    Arguments arguments;
};

/// An indexer is a Property with parameters, and a conversion is an Operator. An Event's `add` and `remove`
/// are held as its getter and setter.
enum class MemberKind { Field, Constant, Method, Constructor, Operator, Property, Event, NestedType };

struct MemberDeclaration {
    MemberKind kind{};
    Modifiers modifiers;
    /// Null for a constructor or an enum's member.
    const TypeName* type = nullptr;
    /// See vocabulary.h for those that are not identifiers.
    Identifier name;
    /// The `I` of `void I.M()`.
    const TypeName* explicitInterface = nullptr;
    std::vector<TypeParameter> typeParameters;
    std::vector<Parameter> parameters;
    Body body;
    std::optional<Accessor> getter;
    std::optional<Accessor> setter;
    const Expression* initializer = nullptr;
    std::optional<ConstructorCall> constructorCall;
    /// The compiler wrote it, so it has no nodes.
    bool isImplied = false;
    /// The Main that holds the top-level statements.
    bool isTopLevel = false;
};

struct TypeDeclaration {
    TypeKind kind = TypeKind::Class;
    Modifiers modifiers;
    Identifier name;
    bool isFlags = false;
    /// A delegate type is a class whose one member is Invoke.
    bool isDelegate = false;
    bool isRecord = false;
    /// The class of `new { ... }`, which is a record in all but its text.
    bool isAnonymous = false;
    /// Of `record Point(int X, int Y)`. It has no body.
    std::optional<MemberDeclaration> primaryConstructor;
    std::vector<TypeParameter> typeParameters;
    std::vector<const TypeName*> bases;
    /// Where its body is, if that has yet to be parsed. It then has no members and no types.
    std::optional<Span> folded;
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
    /// For a file: whether it is written as in a new project, which imports the usual namespaces unasked.
    bool impliesUsings = false;
    std::vector<NamespaceDeclaration> namespaces;
    std::vector<TypeDeclaration> types;
};

}  // namespace gclab::language::syntax
