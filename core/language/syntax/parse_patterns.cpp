#include <utility>

#include "core/language/source_limits.h"
#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// pattern: conjunction {"or" conjunction}
const Pattern* Parser::pattern(std::string_view loosest) {
    const Depth depth(*this, 1);
    return joinedPatterns(Pattern::Kind::Or, binaryOperator(loosest)->precedence);
}

// conjunction: primary-pattern {"and" primary-pattern}
const Pattern* Parser::joinedPatterns(Pattern::Kind kind, int precedence) {
    const bool isOr = kind == Pattern::Kind::Or;
    const auto part = [&] {
        return isOr ? joinedPatterns(Pattern::Kind::And, precedence) : primaryPattern(precedence);
    };
    const Pattern* left = part();
    while (accept(isOr ? "or" : "and")) {
        addLevel();
        left = &arena_.add(Pattern{.kind = kind, .span = left->span, .parts = {left, part()}});
    }
    return left;
}

// primary-pattern: "not" primary-pattern | ("<" | "<=" | ">" | ">=") constant | "_" | "var" variable-pattern
//                | shape-pattern | constant
const Pattern* Parser::primaryPattern(int precedence) {
    const Depth depth(*this, 1);
    Pattern result{.kind = Pattern::Kind::Constant, .span = here()};
    if (at("["))
        refuse("list patterns");
    if (at("_") || (at("var") && (at("(", 1) || atDesignation(1)))) {
        accept("var");
        return variablePattern();
    }
    if (accept("not")) {
        result.kind = Pattern::Kind::Not;
        result.parts = {primaryPattern(precedence)};
    } else if (atAny({"<", "<=", ">", ">="})) {
        result.kind = Pattern::Kind::Relational;
        result.op = binaryOperator(advance().text);
        result.value = binary(precedence);
    } else if (at("{") || atParenthesizedPattern(precedence) || atTypePattern()) {
        return shapePattern();
    } else {
        result.value = binary(precedence);
    }
    return &arena_.add(std::move(result));
}

/// `(1 or 2)` and `(1, 2)` are patterns, but `(int)'a'` and `(1 + 2) * 3` are constants.
bool Parser::atParenthesizedPattern(int precedence) const {
    if (!at("(") || atCast())
        return false;
    std::size_t ahead = 1;
    for (int open = 1; open > 0 && ahead < limits::breadth; ++ahead)
        open += static_cast<int>(at("(", ahead)) - static_cast<int>(at(")", ahead));
    const Operator* next = ahead < limits::breadth ? binaryOperator(peek(ahead).text) : nullptr;
    return next == nullptr || next->precedence < precedence;
}

/// A plain name may be a type's or a constant's, and is left for the checker to tell.
bool Parser::atTypePattern() const {
    std::size_t past = at("(") || at("nameof") ? 0 : pastType(0);
    if (past == 0)
        return false;
    if (atAny({"?", "*"}, past - 1))
        --past;
    if (typeKeyword(peek().text) != nullptr)
        return !at(".", 1);
    return atAny({"]", ">", ">>"}, past - 1) || atAny({"{", "("}, past) || atDesignation(past);
}

bool Parser::atDesignation(std::size_t ahead) const {
    return at(TokenKind::Identifier, ahead) && !atAny({"and", "or", "when"}, ahead) && !atQueryKeyword(ahead);
}

// shape-pattern: [type] ["(" [pattern {"," pattern}] ")"] ["{" {property-pattern ","} "}"] [identifier]
const Pattern* Parser::shapePattern() {
    Pattern shape{.span = here()};
    if (!at("(") && !at("{"))
        shape.type = testedType();
    if (accept("(")) {
        commaSeparated([&] { shape.parts.push_back(pattern()); });
        expect(")", "after the pattern");
        if (!shape.type && shape.parts.size() == 1)
            return shape.parts.front();
    }
    if (at("{"))
        bracedList("the property pattern", [&] {
            addLevel();
            shape.properties.push_back(propertyPattern());
        });
    if (atDesignation(0))
        shape.variable = identifier("a name");
    return &arena_.add(std::move(shape));
}

// variable-pattern: identifier | "(" variable-pattern {"," variable-pattern} ")"
const Pattern* Parser::variablePattern() {
    const Depth depth(*this, 1);
    Pattern result{.span = here()};
    if (accept("(")) {
        commaSeparated([&] { result.parts.push_back(variablePattern()); });
        expect(")", "after the variables");
    } else {
        result.kind = Pattern::Kind::Anything;
        result.variable = identifier("a variable's name");
    }
    return &arena_.add(std::move(result));
}

// property-pattern: identifier (":" pattern | "." property-pattern)
Pattern::Property Parser::propertyPattern() {
    const Depth depth(*this, 1);
    const Identifier name = identifier("the name of a field or property");
    if (accept("."))
        return {name, &arena_.add(Pattern{.span = here(), .properties = {propertyPattern()}})};
    expect(":", "after the member's name");
    return {name, pattern()};
}

// switch-expression: "switch" "{" {pattern ["when" binary] "=>" expression ","} "}"
const Expression* Parser::switchExpression(const Expression* operand) {
    SwitchExpression result{operand};
    bracedList("the switch expression", [&] {
        // Each arm is the `else` of the one before.
        addLevel();
        SwitchExpression::Arm arm{pattern(), accept("when") ? binary(1) : nullptr};
        expect("=>", "after the pattern");
        arm.value = expression();
        result.arms.push_back(arm);
    });
    return makeExpression(operand->span, std::move(result));
}

}  // namespace gclab::language::syntax
