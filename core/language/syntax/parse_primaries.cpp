#include <string>

#include "core/language/source_limits.h"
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
        refuse("collection expressions: write 'new[] { ... }' for an array, or 'new() { ... }' for a list");
    failExpecting("an expression");
}

const Expression* Parser::keywordExpression() {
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
    if (accept("default"))
        return makeExpression(start, Default{at("(") ? parenthesizedType() : nullptr});
    if (accept("typeof"))
        return makeExpression(start, TypeOf{parenthesizedType()});
    if (accept("throw"))
        return makeExpression(start, ThrowExpression{expression()});
    if (at("delegate"))
        return anonymousMethod();
    if (accept("sizeof"))
        return makeExpression(start, SizeOf{parenthesizedType()});
    if (at("(", 1) && atAny({"checked", "unchecked"}))
        return makeExpression(start, Checked{advance().text == "checked", parenthesized()});
    if (typeKeyword(peek().text) != nullptr && at(".", 1))
        return makeExpression(start, TypeOrNamespace{&arena_.add(plainType("a type"))});
    if (at("decimal"))
        refuse(decimalFeature);
    if (at("stackalloc"))
        refuse("'stackalloc'");
    if (at("ref"))
        refuse("ref returns, or 'ref' values other than a ref local's first");
    failExpecting("an expression");
}

const Expression* Parser::nameExpression() {
    const Span start = here();
    if (atVariableTuple())
        return variableTuple(namedType(identifier("'var'")));
    if ((at("await") || at("async")) && (at(TokenKind::Identifier, 1) || at("new", 1)))
        refuse("'async' and 'await'");
    if (at("from") && (at("in", 2) || (atTypedName(1) && at("in", pastType(1) + 1))))
        return query();
    if (at("::", 1) && accept("global")) {
        advance();
        TypeName name{.path = {identifier("a name after '::'")}, .isGlobal = true, .span = spanFrom(start)};
        return makeExpression(start, TypeOrNamespace{&arena_.add(std::move(name))});
    }
    return makeExpression(start, Name{simpleName("a name")});
}

// parenthesized: "(" expression ")" | "(" tuple-element "," tuple-element {"," tuple-element} ")"
const Expression* Parser::parenthesized() {
    const Span start = advance().span;
    Arguments elements;
    commaSeparated([&] { elements.push_back(tupleElement()); });
    expect(")", "to close the '('");
    if (elements.size() > 1)
        return makeExpression(start, Tuple{std::move(elements)});
    if (!elements.front().name.text.empty() || elements.front().value->as<OutVariable>())
        fail(start, "a tuple needs at least two elements");
    return makeExpression(start, Parenthesized{elements.front().value});
}

// tuple-element: [identifier ":"] expression | type identifier
Argument Parser::tupleElement() {
    const Span start = here();
    if (const std::size_t name = pastType(0);
        atTypedName() && !at("*", name - 1) && atAny({",", ")"}, name + 1))
        return {.value = makeExpression(start, OutVariable{type("a type"), identifier("a name")})};
    Argument element;
    if (at(TokenKind::Identifier) && at(":", 1)) {
        element.name = identifier("a name");
        advance();
    }
    element.value = expression();
    return element;
}

bool Parser::atVariableTuple() const {
    return at("var") && at("(", 1) && (at(",", 3) || at("(", 2));
}

