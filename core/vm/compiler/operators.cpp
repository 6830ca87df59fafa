#include <utility>

#include "core/vm/compiler/effects.h"
#include "core/vm/compiler/expression_compiler.h"
#include "core/vm/compiler/scalars.h"

namespace gclab::vm {
namespace {

bool isComparison(BinaryOperator op) {
    return op >= BinaryOperator::Equal;
}

std::optional<std::int32_t> immediateFor(const language::Expression& expression) {
    if (!expression.constant)
        return std::nullopt;
    if (std::holds_alternative<std::monostate>(*expression.constant))
        return 0;
    const auto* integer = std::get_if<std::int64_t>(&*expression.constant);
    return integer && std::in_range<std::int32_t>(*integer)
               ? std::optional{static_cast<std::int32_t>(*integer)}
               : std::nullopt;
}

// A bool is 0 or 1, so the int operations serve it.
Scalar arithmeticScalar(const language::Type& type) {
    return std::max(*scalarOf(type), Scalar::I32);
}

}  // namespace

ExpressionCompiler::Operands ExpressionCompiler::operandsOf(const language::Binary& form, Action action) {
    const Scalar scalar = arithmeticScalar(*form.left->type);
    Operation operation{action, Mode::Plain, isComparison(form.op) ? extendedTo64(scalar) : scalar, form.op};
    if (form.checked && form.op <= BinaryOperator::Multiply && !isFloating(scalar))
        operation.mode = Mode::Checked;
    const Read left{operand(*form.left, mayAssignVariables(*form.right))};
    const std::optional<std::int32_t> immediate = immediateFor(*form.right);
    if (!immediate || !mayBeImmediate(form.op, *immediate) || action == Action::Compare ||
        operation.mode == Mode::Checked)
        return {operation, left, Read{evaluate(*form.right)}};
    code_.count(form.right->node);
    countOperands(*form.right);
    operation.mode = Mode::Immediate;
    return {operation, left, *immediate};
}

void ExpressionCompiler::compile(Value to, const Expression& /*expression*/, const language::Binary& form) {
    const Operands operands = operandsOf(form, isComparison(form.op) ? Action::Compare : Action::Binary);
    code_.emit({operands.operation, Write{to}, operands.left, operands.right});
}

void ExpressionCompiler::compile(Value to, const Expression& expression, const language::Unary& form) {
    const Scalar scalar = arithmeticScalar(*expression.type);
    const Read value{evaluate(*form.operand)};
    if (form.op != language::UnaryOperator::Negate) {
        const std::int32_t flipped = form.op == language::UnaryOperator::Not ? 1 : -1;
        return code_.emit(
            {{Action::Binary, Mode::Immediate, scalar, BinaryOperator::Xor}, Write{to}, value, flipped});
    }
    // Subtracting from -0.0 gives every float its opposite, the zeros too.
    const Value zero = code_.temporary(*expression.type);
    code_.setConstant(zero, isFloating(scalar) ? language::Constant{-0.0} : language::Constant{},
                      *expression.type);
    const Mode mode = form.checked && !isFloating(scalar) ? Mode::Checked : Mode::Plain;
    code_.emit({{Action::Binary, mode, scalar, BinaryOperator::Subtract}, Write{to}, Read{zero}, value});
}

void ExpressionCompiler::compile(Value to, const Expression& /*expression*/,
                                 const language::ShortCircuit& form) {
    const CodeLabel decided = code_.newLabel();
    const CodeLabel end = code_.newLabel();
    branch(*form.left, form.decidingValue, decided);
    evaluateInto(to, *form.right);
    code_.jump(end);
    code_.place(decided);
    code_.setBits(to, toRegister(form.decidingValue));
    code_.place(end);
}

void ExpressionCompiler::branch(const Expression& condition, bool when, CodeLabel target) {
    const FramePlan::Scope scope{code_.frame()};
    const auto* unary = std::get_if<language::Unary>(&condition.form);
    const auto* binary = std::get_if<language::Binary>(&condition.form);
    const auto* both = std::get_if<language::ShortCircuit>(&condition.form);
    if (!condition.constant && !unary && !both && !(binary && isComparison(binary->op))) {
        const BinaryOperator test = when ? BinaryOperator::NotEqual : BinaryOperator::Equal;
        return code_.jumpIf(evaluate(condition), test, 0, target);
    }
    const Assembler::Entered entered{code_, condition};
    if (condition.constant) {
        countOperands(condition);
        if ((immediateFor(condition) != 0) == when)
            code_.jump(target);
    } else if (unary) {
        branch(*unary->operand, !when, target);
    } else if (both) {
        branchOnBoth(*both, when, target);
    } else {
        branchOnComparison(*binary, when, target);
    }
}

void ExpressionCompiler::branchOnBoth(const language::ShortCircuit& form, bool when, CodeLabel target) {
    if (when == form.decidingValue) {
        branch(*form.left, when, target);
        return branch(*form.right, when, target);
    }
    const CodeLabel skip = code_.newLabel();
    branch(*form.left, form.decidingValue, skip);
    branch(*form.right, when, target);
    code_.place(skip);
}

void ExpressionCompiler::branchOnComparison(const language::Binary& form, bool when, CodeLabel target) {
    const Operands operands = operandsOf(form, Action::Branch);
    code_.emit({branchOn(operands.operation, when), operands.left, operands.right, target});
}

}  // namespace gclab::vm
