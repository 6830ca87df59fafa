#pragma once

#include <unordered_map>
#include <vector>

#include "core/vm/compiler/expression_compiler.h"
#include "core/vm/compiler/filter_compiler.h"

namespace gclab::vm {

/// Compiles one method's statements.
class MethodCompiler {
public:
    MethodCompiler(Context& context, const language::Method& method);

    Draft compile();

private:
    /// A Try that encloses the code being compiled.
    struct OpenTry {
        /// Null if it has none, or if that is the part being compiled.
        const language::Statement* finally = nullptr;
        HandlerIndex outerHandler;
    };

    void compile(const language::Statement& statement);
    void compile(const language::Block& form);
    void compile(const language::Declare& form);
    void compile(const language::Evaluate& form);
    void compile(const language::If& form);
    void compile(const language::Loop& form);
    void compile(const language::Switch& form);
    void compile(const language::PlaceLabel& form);
    void compile(const language::Goto& form);
    void compile(const language::Return& form);
    void compile(const language::Throw& form);
    void compile(const language::Try& form);

    void compileCatches(const language::Try& form, CodeLabel done);
    void compileClause(const language::Try& form, std::size_t index, Value exception,
                       const std::optional<Filter>& filter, CodeLabel done);
    /// Starts the handler's code, and gives the exception.
    Value beginHandler(HandlerIndex handler, std::vector<Value> needed = {});
    void throwValue(Value exception, Throwing how);
    /// Compiles a copy of each finally block that lies between here and `depth`, and then `leave`.
    template <class Leave>
    void leaveTries(std::size_t depth, Leave leave);

    void branch(const language::Loop& loop, bool when, CodeLabel target);
    void beginLifetime(const language::Variable& variable);
    /// For the variables that expressions have declared, as `out var` does.
    void beginUndeclaredLifetimes(const std::vector<const language::Variable*>& seen);
    void endLifetimes(std::size_t from);
    void addInitializerChecks();
    CodeLabel labelFor(const language::Label* label);

    Context& context_;
    const language::Method& method_;
    const bool stopsAtStatements_;
    /// Null unless the program stops at its closing brace.
    const language::Statement* outermostBlock_ = nullptr;
    Emitter code_;
    ExpressionCompiler expressions_;
    std::unordered_map<const language::Label*, CodeLabel> labels_;
    /// The keys of `labels_`, oldest first.
    std::vector<const language::Label*> labelOrder_;
    std::vector<OpenTry> tries_;
    /// For the variable of each catch clause, where its handler holds the exception.
    std::unordered_map<const language::Variable*, Value> caught_;
    /// The variables in scope, whose `end` is not known yet.
    std::vector<Draft::Lifetime> openLifetimes_;
};

}  // namespace gclab::vm
