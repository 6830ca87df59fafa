#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/language/syntax/token.h"
#include "core/language/syntax/vocabulary.h"

// The syntax tree says what was written and nothing of what it means. It never changes once it is parsed.

namespace gclab::language::syntax {

struct Expression;
using Expressions = std::vector<const Expression*>;

struct Identifier {
    std::string_view text;
    Span span;
};

struct TypeName {
    /// Either a keyword or a path.
    const TypeKeyword* keyword = nullptr;
    std::vector<Identifier> path;
    /// Whether the path starts with `global::`.
    bool isGlobal = false;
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

/// The `T name` of `out T name`.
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
    const TypeName* type = nullptr;
    std::optional<Identifier> variable;
};

struct As {
    const Expression* operand = nullptr;
    const TypeName* type = nullptr;
};

struct MemberInitializer {
    Identifier member;
    /// Null for `member = { ... }`, which sets members of the member.
    const Expression* value = nullptr;
    std::vector<MemberInitializer> nested;
};

struct ObjectCreation {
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
                 Checked, Interpolation>
        form;
    Span span;

    /// Null if it has another form.
    template <typename Form>
    const Form* as() const {
        return std::get_if<Form>(&form);
    }
};

}  // namespace gclab::language::syntax
