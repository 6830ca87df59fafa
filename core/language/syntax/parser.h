#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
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
    /// The tokens are the members of the type, without braces.
    void members(TypeDeclaration& type);
    /// The same with the braces, and for an enum too.
    void typeBody(TypeDeclaration& type);

private:
    /// What has been seen in the body that is being parsed, leaving out the functions within it.
    struct BodyTraits {
        bool yields = false;
        bool returnsValue = false;
    };

    /// A query, as far as it has been turned into calls.
    struct Query {
        const Expression* source = nullptr;
        std::vector<Identifier> variables;
    };

    // parse_declarations.cpp
    bool atTopLevelStatement();
    TypeDeclaration programClass(Statements statements);
    void namespaceMember(NamespaceDeclaration& space);
    UsingDirective usingDirective();
    NamespaceDeclaration namespaceDeclaration();
    bool attributes();
    bool attribute();
    Modifiers modifiers();
    bool atFileType() const;
    bool atTypeDeclaration(std::size_t ahead = 0) const;
    TypeDeclaration delegateDeclaration(Modifiers modifiers);
    void baseList(TypeDeclaration& type);
    void addEquatable(TypeDeclaration& record);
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
    void event(TypeDeclaration& type, MemberDeclaration member);
    void methodRest(MemberDeclaration& member);
    Body functionBlock();
    std::vector<Parameter> parameters(std::string_view open, std::string_view close);
    Parameter parameter();
    Body body();

    // parse_types.cpp
    TypeName plainType(std::string_view what);
    const TypeName* type(std::string_view what);
    const TypeName* testedType();
    void tupleType(TypeName& type);
    void typeArguments(Identifier& name);
    std::vector<TypeParameter> typeParameters();
    void constraintClauses(std::vector<TypeParameter>& parameters);
    void constraint(TypeParameter& parameter);
    const TypeName* namedType(const Identifier& name);
    void rankSpecifiers(TypeName& type);
    /// These look ahead without taking anything, and give the distance to what follows, or else zero.
    std::size_t pastType(std::size_t ahead, int tupleDepth = 0) const;
    std::size_t pastTupleType(std::size_t ahead, int tupleDepth) const;
    std::size_t pastTypeArguments(std::size_t ahead) const;
    std::size_t pastRankSpecifier(std::size_t ahead) const;
    bool atTypedName(std::size_t ahead = 0) const;

    // parse_statements.cpp
    const Statement* statement();
    const Statement* embeddedStatement();
    const Statement* block(std::string_view where);
    const Statement* declarationOrExpression();
    const Statement* localDeclaration(bool isUsing = false);
    bool atLocalFunction() const;
    const Statement* localFunction();
    const Statement* yieldStatement();
    std::vector<Declarator> declarators(bool isRef = false);
    const Statement* lockStatement(Span start);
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
    const Expression* operand();
    const Expression* unary();
    const Expression* indexOrRange();
    bool atCast() const;
    const Expression* postfix(const Expression* target, bool isConditional);
    const Expression* postfixStep(const Expression* target, bool isConditional);
    Identifier simpleName(std::string_view what);
    Arguments arguments(std::string_view close);
    Argument argument(bool isIndex);
    Passing passing();

    // parse_primaries.cpp
    const Expression* primary();
    const Expression* keywordExpression();
    const Expression* nameExpression();
    const Expression* parenthesized();
    Argument tupleElement();
    bool atVariableTuple() const;
    const Expression* variableTuple(const TypeName* var);
    const Expression* anonymousCreation(Span start);
    const Expression* anonymousObject(Span start, const std::vector<Identifier>& members, Expressions values);
    MemberInitializer memberInitializer();
    const TypeName* parenthesizedType();
    const Expression* interpolation();
    const Expression* creation();
    const Expression* arrayCreation(Span start, const std::optional<TypeName>& element);
    const Expression* variableInitializer();
    std::vector<MemberInitializer> objectInitializer();

    // parse_lambdas.cpp
    bool atLambda() const;
    const Expression* lambda();
    Parameter lambdaParameter();
    const Expression* anonymousMethod();

    // parse_queries.cpp
    const Expression* query();
    bool atQueryKeyword(std::size_t ahead) const;
    bool queryClause(Query& query);
    bool pairWith(Query& query, std::string_view method, Expressions arguments, const Identifier& variable);
    void orderings(Query& query);
    const Expression* rangeSource(Identifier& variable);
    const Expression* carrying(const std::vector<Identifier>& variables, const Expression* last);
    const Expression* queryLambda(const std::vector<Identifier>& variables, const Expression* body,
                                  const Identifier* second = nullptr);
    const Expression* queryCall(const Expression* source, Identifier method, const Expressions& arguments);

    // parse_patterns.cpp
    /// Its constants take no operator that binds more loosely than `loosest`.
    const Pattern* pattern(std::string_view loosest = "|");
    const Pattern* joinedPatterns(Pattern::Kind kind, int precedence);
    const Pattern* primaryPattern(int precedence);
    bool atParenthesizedPattern(int precedence) const;
    bool atTypePattern() const;
    bool atDesignation(std::size_t ahead) const;
    const Pattern* shapePattern();
    const Pattern* variablePattern();
    Pattern::Property propertyPattern();
    const Expression* switchExpression(const Expression* operand);

    const Expression* makeExpression(Span start, decltype(Expression::form) form) {
        return &arena_.add(Expression{std::move(form), spanFrom(start)});
    }
    const Statement* makeStatement(Span start, decltype(Statement::form) form) {
        return &arena_.add(Statement{std::move(form), spanFrom(start)});
    }

    Arena& arena_;
    BodyTraits body_;
    /// By the names of their members.
    std::map<std::vector<std::string_view>, TypeDeclaration> anonymousTypes_;
    std::set<std::string> anonymousTypeNames_;
    bool sawFileScopedNamespace_ = false;
    int openQueries_ = 0;
};

}  // namespace gclab::language::syntax
