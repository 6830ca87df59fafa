#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/language/syntax/token.h"
#include "core/language/syntax/vocabulary.h"

// The syntax tree says what was written and nothing of what it means. It never changes once it is parsed.

namespace gclab::language::syntax {

struct Expression;
struct MemberDeclaration;
struct Pattern;
struct TypeName;
using Expressions = std::vector<const Expression*>;

struct Identifier {
    std::string_view text;
    Span span;
    /// The `<int>` of `List<int>`.
    std::span<const TypeName* const> typeArguments;
};

struct TypeName {
    struct TupleElement {
        const TypeName* type = nullptr;
        /// May be empty.
        std::string_view name;
    };

    /// A keyword, a path, or the elements of a tuple.
    const TypeKeyword* keyword = nullptr;
    std::vector<Identifier> path;
    std::vector<TupleElement> elements;
    /// Whether the path starts with `global::`.
    bool isGlobal = false;
    /// Whether a `?` comes before the ranks. One after them changes nothing.
    bool isNullable = false;
    /// As written: `int[][,]` has 1, 2.
    std::vector<int> ranks;
    Span span;
};

enum class Passing { Value, Ref, Out };

struct Argument {
    /// Its text is empty for a positional argument.
    Identifier name;
    Passing passing = Passing::Value;
    const Expression* value = nullptr;
};
using Arguments = std::vector<Argument>;

struct Name {
    Identifier identifier;
};

/// The `int` of `int.MaxValue`, or the `global::System` of `global::System.Math`.
struct TypeOrNamespace {
    const TypeName* name = nullptr;
};

struct This {};
struct Base {};

struct Parenthesized {
    const Expression* inner = nullptr;
};

struct MemberAccess {
    const Expression* target = nullptr;
    Identifier member;
};

/// `a?.b.c` is `a`, and then `.b.c` applied to a ConditionalReceiver.
struct ConditionalAccess {
    const Expression* target = nullptr;
    const Expression* access = nullptr;
};

struct ConditionalReceiver {};

struct Invocation {
    const Expression* target = nullptr;
    Arguments arguments;
};

struct Indexing {
    const Expression* target = nullptr;
    Arguments arguments;
};

/// The `T name` of `out T name`, or of `(T name, U other) = pair`.
struct OutVariable {
    const TypeName* type = nullptr;
    Identifier name;
};

struct Unary {
    const Operator* op = nullptr;
    const Expression* operand = nullptr;
};

/// Or a decrement.
struct Increment {
    const Operator* op = nullptr;
    const Expression* operand = nullptr;
    bool isPostfix = false;
};

struct Binary {
    const Operator* op = nullptr;
    const Expression* left = nullptr;
    const Expression* right = nullptr;
};

struct Assignment {
    /// Null for a plain `=`.
    const Operator* op = nullptr;
    const Expression* target = nullptr;
    const Expression* value = nullptr;
};

struct Conditional {
    const Expression* condition = nullptr;
    const Expression* whenTrue = nullptr;
    const Expression* whenFalse = nullptr;
};

struct Cast {
    const TypeName* type = nullptr;
    const Expression* operand = nullptr;
};

struct Is {
    const Expression* operand = nullptr;
    const Pattern* pattern = nullptr;
};

struct SwitchExpression {
    struct Arm {
        const Pattern* pattern = nullptr;
        /// After `when`. May be null.
        const Expression* guard = nullptr;
        const Expression* value = nullptr;
    };

    const Expression* operand = nullptr;
    std::vector<Arm> arms;
};

/// Or an anonymous method. A parameter's type may be null.
struct Lambda {
    const MemberDeclaration* function = nullptr;
    /// `delegate { ... }` fits any parameters.
    bool ignoresParameters = false;
};

struct Tuple {
    Arguments elements;
};

struct ThrowExpression {
    const Expression* exception = nullptr;
};

struct TypeOf {
    const TypeName* type = nullptr;
};

/// `^distance`.
struct FromEnd {
    const Expression* distance = nullptr;
};

/// `from..to`, where either may be null.
struct Range {
    const Expression* from = nullptr;
    const Expression* to = nullptr;
};

struct As {
    const Expression* operand = nullptr;
    const TypeName* type = nullptr;
};

/// `member = value`, `[arguments] = value`, or the arguments of a collection's Add.
struct MemberInitializer {
    enum class Kind { Member, Index, Add };

