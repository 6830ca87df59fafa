#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/language/arena.h"
#include "core/language/syntax/declarations.h"
#include "core/language/syntax/token_stream.h"

namespace gclab::language::syntax {

/// Recursive descent, with a function for each rule of the grammar.
class Parser : TokenStream {
public:
    Parser(std::vector<Token> tokens, Arena& arena, Reporter& reporter)
        : TokenStream(std::move(tokens), reporter), arena_(arena) {}

    /// Not to be checked if a mistake was reported.
    const NamespaceDeclaration& compilationUnit();

private:
    // parse_declarations.cpp
    void namespaceMember(NamespaceDeclaration& space);
    UsingDirective usingDirective();
    NamespaceDeclaration namespaceDeclaration();
    bool attributes();
    Modifiers modifiers();
    bool atTypeDeclaration();
    TypeDeclaration typeDeclaration(Modifiers modifiers, bool isFlags);
    void enumBody(TypeDeclaration& type);

    // parse_members.cpp
    void member(TypeDeclaration& type);
    void fields(TypeDeclaration& type, MemberDeclaration field);
    void methodOrProperty(MemberDeclaration& member);
    void memberName(MemberDeclaration& member);
    void destructor(MemberDeclaration& member, const TypeDeclaration& type);
    void constructor(MemberDeclaration& member, const TypeDeclaration& type);
    void operatorDeclaration(MemberDeclaration& member);
    void conversionDeclaration(MemberDeclaration& member);
    void property(MemberDeclaration& member);
    void accessor(MemberDeclaration& member);
    std::vector<Parameter> parameters(std::string_view open, std::string_view close);
    Parameter parameter();
    Body body();

    // parse_types.cpp
    TypeName plainType(std::string_view what);
    const TypeName* type(std::string_view what);
    const TypeName* testedType();
    void rankSpecifiers(TypeName& type);
    /// These look ahead without taking anything, and give the distance to what follows, or else zero.
    std::size_t pastType(std::size_t ahead) const;
    std::size_t pastTypeArguments(std::size_t ahead) const;
    std::size_t pastRankSpecifier(std::size_t ahead) const;
    bool atTypedName(std::size_t ahead = 0) const;

    // parse_statements.cpp
    const Statement* statement();
    const Statement* embeddedStatement();
    const Statement* block(std::string_view where);
    const Statement* declarationOrExpression();
    const Statement* localDeclaration();
    std::vector<Declarator> declarators();
    const Expression* condition(std::string_view where);
    Expressions expressionList();
    const Statement* ifStatement(Span start);
    const Statement* whileStatement(Span start);
    const Statement* doStatement(Span start);
    const Statement* forStatement(Span start);
    const Statement* foreachStatement(Span start);
    const Statement* switchStatement(Span start);
    Switch::Section switchSection();
    bool atSwitchLabel() const;
    Switch::Label switchLabel();
    const Statement* gotoStatement(Span start);
    const Statement* breakStatement(Span start);
    const Statement* continueStatement(Span start);
    const Statement* returnStatement(Span start);
    const Statement* throwStatement(Span start);
    const Statement* tryStatement(Span start);
    Try::Catch catchClause();
    const Statement* usingStatement(Span start);

    // parse_expressions.cpp
    const Expression* expression();
    const Expression* binary(int lowestPrecedence);
    const Expression* typeTest(const Expression* operand);
    const Expression* unary();
    bool atCast() const;
    const Expression* postfix(const Expression* target, bool isConditional);
    const Expression* postfixStep(const Expression* target, bool isConditional);
    Identifier simpleName(std::string_view what);
    Arguments arguments(std::string_view close);
    Argument argument();
    Passing passing();

    // parse_primaries.cpp
    const Expression* primary();
    const Expression* keywordExpression();
    const Expression* nameExpression();
    const Expression* parenthesized();
    bool atLambdaParameters() const;
    const TypeName* parenthesizedType();
    const Expression* interpolation();
    const Expression* creation();
    const Expression* arrayCreation(Span start, const std::optional<TypeName>& element);
    const Expression* variableInitializer();
    std::vector<MemberInitializer> objectInitializer();

    const Expression* makeExpression(Span start, decltype(Expression::form) form) {
        return &arena_.add(Expression{std::move(form), spanFrom(start)});
    }
    const Statement* makeStatement(Span start, decltype(Statement::form) form) {
        return &arena_.add(Statement{std::move(form), spanFrom(start)});
    }

    Arena& arena_;
};

}  // namespace gclab::language::syntax
