#include <algorithm>
#include <array>

#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

const Statement* Parser::statement() {
    using Rule = const Statement* (Parser::*)(Span);
    static constexpr auto keywordRules = std::to_array<std::pair<std::string_view, Rule>>({
        {"if", &Parser::ifStatement},
        {"return", &Parser::returnStatement},
        {"while", &Parser::whileStatement},
        {"do", &Parser::doStatement},
        {"for", &Parser::forStatement},
        {"foreach", &Parser::foreachStatement},
        {"switch", &Parser::switchStatement},
        {"goto", &Parser::gotoStatement},
        {"break", &Parser::breakStatement},
        {"continue", &Parser::continueStatement},
        {"throw", &Parser::throwStatement},
        {"try", &Parser::tryStatement},
        {"using", &Parser::usingStatement},
        {"lock", &Parser::lockStatement},
    });
    const Depth depth(*this, 1);
    const Span start = here();
    for (const auto& [keyword, rule] : keywordRules) {
        if (accept(keyword))
            return (this->*rule)(start);
    }
    if (at("{"))
        return block("to start a block");
    if (accept(";"))
        return makeStatement(start, Block{});
    if (at("{", 1) && atAny({"checked", "unchecked"}))
        return makeStatement(start, CheckedBlock{advance().text == "checked", block("to start a block")});
    if (at(TokenKind::Identifier) && at(":", 1)) {
        const Identifier label = identifier("a label");
        advance();
        return makeStatement(start, Labeled{label, statement()});
    }
    return declarationOrExpression();
}

// The body of an `if` or a loop.
const Statement* Parser::embeddedStatement() {
    const Statement* body = statement();
    if (std::holds_alternative<LocalDeclaration>(body->form) || std::holds_alternative<Labeled>(body->form) ||
        std::holds_alternative<LocalFunction>(body->form))
        reporter().error(body->span, "a declaration or a label here needs braces around it");
    return body;
}

// block: "{" {statement} "}"
const Statement* Parser::block(std::string_view where) {
    const Span start = here();
    expect("{", where);
    Block result;
    eachUntilBrace([&] {
        if (atAny({"public", "protected", "internal", "private"})) {
            // Everything after a brace that is missing would be misread.
            reporter().error(here(), "expected '}}' to close the block, found '{}'", peek().text);
            reporter().throwIfAny();
        }
        result.statements.push_back(statement());
    });
    expect("}", "to close the block");
    return makeStatement(start, std::move(result));
}

// declaration-or-expression: (local-declaration | expression) ";"
const Statement* Parser::declarationOrExpression() {
    if (at("unsafe") || at("fixed"))
        refuse("unsafe code");
    if (at("yield") && atAny({"return", "break"}, 1))
        return yieldStatement();
    if (atLocalFunction())
        return localFunction();
    const bool lacksName = typeKeyword(peek().text) != nullptr && !at(".", 1);
    if (at("const") || at("ref") || lacksName || (atTypedName() && !at("await"))) {
        const Statement* declaration = localDeclaration();
        expect(";", "after the declaration");
        return declaration;
    }
    const Expression* value = expression();
    expect(";", "after the expression");
    return makeStatement(value->span, ExpressionStatement{value});
}

bool Parser::atLocalFunction() const {
    if (at("static") || (at("async") && atTypedName(1)))
        return true;
    const std::size_t name = pastType(0);
    return name != 0 && !at("await") && !at("*", name - 1) && at(TokenKind::Identifier, name) &&
           atAny({"(", "<"}, name + 1) && !peek(name).startsLine;
}

// local-function: ["static"] type identifier method-rest
const Statement* Parser::localFunction() {
    const Span start = here();
    MemberDeclaration function{.modifiers = modifiers(),
                               .type = type("the function's result type"),
                               .name = identifier("the function's name")};
    if (atAny({"=", ";", ","}))
        fail(start, "a local variable cannot be 'static': declare it in the class, as a field");
    methodRest(function);
    if (!function.body.exists())
        fail(function.name.span, "a local function needs a body");
    return makeStatement(start, LocalFunction{&arena_.add(std::move(function))});
}

