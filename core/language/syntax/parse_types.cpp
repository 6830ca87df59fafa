#include <algorithm>

#include "core/language/source_limits.h"
#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// plain-type: type-keyword | ["global" "::"] identifier {"." identifier}
TypeName Parser::plainType(std::string_view what) {
    TypeName name{.keyword = typeKeyword(peek().text), .span = here()};
    if (name.keyword) {
        advance();
        return name;
    }
    if (at("decimal"))
        refuse("'decimal'");
    if (at("(") && pastType(1) != 0)
        refuse("tuples");
    if (at("ref"))
        refuse("ref locals and ref returns");
    name.isGlobal = at("::", 1) && accept("global") && accept("::");
    do {
        if (at(TokenKind::Identifier) && pastTypeArguments(1) != 0)
            refuse(fmt::format("generics, such as '{}<...>'", peek().text));
        name.path.push_back(identifier(name.path.empty() ? what : "a name after '.'"));
    } while (accept("."));
    name.span = spanFrom(name.span);
    return name;
}

// type: plain-type {rank-specifier}
const TypeName* Parser::type(std::string_view what) {
    TypeName name = plainType(what);
    rankSpecifiers(name);
    if (at("?"))
        refuse("nullable types");
    if (at("*"))
        refuse("pointers");
    return &arena_.add(std::move(name));
}

// The type after "is" or "as", where a "?" may belong to a conditional expression.
const TypeName* Parser::testedType() {
    if (at(TokenKind::Literal) ||
        atAny({"null", "true", "false", "-", "<", ">", "<=", ">=", "{", "(", "not"}) ||
        (at("var") && at(TokenKind::Identifier, 1)))
        refuse("patterns, other than 'is Type name'");
    TypeName name = plainType("a type after 'is' or 'as'");
    rankSpecifiers(name);
    if (at("?") && atAny({")", ";", ",", "??", "?"}, 1))
        refuse("nullable types");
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

// This also passes the types that are refused, so that they are refused by name.
std::size_t Parser::pastType(std::size_t ahead) const {
    if (typeKeyword(peek(ahead).text) != nullptr || at("decimal", ahead)) {
        ++ahead;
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
    return !atAny({"?", "*"}, name - 1) || atAny({"=", ";", ","}, name + 1) ||
           typeKeyword(peek(ahead).text) != nullptr;
}

}  // namespace gclab::language::syntax
