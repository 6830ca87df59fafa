#include <algorithm>
#include <vector>

#include "core/language/source_limits.h"
#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// plain-type: type-keyword | tuple-type | ["global" "::"] generic-name {"." generic-name}
TypeName Parser::plainType(std::string_view what) {
    TypeName name{.keyword = typeKeyword(peek().text), .span = here()};
    if (name.keyword) {
        advance();
        return name;
    }
    if (at("decimal"))
        refuse(decimalFeature);
    if (at("(") && pastType(1) != 0) {
        tupleType(name);
        return name;
    }
    if (at("ref"))
        refuse("ref returns");
    name.isGlobal = at("::", 1) && accept("global") && accept("::");
    do {
        name.path.push_back(identifier(name.path.empty() ? what : "a name after '.'"));
        if (at("<"))
            typeArguments(name.path.back());
    } while (accept("."));
    name.span = spanFrom(name.span);
    return name;
}

// tuple-type: "(" type [identifier] "," type [identifier] {"," type [identifier]} ")"
void Parser::tupleType(TypeName& type) {
    const Depth depth(*this, 1);
    advance();
    commaSeparated([&] {
        type.elements.push_back({this->type("the type of the tuple's element")});
        if (at(TokenKind::Identifier))
            type.elements.back().name = identifier("a name").text;
    });
    if (type.elements.size() < 2)
        failExpecting("',' and a second element in the tuple type");
    expect(")", "after the tuple's elements");
    type.span = spanFrom(type.span);
}

// type-arguments: "<" type {"," type} ">"
void Parser::typeArguments(Identifier& name) {
    const Depth depth(*this, 1);
    advance();
    auto& list = arena_.add(std::vector<const TypeName*>{});
    commaSeparated([&] { list.push_back(type("a type argument")); });
    closeAngle("after the type arguments");
    name.typeArguments = list;
}

// type-parameters: ["<" ["in" | "out"] identifier {"," ["in" | "out"] identifier} ">"]
std::vector<TypeParameter> Parser::typeParameters() {
    std::vector<TypeParameter> list;
    if (!accept("<"))
        return list;
    commaSeparated([&] {
        if (list.size() == limits::breadth)
            reporter().exceed(here(), "type parameters", limits::breadth);
        Variance variance = accept("in") ? Variance::In : Variance::None;
        if (accept("out"))
            variance = Variance::Out;
        list.push_back({identifier("a type parameter's name"), variance});
    });
    closeAngle("after the type parameters");
    return list;
}

// constraints: {"where" identifier ":" constraint {"," constraint}}
void Parser::constraintClauses(std::vector<TypeParameter>& parameters) {
    while (accept("where")) {
        const Identifier name = identifier("a type parameter after 'where'");
        const auto parameter = std::ranges::find_if(
            parameters, [&](const TypeParameter& each) { return each.name.text == name.text; });
        if (parameter == parameters.end())
            fail(name.span, fmt::format("'{}' is not one of the type parameters here", name.text));
        expect(":", "after the type parameter");
        commaSeparated([&] { constraint(*parameter); });
    }
}

// constraint: "class" ["?"] | "struct" | "unmanaged" | "notnull" | "new" "(" ")" | type
void Parser::constraint(TypeParameter& parameter) {
    if (accept("class")) {
        parameter.needsClass = true;
        accept("?");
    } else if (accept("struct") || accept("unmanaged")) {
        parameter.needsStruct = true;
    } else if (accept("new")) {
        expect("(", "after 'new'");
        expect(")", "after 'new('");
        parameter.needsConstructor = true;
    } else if (!accept("notnull")) {
        if (parameter.bounds.size() == limits::breadth)
            reporter().exceed(here(), "constraints", limits::breadth);
        parameter.bounds.push_back(type("a constraint"));
    }
}

const TypeName* Parser::namedType(const Identifier& name) {
    return &arena_.add(TypeName{.path = {name}, .span = name.span});
}

