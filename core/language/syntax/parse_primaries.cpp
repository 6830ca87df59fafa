#include <array>

#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

const Expression* Parser::primary() {
    const Span start = here();
    switch (peek().kind) {
        case TokenKind::Literal: return makeExpression(start, *advance().literal);
        case TokenKind::InterpolationStart: return interpolation();
        case TokenKind::Identifier: return nameExpression();
        case TokenKind::Keyword: return keywordExpression();
        default: break;
    }
    if (at("("))
        return parenthesized();
    if ((at("&") || at("*")) && at(TokenKind::Identifier, 1))
        refuse("pointers");
    if (at("["))
        refuse("collection expressions: write 'new[] { ... }'");
    if (at("^") || at(".."))
        refuse("ranges, or indices from the end");
    failExpecting("an expression");
}

const Expression* Parser::keywordExpression() {
    static constexpr auto refused = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"typeof", "'typeof' or reflection"},
        {"decimal", "'decimal'"},
        {"delegate", "delegates"},
        {"stackalloc", "'stackalloc'"},
        {"throw", "throw expressions"},
        {"ref", "ref locals and ref returns"},
    });
    const Span start = here();
    if (at("new"))
        return creation();
    if (accept("this"))
        return makeExpression(start, This{});
    if (accept("base"))
        return makeExpression(start, Base{});
    if (accept("null"))
        return makeExpression(start, Literal{});
    if (at("true") || at("false"))
        return makeExpression(start, Literal{TypeKind::Bool, std::int64_t{advance().text == "true" ? 1 : 0}});
    if (at("default") && !at("(", 1))
        refuse("'default' without a type: write 'default(T)'");
    if (accept("default"))
        return makeExpression(start, Default{parenthesizedType()});
    if (accept("sizeof"))
        return makeExpression(start, SizeOf{parenthesizedType()});
    if (at("(", 1) && atAny({"checked", "unchecked"}))
        return makeExpression(start, Checked{advance().text == "checked", parenthesized()});
    if (typeKeyword(peek().text) != nullptr && at(".", 1))
        return makeExpression(start, TypeOrNamespace{&arena_.add(plainType("a type"))});
    for (const auto& [keyword, feature] : refused) {
        if (at(keyword))
            refuse(feature);
    }
    failExpecting("an expression");
}

const Expression* Parser::nameExpression() {
    const Span start = here();
    if (at("=>", 1))
        refuse("lambdas");
    if ((at("await") || at("async")) && (at(TokenKind::Identifier, 1) || at("new", 1)))
        refuse("'async' and 'await'");
    if (at("from") && (at("in", 2) || at("in", 3)))
        refuse("LINQ queries");
    if (at("::", 1) && accept("global")) {
        advance();
        TypeName name{.path = {identifier("a name after '::'")}, .isGlobal = true, .span = spanFrom(start)};
        return makeExpression(start, TypeOrNamespace{&arena_.add(std::move(name))});
    }
    return makeExpression(start, Name{simpleName("a name")});
}

// parenthesized: "(" expression ")"
const Expression* Parser::parenthesized() {
    if (atLambdaParameters())
        refuse("lambdas");
    const std::size_t afterType = pastType(1);
    if ((afterType != 0 && at(",", afterType)) || (atTypedName(1) && at(",", afterType + 1)) ||
        (at(TokenKind::Identifier, 1) && at(":", 2)))
        refuse("tuples");
    const Span start = advance().span;
    const Expression* inner = expression();
    if (at(","))
        refuse("tuples");
    expect(")", "to close the '('");
    return makeExpression(start, Parenthesized{inner});
}

bool Parser::atLambdaParameters() const {
    std::size_t ahead = 1;
    while (at(TokenKind::Identifier, ahead) || at(TokenKind::Keyword, ahead) ||
           atAny({",", ".", "[", "]"}, ahead))
        ++ahead;
    return at(")", ahead) && at("=>", ahead + 1);
}

