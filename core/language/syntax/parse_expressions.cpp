#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// expression: lambda | binary ["?" expression ":" expression | assignment-operator expression]
const Expression* Parser::expression() {
    const Depth depth(*this, 1);
    if (atLambda())
        return lambda();
    const Expression* left = binary(1);
    if (accept("?")) {
        addLevel();
        const Expression* whenTrue = expression();
        expect(":", "after the first branch of '?'");
        return makeExpression(left->span, Conditional{left, whenTrue, expression()});
    }
    if (const Operator* op = compoundAssignment(peek().text); op != nullptr || at("=")) {
        addLevel();
        advance();
        return makeExpression(left->span, Assignment{op, left, expression()});
    }
    return left;
}

// binary: operand {binary-operator operand}, grouped by the table of precedence in vocabulary.cpp
const Expression* Parser::binary(int lowestPrecedence) {
    const Depth chain(*this, 0);
    const Expression* left = operand();
    while (true) {
        const Operator* op = binaryOperator(peek().text);
        if (!op || op->precedence < lowestPrecedence)
            return left;
        addLevel();
        if (op->kind == NodeKind::Is || op->kind == NodeKind::As) {
            left = typeTest(left);
            continue;
        }
        if (at(">>") && atAny({">", ">="}, 1))
            refuse("'>>>'");
        advance();
        const Depth operand(*this, 1);
        const bool groupsRightward = op->kind == NodeKind::Coalesce;
        left =
            makeExpression(left->span, Binary{op, left, binary(op->precedence + (groupsRightward ? 0 : 1))});
    }
}

// type-test: "is" pattern | "as" type
const Expression* Parser::typeTest(const Expression* operand) {
    if (advance().text == "as")
        return makeExpression(operand->span, As{operand, testedType()});
    return makeExpression(operand->span, Is{operand, pattern("<<")});
}

// operand: unary {switch-expression | "with" object-initializer}
const Expression* Parser::operand() {
    const Expression* left = unary();
    while (atAny({"switch", "with"}) && at("{", 1)) {
        addLevel();
        if (advance().text == "switch")
            left = switchExpression(left);
        else
            left = makeExpression(left->span, With{left, objectInitializer()});
    }
    return left;
}

// index-or-range: expression | [expression] ".." [expression]
const Expression* Parser::indexOrRange() {
    const Span start = here();
    const Expression* from = at("..") ? nullptr : expression();
    if (!accept(".."))
        return from;
    return makeExpression(start, Range{from, at("]") ? nullptr : expression()});
}

// unary: unary-operator unary | "(" type ")" unary | primary {postfix}
const Expression* Parser::unary() {
    const Span start = here();
    if (const Operator* op = unaryOperator(peek().text)) {
        const Depth depth(*this, 1);
        advance();
        if (op->kind == NodeKind::Increment || op->kind == NodeKind::Decrement)
            return makeExpression(start, Increment{op, unary()});
        return makeExpression(start, Unary{op, unary()});
    }
    if (accept("^")) {
        const Depth depth(*this, 1);
        return makeExpression(start, FromEnd{unary()});
    }
    if (atCast()) {
        const Depth depth(*this, 1);
        return makeExpression(start, Cast{parenthesizedType(), unary()});
    }
    const Depth operand(*this, 0);
    return postfix(primary(), false);
}

// `(a) - b` subtracts, but `(int) - b` and `(a) b` are casts.
bool Parser::atCast() const {
    const std::size_t close = at("(") ? pastType(1) : 0;
    if (close == 0 || !at(")", close) || at("=>", close + 1))
        return false;
    if (!at(TokenKind::Identifier, close - 1) && !at(")", close - 1))
        return true;
    const std::size_t next = close + 1;
    if (atAny({"with", "when", "and", "or"}, next) || atQueryKeyword(next))
        return false;
    return at(TokenKind::Identifier, next) || at(TokenKind::Literal, next) ||
           at(TokenKind::InterpolationStart, next) || atAny({"(", "!", "~"}, next) ||
           (at(TokenKind::Keyword, next) && !atAny({"is", "as", "switch"}, next));
}

const Expression* Parser::postfix(const Expression* target, bool isConditional) {
    while (const Expression* longer = postfixStep(target, isConditional))
        target = longer;
    return target;
}

// postfix: "." identifier | "(" arguments ")" | "[" arguments "]" | "++" | "--" | "?" postfix {postfix}
// Gives null if there is none.
const Expression* Parser::postfixStep(const Expression* target, bool isConditional) {
    if (at("->"))
        refuse("pointers");
    // `x!` only tells a compiler that x is not null.
    accept("!");
    const bool increments = !isConditional && (at("++") || at("--"));
    const bool isGuarded = at("?") && atAny({".", "["}, 1);
    if (!increments && !isGuarded && !at(".") && !at("(") && !at("["))
        return nullptr;
    addLevel();
    const Span start = target->span;
    const std::string_view symbol = advance().text;
    if (increments)
        return makeExpression(start, Increment{unaryOperator(symbol), target, true});
    if (isGuarded) {
        const Depth depth(*this, 1);
        const Expression* receiver = makeExpression(start, ConditionalReceiver{});
        return makeExpression(start, ConditionalAccess{target, postfix(receiver, true)});
    }
    if (symbol == ".")
        return makeExpression(start, MemberAccess{target, simpleName("a member's name after '.'")});
    if (symbol == "(")
        return makeExpression(start, Invocation{target, arguments(")")});
    if (at("]"))
        failExpecting("an index after '['");
    return makeExpression(start, Indexing{target, arguments("]")});
}

Identifier Parser::simpleName(std::string_view what) {
    // What follows tells `F<a, b>(c)` from `a < b, c > d`.
    const std::size_t next = pastTypeArguments(1);
    const bool isGeneric =
        next != 0 && atAny({"(", ")", "]", "}", ".", ";", ",", ":", "?", "==", "!="}, next);
    Identifier name = identifier(what);
    if (isGeneric)
        typeArguments(name);
    return name;
}

// arguments: [argument {"," argument}], after the opening bracket
Arguments Parser::arguments(std::string_view close) {
    Arguments list;
    if (!at(close))
        commaSeparated([&] { list.push_back(argument(close == "]")); });
    expect(close, "after the arguments");
    return list;
}

// argument: [identifier ":"] (["ref" | "out"] expression | "out" type identifier)
Argument Parser::argument(bool isIndex) {
    Argument result;
    if (at(TokenKind::Identifier) && at(":", 1)) {
        result.name = identifier("a name");
        advance();
    }
    if (at("in"))
        refuse("'in' parameters");
    result.passing = passing();
    const Span start = here();
    if (result.passing == Passing::Out && atTypedName())
        result.value = makeExpression(start, OutVariable{type("a type"), identifier("a name")});
    else
        result.value = isIndex ? indexOrRange() : expression();
    return result;
}

Passing Parser::passing() {
    if (accept("ref"))
        return Passing::Ref;
    return accept("out") ? Passing::Out : Passing::Value;
}

}  // namespace gclab::language::syntax
