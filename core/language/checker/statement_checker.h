#pragma once

#include <map>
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
    const SectionEnds& sectionEnds() const { return sectionEnds_; }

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
    void declareAhead(const syntax::Statements& written, bool mayBeJumpedOver);
    void declareLocalsAhead(const syntax::Statement& written, bool mayBeJumpedOver);
    const Statement* declare(const syntax::Declarator& written, const Type* type,
                             std::optional<NodeKind> kind, Span span);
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

    // check_switches.cpp
    void check(const syntax::Switch& written, Span span, Statements& out);
    const LabelSymbol* declareCases(const syntax::Switch::Section& written, SwitchLabels& labels);
    void dispatch(const Expression* value, const SwitchLabels& labels, const Label* otherwise,
                  Statements& out);

    // check_exceptions.cpp
    void check(const syntax::Throw& written, Span span, Statements& out);
    void check(const syntax::Try& written, Span span, Statements& out);
    void check(const syntax::Using& written, Span span, Statements& out);
    Try::Catch catchClause(const syntax::Try::Catch& written, const std::vector<Try::Catch>& earlier);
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
    SectionEnds sectionEnds_;
};

}  // namespace gclab::language
