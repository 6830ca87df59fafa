#include <utility>

#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// A query is shorthand for calls of Where, Select and their like, and becomes those calls here. Once it has
// several range variables, an anonymous object carries them from each call to the next.

// query: "from" range-source {query-clause} ["into" identifier {query-clause}]...
const Expression* Parser::query() {
    ++openQueries_;
    advance();
    Query query{.variables = {{}}};
    query.source = rangeSource(query.variables.front());
    while (true) {
        while (queryClause(query)) {
        }
        if (!accept("into"))
            break;
        query.variables = {identifier("a name after 'into'")};
    }
    --openQueries_;
    return query.source;
}

bool Parser::atQueryKeyword(std::size_t ahead) const {
    return openQueries_ > 0 && atAny({"from", "let", "where", "join", "on", "equals", "into", "orderby",
                                      "ascending", "descending", "select", "group", "by"},
                                     ahead);
}

// range-source: [type] identifier "in" expression
const Expression* Parser::rangeSource(Identifier& variable) {
    const TypeName* element = at("in", 1) ? nullptr : type("the range variable's type");
    variable = identifier("the range variable's name");
    expect("in", "after the range variable");
    const Expression* source = expression();
    return element ? queryCall(source, {"Cast", element->span, arena_.add(std::vector{element})}, {})
                   : source;
}

// query-clause: "where" expression | "orderby" orderings | "let" identifier "=" expression
//             | "from" range-source
//             | "join" range-source "on" expression "equals" expression ["into" identifier]
//             | "select" expression | "group" expression "by" expression
// Gives whether another must follow.
bool Parser::queryClause(Query& query) {
    const Span start = here();
    const auto apply = [&](std::string_view method, const Expressions& arguments) {
        query.source = queryCall(query.source, {method, start}, arguments);
    };
    const auto function = [&] { return queryLambda(query.variables, expression()); };
    Identifier variable;
    if (accept("where")) {
        apply("Where", {function()});
    } else if (accept("orderby")) {
        orderings(query);
    } else if (accept("let")) {
        std::vector<Identifier> variables = query.variables;
        variables.push_back(identifier("a name after 'let'"));
        expect("=", "after the name");
        apply("Select", {queryLambda(query.variables, carrying(variables, expression()))});
        query.variables = std::move(variables);
    } else if (accept("from")) {
        const Expression* inner = rangeSource(variable);
        return pairWith(query, "SelectMany", {queryLambda(query.variables, inner)}, variable);
    } else if (accept("join")) {
        Expressions arguments{rangeSource(variable)};
        expect("on", "after what is joined");
        arguments.push_back(function());
        expect("equals", "between the two keys");
        arguments.push_back(queryLambda({variable}, expression()));
        const bool groups = accept("into");
        return pairWith(query, groups ? "GroupJoin" : "Join", std::move(arguments),
                        groups ? identifier("a name after 'into'") : variable);
    } else if (accept("group")) {
        const Expression* element = function();
        expect("by", "after what is grouped");
        apply("GroupBy", {function(), element});
        return false;
    } else {
        expect("select", "or 'group' to end the query");
        apply("Select", {function()});
        return false;
    }
    return true;
}

/// For a clause that adds a variable from a second sequence. A `select` just after it is part of the same
/// call.
bool Parser::pairWith(Query& query, std::string_view method, Expressions arguments,
                      const Identifier& variable) {
    std::vector<Identifier> variables = query.variables;
    variables.push_back(variable);
    const bool ends = accept("select");
    const Expression* result =
        ends ? expression() : carrying(variables, makeExpression(variable.span, Name{variable}));
    arguments.push_back(queryLambda(query.variables, result, &variable));
    query = {queryCall(query.source, {method, variable.span}, arguments), std::move(variables)};
    return !ends;
}

// orderings: expression ["ascending" | "descending"] {"," expression ["ascending" | "descending"]}
void Parser::orderings(Query& query) {
    bool isFirst = true;
    commaSeparated([&] {
        const Expression* key = queryLambda(query.variables, expression());
        std::string_view method = isFirst ? "OrderBy" : "ThenBy";
        if (!accept("ascending") && accept("descending"))
            method = isFirst ? "OrderByDescending" : "ThenByDescending";
        query.source = queryCall(query.source, {method, key->span}, {key});
        isFirst = false;
    });
}

/// `new { a, b, c = last }`
const Expression* Parser::carrying(const std::vector<Identifier>& variables, const Expression* last) {
    Expressions values;
    for (const Identifier& variable : variables)
        values.push_back(&variable == &variables.back() ? last : makeExpression(last->span, Name{variable}));
    return anonymousObject(last->span, variables, std::move(values));
}

const Expression* Parser::queryLambda(const std::vector<Identifier>& variables, const Expression* body,
                                      const Identifier* second) {
    MemberDeclaration function{
        .kind = MemberKind::Method, .name = {"lambda", body->span}, .body = {.expression = body}};
    if (variables.size() == 1)
        function.parameters.push_back({variables.front()});
    else
        function.parameters.push_back({.name = {"range variables", body->span}, .rangeVariables = variables});
    if (second)
        function.parameters.push_back({*second});
    return makeExpression(body->span, Lambda{&arena_.add(std::move(function))});
}

const Expression* Parser::queryCall(const Expression* source, Identifier method,
                                    const Expressions& arguments) {
    // One for the member access, and one for the call.
    addLevel();
    addLevel();
    Invocation call{makeExpression(source->span, MemberAccess{source, method})};
    for (const Expression* argument : arguments)
        call.arguments.push_back({.value = argument});
    return makeExpression(source->span, std::move(call));
}

}  // namespace gclab::language::syntax