// yield-statement: "yield" ("return" expression | "break") ";"
const Statement* Parser::yieldStatement() {
    const Span start = advance().span;
    body_.yields = true;
    const Yield result{advance().text == "return" ? expression() : nullptr};
    expect(";", "after the yield statement");
    return makeStatement(start, result);
}

// local-declaration: ["const"] type declarators
const Statement* Parser::localDeclaration(bool isUsing) {
    const Span start = here();
    LocalDeclaration declaration{
        .isConstant = accept("const"), .isUsing = isUsing, .isRef = !isUsing && accept("ref")};
    if (declaration.isRef && at("readonly"))
        refuse("'ref readonly'");
    declaration.type = type("a type");
    declaration.declarators = declarators(declaration.isRef);
    return makeStatement(start, std::move(declaration));
}

// declarators: identifier ["=" variable-initializer] {"," identifier ["=" variable-initializer]}
std::vector<Declarator> Parser::declarators(bool isRef) {
    std::vector<Declarator> list;
    commaSeparated([&] {
        list.push_back({identifier("a name after the type")});
        if (at("["))
            fail(here(), "in C# the brackets follow the type, as in 'int[] a = new int[3]'");
        if (isRef) {
            expect("=", "after a ref local's name");
            expect("ref", "before what a ref local refers to");
        }
        if (isRef || accept("="))
            list.back().initializer = variableInitializer();
    });
    return list;
}

// condition: "(" expression ")"
const Expression* Parser::condition(std::string_view where) {
    expect("(", where);
    const Expression* value = expression();
    expect(")", "after the condition");
    return value;
}

Expressions Parser::expressionList() {
    Expressions list;
    commaSeparated([&] { list.push_back(expression()); });
    return list;
}

// if-statement: "if" condition statement ["else" statement]
const Statement* Parser::ifStatement(Span start) {
    If result{condition("after 'if'"), embeddedStatement()};
    if (accept("else"))
        result.otherwise = embeddedStatement();
    return makeStatement(start, result);
}

// lock-statement: "lock" condition statement
const Statement* Parser::lockStatement(Span start) {
    return makeStatement(start, Lock{condition("after 'lock'"), embeddedStatement()});
}

// while-statement: "while" condition statement
const Statement* Parser::whileStatement(Span start) {
    return makeStatement(start, Loop{.condition = condition("after 'while'"), .body = embeddedStatement()});
}

// do-statement: "do" statement "while" condition ";"
const Statement* Parser::doStatement(Span start) {
    Loop loop{.kind = NodeKind::Do, .body = embeddedStatement()};
    expect("while", "after the body of 'do'");
    loop.condition = condition("after 'while'");
    expect(";", "after the condition");
    return makeStatement(start, std::move(loop));
}

// for-statement: "for" "(" [local-declaration | expressions] ";" [expression] ";" [expressions] ")" statement
const Statement* Parser::forStatement(Span start) {
    Loop loop{.kind = NodeKind::For};
    expect("(", "after 'for'");
    if (at("ref") || atTypedName())
        loop.declaration = localDeclaration();
    else if (!at(";"))
        loop.initializers = expressionList();
    if (at(":"))
        fail(start, "in C# a loop over a collection is written 'foreach (var item in items)'");
    expect(";", "after the loop's initialiser");
    if (!at(";"))
        loop.condition = expression();
    expect(";", "after the loop's condition");
    if (!at(")"))
        loop.steps = expressionList();
    expect(")", "after the loop's step");
    loop.body = embeddedStatement();
    return makeStatement(start, std::move(loop));
}

// foreach-statement: "foreach" "(" (type identifier | tuple) "in" expression ")" statement
const Statement* Parser::foreachStatement(Span start) {
    expect("(", "after 'foreach'");
    Foreach loop;
    if (atVariableTuple() || (at("(") && !atTypedName())) {
        loop.parts = primary();
    } else {
        loop.type = type("the loop variable's type");
        loop.variable = identifier("the loop variable's name after its type");
    }
    expect("in", "after the loop variable");
    loop.collection = expression();
    expect(")", "after the collection");
    loop.body = embeddedStatement();
    return makeStatement(start, loop);
}

