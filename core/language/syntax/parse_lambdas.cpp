#include <utility>

#include "core/language/source_limits.h"
#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

bool Parser::atLambda() const {
    std::size_t ahead = atAny({"static", "async"}) && !at("=>", 1) ? 1 : 0;
    if (at(TokenKind::Identifier, ahead))
        return at("=>", ahead + 1);
    if (!at("(", ahead))
        return false;
    if (at(")", ahead + 1))
        return at("=>", ahead + 2);
    do {
        ahead = pastType(ahead + (atAny({"ref", "out"}, ahead + 1) ? 2 : 1));
        if (ahead == 0)
            return false;
        ahead += at(TokenKind::Identifier, ahead) ? 1 : 0;
    } while (at(",", ahead));
    return at(")", ahead) && at("=>", ahead + 1);
}

// lambda: ["static"] (identifier | "(" [lambda-parameter {"," lambda-parameter}] ")")
//         "=>" (block | expression)
const Expression* Parser::lambda() {
    const Span start = here();
    if (at("async") && !at("=>", 1))
        refuse("'async' and 'await'");
    accept("static");
    MemberDeclaration function{.kind = MemberKind::Method, .name = {"lambda", start}};
    const bool hasParentheses = accept("(");
    while (!at(")") && !at("=>")) {
        if (function.parameters.size() == limits::breadth)
            reporter().exceed(here(), "parameters", limits::breadth);
        function.parameters.push_back(lambdaParameter());
        accept(",");
    }
    if (hasParentheses)
        expect(")", "after the parameters");
    expect("=>", "after the lambda's parameters");
    function.body = at("{") ? functionBlock() : Body{.expression = expression()};
    return makeExpression(start, Lambda{&arena_.add(std::move(function))});
}

// lambda-parameter: identifier | parameter
Parameter Parser::lambdaParameter() {
    return atAny({",", ")", "=>"}, 1) ? Parameter{identifier("a parameter's name")} : parameter();
}

// anonymous-method: "delegate" ["(" parameters ")"] block
const Expression* Parser::anonymousMethod() {
    const Span start = advance().span;
    MemberDeclaration function{.kind = MemberKind::Method, .name = {"lambda", start}};
    const bool ignoresParameters = !at("(");
    if (!ignoresParameters)
        function.parameters = parameters("(", ")");
    function.body = functionBlock();
    return makeExpression(start, Lambda{&arena_.add(std::move(function)), ignoresParameters});
}

}  // namespace gclab::language::syntax