// variable-tuple: identifier | "(" variable-tuple {"," variable-tuple} ")", after "var"
const Expression* Parser::variableTuple(const TypeName* var) {
    const Depth depth(*this, 1);
    const Span start = here();
    if (!accept("("))
        return makeExpression(start, OutVariable{var, identifier("a variable's name")});
    Tuple tuple;
    commaSeparated([&] { tuple.elements.push_back({.value = variableTuple(var)}); });
    expect(")", "after the variables");
    return makeExpression(start, std::move(tuple));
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

// anonymous-creation: "{" {[identifier "="] expression ","} "}"
const Expression* Parser::anonymousCreation(Span start) {
    std::vector<Identifier> members;
    Expressions values;
    bracedList("the anonymous type's members", [&] {
        const bool isNamed = at("=", 1);
        if (isNamed) {
            members.push_back(identifier("a member's name"));
            advance();
        }
        values.push_back(expression());
        if (!isNamed && !values.back()->lastName())
            fail(values.back()->span, "this member of an anonymous type needs a name, as in 'Name = value'");
        if (!isNamed)
            members.push_back(*values.back()->lastName());
    });
    return anonymousObject(start, members, std::move(values));
}

/// Declares the class, unless the file has one with these members.
const Expression* Parser::anonymousObject(Span start, const std::vector<Identifier>& members,
                                          Expressions values) {
    if (members.size() > limits::anonymousMembers)
        reporter().exceed(start, "members of an anonymous type", limits::anonymousMembers);
    TypeDeclaration type{.modifiers = {Modifier::Sealed}, .isRecord = true, .isAnonymous = true};
    MemberDeclaration constructor{
        .kind = MemberKind::Constructor, .modifiers = {Modifier::Public}, .name = {constructorName, start}};
    std::string className = start.file == 0 ? "Anonymous" : fmt::format("Anonymous{}", start.file);
    std::vector<std::string_view> names;
    for (const Identifier& member : members) {
        className += fmt::format("_{}", names.emplace_back(member.text));
        type.typeParameters.push_back({{arena_.add(fmt::format("TypeOf{}", member.text)), member.span}});
        constructor.parameters.push_back({member, namedType(type.typeParameters.back().name)});
    }
    type.primaryConstructor = std::move(constructor);
    const auto [known, isNew] = anonymousTypes_.try_emplace(std::move(names), std::move(type));
    while (isNew && !anonymousTypeNames_.insert(className).second)
        className += std::to_string(anonymousTypeNames_.size());
    if (isNew)
        known->second.name = {arena_.add(className), start};
    return makeExpression(start, AnonymousCreation{known->second.name.text, std::move(values)});
}

// creation: "new" ([plain-type] ["(" arguments ")"] [object-initializer] | array-creation
//                 | anonymous-creation)
const Expression* Parser::creation() {
    const Span start = advance().span;
    if (at("{"))
        return anonymousCreation(start);
    if (at("["))
        return arrayCreation(start, std::nullopt);
    ObjectCreation result;
    if (const std::size_t past = pastTupleType(0, 0); !at("(") || (past != 0 && atAny({"[", "?"}, past))) {
        TypeName name = plainType("a type after 'new'");
        name.isNullable = accept("?");
        if (at("["))
            return arrayCreation(start, name);
        result.type = &arena_.add(std::move(name));
    }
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

// object-initializer: "{" {member-initializer ","} "}"
std::vector<MemberInitializer> Parser::objectInitializer() {
    const Depth depth(*this, 1);
    std::vector<MemberInitializer> list;
    bracedList("the initialiser", [&] { list.push_back(memberInitializer()); });
    return list;
}

// member-initializer: (identifier | "[" arguments "]") "=" (expression | object-initializer)
//                   | expression | "{" arguments "}"
MemberInitializer Parser::memberInitializer() {
    MemberInitializer initializer{.member = {.span = here()}};
    if (accept("[")) {
        initializer.kind = MemberInitializer::Kind::Index;
        initializer.arguments = arguments("]");
    } else if (at("=", 1)) {
        initializer.member = identifier("a member's name");
    } else {
        initializer.kind = MemberInitializer::Kind::Add;
        initializer.arguments = accept("{") ? arguments("}") : Arguments{{.value = expression()}};
        return initializer;
    }
    expect("=", "after the index");
    if (at("{"))
        initializer.nested = objectInitializer();
    else
        initializer.value = expression();
    return initializer;
}

}  // namespace gclab::language::syntax