// switch-statement: "switch" condition "{" {switch-section} "}"
const Statement* Parser::switchStatement(Span start) {
    if (!at("("))
        failExpecting("'(' after 'switch'");
    Switch result{parenthesized()};
    expect("{", "to start the cases");
    while (!at("}") && !at(TokenKind::End))
        result.sections.push_back(switchSection());
    expect("}", "to close the switch");
    return makeStatement(start, std::move(result));
}

// switch-section: switch-label {switch-label} {statement}
Switch::Section Parser::switchSection() {
    Switch::Section section;
    do {
        section.labels.push_back(switchLabel());
    } while (atSwitchLabel());
    while (!atSwitchLabel() && !at("}") && !at(TokenKind::End))
        recovering([&] { section.statements.push_back(statement()); });
    return section;
}

bool Parser::atSwitchLabel() const {
    return at("case") || (at("default") && !at("(", 1));
}

// switch-label: ("case" pattern ["when" expression] | "default") ":"
Switch::Label Parser::switchLabel() {
    if (!atSwitchLabel())
        failExpecting("'case' or 'default' in the switch");
    Switch::Label label{.span = here()};
    if (advance().text == "case") {
        label.pattern = pattern();
        label.guard = accept("when") ? expression() : nullptr;
    }
    expect(":", "after the case label");
    return label;
}

// goto-statement: "goto" (identifier | "case" expression | "default") ";"
const Statement* Parser::gotoStatement(Span start) {
    decltype(Statement::form) form = GotoCase{};
    if (accept("case"))
        form = GotoCase{expression()};
    else if (!accept("default"))
        form = Goto{identifier("a label after 'goto'")};
    expect(";", "after the goto's target");
    return makeStatement(start, std::move(form));
}

const Statement* Parser::breakStatement(Span start) {
    expect(";", "after 'break'");
    return makeStatement(start, Break{});
}

const Statement* Parser::continueStatement(Span start) {
    expect(";", "after 'continue'");
    return makeStatement(start, Continue{});
}

// return-statement: "return" [expression] ";"
const Statement* Parser::returnStatement(Span start) {
    const Return result{at(";") || at("}") ? nullptr : expression()};
    body_.returnsValue = body_.returnsValue || result.value != nullptr;
    expect(";", "after the return statement");
    return makeStatement(start, result);
}

// throw-statement: "throw" [expression] ";"
const Statement* Parser::throwStatement(Span start) {
    const Throw result{at(";") || at("}") ? nullptr : expression()};
    expect(";", "after the throw statement");
    return makeStatement(start, result);
}

// try-statement: "try" block {catch-clause} ["finally" block]
const Statement* Parser::tryStatement(Span start) {
    Try result{block("after 'try'")};
    while (at("catch"))
        result.catches.push_back(catchClause());
    if (accept("finally"))
        result.finally = block("after 'finally'");
    else if (result.catches.empty())
        failExpecting("'catch' or 'finally' after the try block");
    return makeStatement(start, std::move(result));
}

// catch-clause: "catch" ["(" type [identifier] ")"] ["when" condition] block
Try::Catch Parser::catchClause() {
    Try::Catch clause{advance().span};
    if (accept("(")) {
        clause.type = type("the type of exception to catch");
        if (at(TokenKind::Identifier))
            clause.variable = identifier("a name");
        expect(")", "after the exception to catch");
    }
    if (accept("when"))
        clause.filter = condition("after 'when'");
    clause.body = block("after 'catch'");
    return clause;
}

// using-statement: "using" "(" (local-declaration | expression) ")" statement | "using" local-declaration ";"
const Statement* Parser::usingStatement(Span start) {
    if (atTypedName()) {
        const Statement* declaration = localDeclaration(true);
        expect(";", "after the declaration");
        return declaration;
    }
    expect("(", "after 'using'");
    Using result;
    std::size_t resources = 1;
    if (atTypedName()) {
        result.declaration = localDeclaration();
        resources = std::get<LocalDeclaration>(result.declaration->form).declarators.size();
    } else {
        result.resource = expression();
    }
    expect(")", "after the resource");
    // Each further resource is another using statement around the body.
    const Depth depth(*this, static_cast<int>(resources - 1));
    result.body = embeddedStatement();
    return makeStatement(start, result);
}

}  // namespace gclab::language::syntax