// type: plain-type ["?"] {rank-specifier ["?"]}
const TypeName* Parser::type(std::string_view what) {
    TypeName name = plainType(what);
    name.isNullable = accept("?");
    do {
        rankSpecifiers(name);
    } while (!name.ranks.empty() && accept("?"));
    if (at("*"))
        refuse("pointers");
    return &arena_.add(std::move(name));
}

// The type after "is" or "as", where a "?" may belong to a conditional expression.
const TypeName* Parser::testedType() {
    TypeName name = plainType("a type after 'is' or 'as'");
    name.isNullable = (atAny({")", ";", ",", "??", "?"}, 1) || pastRankSpecifier(1) != 0) && accept("?");
    rankSpecifiers(name);
    return &arena_.add(std::move(name));
}

// rank-specifier: "[" {","} "]"
void Parser::rankSpecifiers(TypeName& type) {
    while (const std::size_t length = pastRankSpecifier(0)) {
        type.ranks.push_back(static_cast<int>(length - 1));
        for (std::size_t taken = 0; taken < length; ++taken)
            advance();
    }
    type.span = spanFrom(type.span);
}

std::size_t Parser::pastTupleType(std::size_t ahead, int tupleDepth) const {
    // The bound keeps `((((a))))` linear.
    constexpr int deepestTuple = 8;
    if (!at("(", ahead) || tupleDepth == deepestTuple)
        return 0;
    int elements = 0;
    do {
        ahead = pastType(ahead + 1, tupleDepth + 1);
        if (ahead == 0)
            return 0;
        ahead += at(TokenKind::Identifier, ahead) ? 1 : 0;
        ++elements;
    } while (at(",", ahead));
    return elements > 1 && at(")", ahead) ? ahead + 1 : 0;
}

// This also passes the types that are refused, so that they are refused by name.
std::size_t Parser::pastType(std::size_t ahead, int tupleDepth) const {
    if (typeKeyword(peek(ahead).text) != nullptr || at("decimal", ahead)) {
        ++ahead;
    } else if (const std::size_t past = pastTupleType(ahead, tupleDepth)) {
        ahead = past;
    } else {
        for (;; ++ahead) {
            if (!at(TokenKind::Identifier, ahead))
                return 0;
            ahead = std::max(ahead + 1, pastTypeArguments(ahead + 1));
            if (!at(".", ahead) && !at("::", ahead))
                break;
        }
    }
    while (true) {
        if (at("?", ahead) || at("*", ahead))
            ++ahead;
        else if (const std::size_t past = pastRankSpecifier(ahead))
            ahead = past;
        else
            return ahead;
    }
}

std::size_t Parser::pastTypeArguments(std::size_t ahead) const {
    if (!at("<", ahead))
        return 0;
    int open = 0;
    int parentheses = 0;
    // The bound keeps `F(a < b, a < b, ...)` linear.
    for (const std::size_t end = ahead + limits::breadth; ahead < end && parentheses >= 0; ++ahead) {
        const Token& token = peek(ahead);
        if (token.text == "<")
            ++open;
        else if (token.text == ">" || token.text == ">>")
            open -= static_cast<int>(token.text.size());
        else if (token.text == "(" || token.text == ")")
            parentheses += token.text == "(" ? 1 : -1;
        else if (token.kind != TokenKind::Identifier && typeKeyword(token.text) == nullptr &&
                 !atAny({",", ".", "[", "]", "?", "decimal"}, ahead))
            return 0;
        if (open <= 0)
            return open == 0 && parentheses == 0 ? ahead + 1 : 0;
    }
    return 0;
}

std::size_t Parser::pastRankSpecifier(std::size_t ahead) const {
    if (!at("[", ahead))
        return 0;
    do {
        ++ahead;
    } while (at(",", ahead));
    return at("]", ahead) ? ahead + 1 : 0;
}

bool Parser::atTypedName(std::size_t ahead) const {
    const std::size_t name = pastType(ahead);
    if (name == 0 || !at(TokenKind::Identifier, name))
        return false;
    // `a ? b : c` and `a * b` start like declarations.
    return !atAny({"?", "*"}, name - 1) || atAny({"=", ";", ",", ")"}, name + 1) ||
           typeKeyword(peek(ahead).text) != nullptr;
}

}  // namespace gclab::language::syntax
