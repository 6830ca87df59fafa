#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/vm/compiler/emitter.h"

namespace gclab::vm {

/// Compiles the expressions of one method. Its members are in expressions.cpp, operators.cpp, places.cpp and
/// calls.cpp. Temporaries that a member returns last until the caller's FramePlan::Scope ends.
class ExpressionCompiler {
public:
    ExpressionCompiler(Context& context, Emitter& code, const language::Method& method);

    /// Gives a variable its room on first sight.
    Value valueOf(const language::Variable& variable);
    /// The variables that have been given room since the last call.
    std::vector<const language::Variable*> takeNewVariables() { return std::exchange(newVariables_, {}); }

    /// Where the result is, which may be a variable's own register.
    Value evaluate(const language::Expression& expression);
    /// Like `evaluate`, but with `protect` the result outlasts assignments to variables.
    Value operand(const language::Expression& expression, bool protect);
    /// Writes `to` only at the very end, so the expression may also read it.
    void evaluateInto(Value to, const language::Expression& expression);
    void discard(const language::Expression& expression);
    /// Jumps if the condition is `when`, and otherwise goes on.
    void branch(const language::Expression& condition, bool when, CodeLabel target);

    /// For the start of a handler: a callee may have thrown after storing to a variable that was lent to it.
    void extendLentVariables();
    /// The types without a static constructor whose statics the code uses. Like Mono, it initialises them on
    /// entry.
    const std::vector<const language::Type*>& typesToInitialize() const { return typesToInitialize_.keys(); }

    /// For a filter: the variables are those of `outer`, to whose frame `pointer` points.
    void reachInto(ExpressionCompiler& outer, Value pointer);
    Place outerPlaceOf(Value value, const language::Type& type);
    const std::vector<Value>& outerValuesUsed() const { return outerValuesUsed_; }
    Place placeOf(const language::Variable& variable);

private:
    using Expression = language::Expression;
    /// Empty if nobody wants the result.
    using Result = std::optional<Value>;

    /// The left side of an assignment, with its operands evaluated.
    struct Target {
        /// For a property, where its receiver is.
        Place place;
        const language::PropertyTarget* property = nullptr;
        std::vector<Value> arguments;
    };

    // expressions.cpp
    void produce(Result to, const Expression& expression);
    Value evaluateCopy(const Expression& expression);
    std::optional<Value> registerOf(const Expression& expression);
    void countOperands(const Expression& constant);
    void compile(Value to, const Expression& expression, const language::Literal& form);
    void compile(Value to, const Expression& expression, const language::OldValue& form);
    void compile(Value to, const Expression& expression, const language::NewArray& form);
    void compile(Value to, const Expression& expression, const language::Convert& form);
    void compile(Value to, const Expression& expression, const language::TypeTest& form);
    void compile(Result to, const Expression& expression, const language::Conditional& form);
    void compile(Result to, const Expression& expression, const language::Sequence& form);

    // operators.cpp
    struct Operands {
        Operation operation;
        Read left;
        Operand right;
    };
    Operands operandsOf(const language::Binary& form, Action action);
    void branchOnComparison(const language::Binary& form, bool when, CodeLabel target);
    void branchOnBoth(const language::ShortCircuit& form, bool when, CodeLabel target);
    void compile(Value to, const Expression& expression, const language::Unary& form);
    void compile(Value to, const Expression& expression, const language::Binary& form);
    void compile(Value to, const Expression& expression, const language::ShortCircuit& form);

    // places.cpp
    /// Anything but a variable, a field or an element is copied to a temporary. `protect` is as for
    /// `operand`.
    Place placeOf(const Expression& expression, bool protect);
    Place locate(const Expression& expression, const language::VariableAccess& form, bool protect);
    Place locate(const Expression& expression, const language::FieldAccess& form, bool protect);
    Place locate(const Expression& expression, const language::ElementAccess& form, bool protect);
    bool mayBeUninitialized(const language::Type& type) const;
    Target targetOf(const Expression& expression, bool protect);
    void compile(Result to, const Expression& expression, const language::Assign& form);
    void compile(Result to, const Expression& expression, const language::Update& form);

    // calls.cpp
    bool compileIntrinsic(Value to, const language::Call& form);
    /// Notes a small number in the frame that is passed by reference, and so needs `Emitter::extend`
    /// afterwards.
    void noteLent(const Place& place);
    bool isThis(const Expression& expression) const;
    void addArgument(PendingCall& call, const language::Variable& parameter, const Expression& argument);
    void finishCall(PendingCall call, const language::Method& method, Result to, Action action, Mode mode);
    void callAccessor(Result to, const Target& target, const language::Method& accessor,
                      std::optional<Value> value);
    void compile(Result to, const Expression& expression, const language::Call& form);
    void compile(Value to, const Expression& expression, const language::NewObject& form);

    Context& context_;
    Emitter& code_;
    const language::Method& method_;
    std::unordered_map<const language::Variable*, Value> variables_;
    std::vector<const language::Variable*> newVariables_;
    /// Of the Updates that are being compiled, the innermost last.
    std::vector<Value> oldValues_;
    /// The small numbers that have been passed by reference, by their value's id.
    std::map<std::uint32_t, Place> lentNumbers_;
    Numbering<const language::Type*> typesToInitialize_;
    /// Null unless this is a filter.
    ExpressionCompiler* outer_ = nullptr;
    Value outerFrame_;
    std::vector<Value> outerValuesUsed_;
};

}  // namespace gclab::vm
