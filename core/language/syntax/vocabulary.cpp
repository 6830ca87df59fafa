#include "core/language/syntax/vocabulary.h"

#include <algorithm>
#include <unordered_set>

namespace gclab::language::syntax {
namespace {

constexpr auto binaryOperators = std::to_array<Operator>({
    {"??", NodeKind::Coalesce, "", 1, "?\?="},
    {"||", NodeKind::Or, "", 2},
    {"&&", NodeKind::And, "", 3},
    {"|", NodeKind::BitOr, "op_BitwiseOr", 4, "|="},
    {"^", NodeKind::BitXor, "op_ExclusiveOr", 5, "^="},
    {"&", NodeKind::BitAnd, "op_BitwiseAnd", 6, "&="},
    {"==", NodeKind::Equal, "op_Equality", 7},
    {"!=", NodeKind::NotEqual, "op_Inequality", 7},
    {"<", NodeKind::Less, "op_LessThan", 8},
    {"<=", NodeKind::LessOrEqual, "op_LessThanOrEqual", 8},
    {">", NodeKind::Greater, "op_GreaterThan", 8},
    {">=", NodeKind::GreaterOrEqual, "op_GreaterThanOrEqual", 8},
    {"is", NodeKind::Is, "", 8},
    {"as", NodeKind::As, "", 8},
    {"<<", NodeKind::ShiftLeft, "op_LeftShift", 9, "<<="},
    {">>", NodeKind::ShiftRight, "op_RightShift", 9, ">>="},
    {"+", NodeKind::Add, "op_Addition", 10, "+="},
    {"-", NodeKind::Subtract, "op_Subtraction", 10, "-="},
    {"*", NodeKind::Multiply, "op_Multiply", 11, "*="},
    {"/", NodeKind::Divide, "op_Division", 11, "/="},
    {"%", NodeKind::Remainder, "op_Modulus", 11, "%="},
});

constexpr auto unaryOperators = std::to_array<Operator>({
    {"+", NodeKind::Plus, "op_UnaryPlus"},
    {"-", NodeKind::Negate, "op_UnaryNegation"},
    {"!", NodeKind::Not, "op_LogicalNot"},
    {"~", NodeKind::Complement, "op_OnesComplement"},
    {"++", NodeKind::Increment, "op_Increment"},
    {"--", NodeKind::Decrement, "op_Decrement"},
});

template <typename Row, std::size_t Size>
const Row* rowWith(const std::array<Row, Size>& table, std::string_view Row::*column, std::string_view text) {
    if (text.empty())
        return nullptr;
    const auto* row = std::ranges::find_if(table, [&](const Row& each) {
        return (each.*column).starts_with(text.front()) && each.*column == text;
    });
    return row == table.end() ? nullptr : row;
}

}  // namespace

bool isKeyword(std::string_view word) {
    static const std::unordered_set<std::string_view> keywords{
        "abstract",  "as",       "base",     "break",    "case",      "catch",    "checked", "class",
        "const",     "continue", "decimal",  "default",  "delegate",  "do",       "else",    "enum",
        "event",     "explicit", "extern",   "false",    "finally",   "fixed",    "for",     "foreach",
        "goto",      "if",       "implicit", "in",       "interface", "internal", "is",      "lock",
        "namespace", "new",      "null",     "operator", "out",       "override", "params",  "private",
        "protected", "public",   "readonly", "ref",      "return",    "sealed",   "sizeof",  "stackalloc",
        "static",    "struct",   "switch",   "this",     "throw",     "true",     "try",     "typeof",
        "unchecked", "unsafe",   "using",    "virtual",  "volatile",  "while"};
    return keywords.contains(word) || typeKeyword(word) != nullptr;
}

const TypeKeyword* typeKeyword(std::string_view text) {
    return rowWith(typeKeywords, &TypeKeyword::keyword, text);
}

const Operator* binaryOperator(std::string_view text) {
    return rowWith(binaryOperators, &Operator::text, text);
}

const Operator* compoundAssignment(std::string_view text) {
    return rowWith(binaryOperators, &Operator::assignment, text);
}

const Operator* unaryOperator(std::string_view text) {
    return rowWith(unaryOperators, &Operator::text, text);
}

}  // namespace gclab::language::syntax
