#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/language/checker/context.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/flow_analysis.h"

namespace gclab::language {

/// Turns the written statements of one body into checked ones.
class StatementChecker {
public:
    explicit StatementChecker(Context& context) : context_(context), expressions_(context) {}

    const Statement* body(const syntax::Body& written);
    /// However it ends, the base class's destructor runs next.
    const Statement* destructorBody(const MethodSymbol& destructor);

private:
    struct LabelSymbol : Label {
        /// How many finally blocks enclose it.
        int finallyDepth = 0;
    };

    struct SwitchLabels {
        const Type* type = nullptr;
        std::map<Constant, const LabelSymbol*> cases;
        const LabelSymbol* otherwise = nullptr;
    };

    /// The scope of the locals and labels that a list of statements declares.
    struct BlockScope {
        explicit BlockScope(StatementChecker& checker)
            : locals(checker.context_.locals), labels(checker.labels_) {}

        Context::Locals::Level locals;
        ScopedNames<const LabelSymbol>::Level labels;
    };

    // check_statements.cpp. Each `check` adds to `out`, since one written statement may become several.
    void add(const syntax::Statement& written, Statements& out);
    const Statement* embedded(const syntax::Statement& written);
    void addAll(std::span<const syntax::Statement* const> written, Statements& out);
    void declareAhead(const syntax::Statements& written, bool mayBeJumpedOver, Block& block);
    void declareLocals(const syntax::LocalDeclaration& written, Span span, Statements& out);
    void check(const syntax::LocalFunction& written, Span span, Statements& out);
    void declareLocalsAhead(const syntax::Statement& written, bool mayBeJumpedOver);
    const Statement* declare(const syntax::Declarator& written, const Type* type,
                             std::optional<NodeKind> kind, Span span);
    const Statement* declareReference(const syntax::Declarator& written, const Type* type,
                                      std::optional<NodeKind> kind, Span span);
    void check(const syntax::Lock& written, Span span, Statements& out);
    void declareConstant(const syntax::Declarator& written, const Type* type);
    const Expression* condition(const syntax::Expression& written);
    void check(const syntax::Block& written, Span span, Statements& out);
    void check(const syntax::LocalDeclaration& written, Span span, Statements& out);
    void check(const syntax::ExpressionStatement& written, Span span, Statements& out);
    void check(const syntax::If& written, Span span, Statements& out);
    void check(const syntax::CheckedBlock& written, Span span, Statements& out);

    // check_loops.cpp
    void check(const syntax::Loop& written, Span span, Statements& out);
    void check(const syntax::Foreach& written, Span span, Statements& out);
    const Expression* enumeratorOf(const Expression* collection);
    const Statement* foreachLoop(const syntax::Foreach& written, Loop loop, const Expression* element,
                                 Span span);
    void checkLoopBody(Loop& loop, const syntax::Statement& written);
    const Expression* visitElements(const Expression* collection, Loop& loop, Statements& setUp);

    // check_jumps.cpp
    const LabelSymbol* newLabel();
    void placeLabel(const Label* label, Span span, Statements& out);
    void jump(const LabelSymbol* label, NodeKind kind, Span span, Statements& out);
    void check(const syntax::Labeled& written, Span span, Statements& out);
    void check(const syntax::Goto& written, Span span, Statements& out);
    void check(const syntax::GotoCase& written, Span span, Statements& out);
    void check(const syntax::Break& written, Span span, Statements& out);
    void check(const syntax::Continue& written, Span span, Statements& out);
    void check(const syntax::Return& written, Span span, Statements& out);
    void check(const syntax::Yield& written, Span span, Statements& out);
    const Expression* returnedValue(const syntax::Expression& written);

    // check_switches.cpp
    void check(const syntax::Switch& written, Span span, Statements& out);
    bool hasOnlyConstants(const syntax::Switch& written, const Type* type);
    void testPatterns(const syntax::Switch::Section& written, const Expression* subject, const Label* label,
                      Statements& out);
    const LabelSymbol* declareCases(const syntax::Switch::Section& written, SwitchLabels& labels);
    void dispatch(const Expression* value, const SwitchLabels& labels, const Label* otherwise,
                  Statements& out);

    // check_exceptions.cpp
    void check(const syntax::Throw& written, Span span, Statements& out);
    void check(const syntax::Try& written, Span span, Statements& out);
    void check(const syntax::Using& written, Span span, Statements& out);
    const Type* caughtType(const syntax::Try::Catch& written, Types& covered);
    Try::Catch catchClause(const syntax::Try::Catch& written, const Type* type);
    Expressions acquire(const syntax::LocalDeclaration& written, Span span, Statements& acquisitions);
    const Statement* guard(const Statements& acquisitions, const Expressions& resources,
                           const Statement* body, Span span);
    const Statement* disposal(const Expression* resource);

    Context& context_;
    ExpressionChecker expressions_;
    std::unordered_map<const syntax::Declarator*, LocalSymbol*> declaredAhead_;
    ScopedNames<const LabelSymbol> labels_;
    const LabelSymbol* breakTarget_ = nullptr;
    const LabelSymbol* continueTarget_ = nullptr;
    const SwitchLabels* switch_ = nullptr;
    /// What `throw;` throws.
    const Variable* caught_ = nullptr;
    int tryDepth_ = 0;
    int finallyDepth_ = 0;
    /// Whether this is within a try that has catch clauses, where nothing may be yielded.
    bool mayCatch_ = false;
    std::unordered_map<const syntax::MemberDeclaration*, const Member*> localFunctions_;
};

}  // namespace gclab::language