    Kind kind = Kind::Member;
    /// Only its span is set, unless this is a Member.
    Identifier member;
    Arguments arguments;
    /// Null for `member = { ... }`, which sets members of the member.
    const Expression* value = nullptr;
    std::vector<MemberInitializer> nested;
};

struct With {
    const Expression* original = nullptr;
    std::vector<MemberInitializer> initializers;
};

/// `new { A = 1 }`, for which the parser declares a generic class.
struct AnonymousCreation {
    std::string_view className;
    Expressions values;
};

struct ObjectCreation {
    /// Null for `new()`.
    const TypeName* type = nullptr;
    Arguments arguments;
    std::vector<MemberInitializer> initializers;
};

struct ArrayCreation {
    /// The whole array's type. Null for `new[]`.
    const TypeName* type = nullptr;
    int rank = 1;
    Expressions lengths;
    /// An ArrayInitializer, or null.
    const Expression* initializer = nullptr;
};

struct ArrayInitializer {
    Expressions elements;
};

struct Default {
    /// May be null.
    const TypeName* type = nullptr;
};

struct SizeOf {
    const TypeName* type = nullptr;
};

/// Or `unchecked`.
struct Checked {
    bool isChecked = false;
    const Expression* operand = nullptr;
};

struct Interpolation {
    struct Hole {
        const Expression* value = nullptr;
        /// These two may be null.
        const Expression* alignment = nullptr;
        const Literal* format = nullptr;
    };

    /// One before each hole, and one after the last.
    std::vector<const Literal*> texts;
    std::vector<Hole> holes;
};

struct Expression {
    std::variant<Literal, Name, TypeOrNamespace, This, Base, Parenthesized, MemberAccess, ConditionalAccess,
                 ConditionalReceiver, Invocation, Indexing, OutVariable, Unary, Increment, Binary, Assignment,
                 Conditional, Cast, Is, As, ObjectCreation, ArrayCreation, ArrayInitializer, Default, SizeOf,
                 Checked, Interpolation, SwitchExpression, Lambda, Tuple, ThrowExpression, TypeOf, FromEnd,
                 Range, With, AnonymousCreation>
        form;
    Span span;

    /// Null if it has another form.
    template <typename Form>
    const Form* as() const {
        return std::get_if<Form>(&form);
    }

    /// The name that a name or a member access ends in. Null for any other expression.
    const Identifier* lastName() const {
        if (const auto* access = as<MemberAccess>())
            return &access->member;
        const auto* name = as<Name>();
        return name ? &name->identifier : nullptr;
    }
};

struct Pattern {
    enum class Kind {
        /// A constant, or a name that turns out to be a type's.
        Constant,
        /// `< value`.
        Relational,
        Not,
        And,
        Or,
        /// `Type (positions) { properties } variable`, of which any part may be missing.
        Shape,
        /// `var variable`, or `_`.
        Anything
    };

    struct Property {
        Identifier name;
        const Pattern* pattern = nullptr;
    };

    Kind kind = Kind::Shape;
    Span span;
    const Expression* value = nullptr;
    const Operator* op = nullptr;
    const TypeName* type = nullptr;
    /// The operands of Not, And and Or, or a Shape's positions.
    std::vector<const Pattern*> parts;
    std::vector<Property> properties;
    std::optional<Identifier> variable;

    /// For a Shape.
    bool isTypeAlone() const { return type != nullptr && !variable && parts.empty() && properties.empty(); }
};

}  // namespace gclab::language::syntax