const TypeName* Parser::parenthesizedType() {
    expect("(", "before the type");
    const TypeName* name = type("a type after '('");
    expect(")", "after the type");
    return name;
}

// interpolation: '$"' text {"{" expression ["," expression] [":" format] "}" text} '"'
const Expression* Parser::interpolation() {
    const Span start = advance().span;
    Interpolation result{.texts = {advance().literal}};
    while (advance().kind == TokenKind::HoleStart) {
        Interpolation::Hole hole{expression()};
        if (accept(","))
            hole.alignment = expression();
        if (at(TokenKind::HoleFormat))
            hole.format = advance().literal;
        if (!at(TokenKind::HoleEnd))
            failExpecting("'}' after the interpolated expression");
        advance();
        result.holes.push_back(hole);
        result.texts.push_back(advance().literal);
    }
    return makeExpression(start, std::move(result));
}

// creation: "new" (plain-type ["(" arguments ")"] [object-initializer] | array-creation)
const Expression* Parser::creation() {
    if (at("{", 1))
        refuse("anonymous types");
    if (at("(", 1))
        refuse("'new' without a type");
    const Span start = advance().span;
    if (at("["))
        return arrayCreation(start, std::nullopt);
    TypeName name = plainType("a type after 'new'");
    if (at("?"))
        refuse("nullable types");
    if (at("["))
        return arrayCreation(start, name);

    ObjectCreation result{&arena_.add(std::move(name))};
    if (accept("("))
        result.arguments = arguments(")");
    else if (!at("{"))
        failExpecting("'(', '[' or '{' after the type");
    if (at("{"))
        result.initializers = objectInitializer();
    return makeExpression(start, std::move(result));
}

// array-creation: plain-type "[" expressions "]" {rank-specifier} [array-initializer]
//               | [plain-type] rank-specifier {rank-specifier} array-initializer
const Expression* Parser::arrayCreation(Span start, const std::optional<TypeName>& element) {
    ArrayCreation result;
    TypeName name = element.value_or(TypeName{.span = start});
    if (element && pastRankSpecifier(0) == 0) {
        advance();
        result.lengths = expressionList();
        expect("]", "after the array's length");
        name.ranks.push_back(static_cast<int>(result.lengths.size()));
    }
    rankSpecifiers(name);
    if (!element && name.ranks.size() != 1)
        fail(start, "expected a type or '[]' after 'new'");
    result.rank = name.ranks.front();
    if (at("{"))
        result.initializer = variableInitializer();
    else if (result.lengths.empty())
        failExpecting("a length in the brackets, or '{' after them");
    else if (at("["))
        fail(here(), "only the first brackets of a new array take lengths, as in 'new int[3][]'");
    if (element)
        result.type = &arena_.add(std::move(name));
    return makeExpression(start, std::move(result));
}

// variable-initializer: expression | "{" [variable-initializer {"," variable-initializer} [","]] "}"
const Expression* Parser::variableInitializer() {
    if (!at("{"))
        return expression();
    const Depth depth(*this, 1);
    const Span start = here();
    ArrayInitializer result;
    bracedList("the array's elements", [&] { result.elements.push_back(variableInitializer()); });
    return makeExpression(start, std::move(result));
}

// object-initializer: "{" {identifier "=" (expression | object-initializer) ","} "}"
std::vector<MemberInitializer> Parser::objectInitializer() {
    const Depth depth(*this, 1);
    std::vector<MemberInitializer> list;
    bracedList("the object initialiser", [&] {
        if (!at("=", 1))
            refuse("collection initialisers or index initialisers");
        MemberInitializer initializer{identifier("a member's name")};
        advance();
        if (at("{"))
            initializer.nested = objectInitializer();
        else
            initializer.value = expression();
        list.push_back(std::move(initializer));
    });
    return list;
}

}  // namespace gclab::language::syntax
