#pragma once

#include <cstdint>
#include <string_view>

#include "core/language/source.h"

namespace gclab::language {

/// What the user wrote, for the node counts. Braces, parentheses, type names, an implicit `this` and implicit
/// conversions are no nodes. `i++` is an Increment and `i += 2` a CompoundAssign: neither is an Add.
enum class NodeKind : std::uint8_t {
    // Expressions.
    Literal,
    Constant,
    Variable,
    This,
    Field,
    Property,
    Element,
    Call,
    New,
    NewArray,
    Default,
    Interpolation,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
    Coalesce,
    Conditional,
    Plus,
    Negate,
    Not,
    Complement,
    Increment,
    Decrement,
    Assign,
    CompoundAssign,
    Cast,
    Is,
    As,
    Lambda,
    Tuple,
    Range,
    // Statements.
    Declaration,
    ExpressionStatement,
    If,
    While,
    Do,
    For,
    Foreach,
    Switch,
    Break,
    Continue,
    Goto,
    Return,
    Throw,
    Try,
    Yield,
    Count
};

/// The enumerator's own spelling.
std::string_view nameOf(NodeKind kind);

struct Node {
    NodeKind kind = NodeKind::Literal;
    Span span;
};

/// Indexes `Program::nodes`.
enum class NodeId : std::uint32_t {};

}  // namespace gclab::language
