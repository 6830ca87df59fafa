#include <algorithm>
#include <stdexcept>

#include "core/vm/compiler/expression_compiler.h"
#include "core/vm/compiler/scalars.h"

namespace gclab::vm {
namespace {

// The operand of a conversion that changes no bits.
const language::Expression* sameBitsAs(const language::Expression& expression) {
    const auto* convert = std::get_if<language::Convert>(&expression.form);
    if (!convert || expression.constant)
        return nullptr;
    const bool numeric = convert->conversion == language::Conversion::Numeric ||
                         convert->conversion == language::Conversion::CheckedNumeric;
    const bool same = numeric ? widens(*scalarOf(*convert->operand->type), *scalarOf(*expression.type))
                              : convert->conversion == language::Conversion::Identity;
    return same ? convert->operand : nullptr;
}

}  // namespace

ExpressionCompiler::ExpressionCompiler(Context& context, Emitter& code, const language::Method& method)
    : context_{context}, code_{code}, method_{method} {}

Value ExpressionCompiler::valueOf(const language::Variable& variable) {
    const auto [entry, isNew] = variables_.try_emplace(&variable);
    if (isNew) {
        entry->second = code_.frame().addVariable(code_.shapeOf(variable));
        newVariables_.push_back(&variable);
    }
    return entry->second;
}

std::optional<Value> ExpressionCompiler::registerOf(const Expression& expression) {
    if (std::holds_alternative<language::OldValue>(expression.form))
        return oldValues_.back();
    const auto* access = std::get_if<language::VariableAccess>(&expression.form);
    if (access && outer_ == nullptr && !access->variable->byReference && !expression.constant)
        return valueOf(*access->variable);
    return std::nullopt;
}

Value ExpressionCompiler::evaluate(const Expression& expression) {
    const std::optional<Value> own = registerOf(expression);
    const Expression* inner = sameBitsAs(expression);
    if (!own && !inner)
        return evaluateCopy(expression);
    code_.count(expression.node);
    return own ? *own : evaluate(*inner);
}

Value ExpressionCompiler::evaluateCopy(const Expression& expression) {
    const Value copy = code_.temporary(*expression.type);
    produce(copy, expression);
    return copy;
}

Value ExpressionCompiler::operand(const Expression& expression, bool protect) {
    return protect ? evaluateCopy(expression) : evaluate(expression);
}

void ExpressionCompiler::evaluateInto(Value to, const Expression& expression) {
    produce(to, expression);
}

void ExpressionCompiler::discard(const Expression& expression) {
    produce(std::nullopt, expression);
}

void ExpressionCompiler::produce(Result to, const Expression& expression) {
    const Assembler::Entered entered{code_, expression};
    const FramePlan::Scope scope{code_.frame()};
    const auto destination = [&] { return to ? *to : code_.temporary(*expression.type); };
    if (expression.constant) {
        countOperands(expression);
        return code_.setConstant(destination(), *expression.constant, *expression.type);
    }
    if (const Expression* inner = sameBitsAs(expression))
        return produce(to, *inner);
    std::visit(
        [&](const auto& form) {
            if constexpr (requires { this->compile(to, expression, form); }) {
                compile(to, expression, form);
            } else if constexpr (requires { this->compile(*to, expression, form); }) {
                compile(destination(), expression, form);
            } else if constexpr (requires { this->locate(expression, form, false); }) {
                const Value result = destination();
                code_.load(result, locate(expression, form, false));
            } else {
                throw std::logic_error{"a property is read by a Call"};
            }
        },
        expression.form);
}

// Nodes are counted as written, so a folded constant counts the operands that would have been evaluated.
void ExpressionCompiler::countOperands(const Expression& constant) {
    const auto countAll = [&](const Expression* operand) {
        code_.count(operand->node);
        countOperands(*operand);
    };
    const auto isTrue = [](const Expression* operand) {
        return operand->constant == language::Constant{std::int64_t{1}};
    };
    std::visit(
        [&]<class Form>(const Form& form) {
            if constexpr (std::is_same_v<Form, language::Conditional>) {
                countAll(form.condition);
                countAll(isTrue(form.condition) ? form.whenTrue : form.whenFalse);
            } else if constexpr (std::is_same_v<Form, language::ShortCircuit>) {
                countAll(form.left);
                if (isTrue(form.left) != form.decidingValue)
                    countAll(form.right);
            } else if constexpr (std::is_same_v<Form, language::Binary>) {
                countAll(form.left);
                countAll(form.right);
            } else if constexpr (std::is_same_v<Form, language::Call>) {
                std::ranges::for_each(form.arguments, countAll);
            } else if constexpr (requires { form.operand; }) {
                countAll(form.operand);
            }
        },
        constant.form);
}

void ExpressionCompiler::compile(Value to, const Expression& expression, const language::Literal& /*form*/) {
    code_.clear(to, *expression.type);
}

void ExpressionCompiler::compile(Value to, const Expression& expression, const language::OldValue& /*form*/) {
    code_.move(to, oldValues_.back(), *expression.type);
}

void ExpressionCompiler::compile(Value to, const Expression& expression, const language::NewArray& form) {
    const language::Type& type = *expression.type;
    const Value array = form.elements.empty() ? to : code_.temporary(type);
    std::vector<Value> lengths;
    lengths.reserve(form.lengths.size());
    for (const Expression* length : form.lengths)
        lengths.push_back(operand(*length, type.rank > 1));  // Copies lie side by side.
    code_.newArray(array, type, lengths);
    for (std::size_t position = 0; position < form.elements.size(); ++position) {
        const FramePlan::Scope scope{code_.frame()};
        const Value element = evaluate(*form.elements[position]);
        const Value index = code_.frame().push(context_.data.registerShape());
        code_.setBits(index, position);
        code_.store(code_.elementOf(array, type, {index}), element);
    }
    code_.move(to, array, type);
}

void ExpressionCompiler::compile(Value to, const Expression& expression, const language::Convert& form) {
    using enum language::Conversion;
    const language::Type& source = *form.operand->type;
    const language::Type& target = *expression.type;
    const Value value = evaluate(*form.operand);
    if (form.conversion == Numeric || form.conversion == CheckedNumeric) {
        const Scalar scalar = *scalarOf(target);
        const Mode mode =
            form.conversion == CheckedNumeric && !isFloating(scalar) ? Mode::Checked : Mode::Plain;
        code_.emit(
            {{Action::Convert, mode, scalar, {}, extendedTo64(*scalarOf(source))}, Write{to}, Read{value}});
    } else if (form.conversion == Box) {
        const Value box = code_.temporary(target);
        code_.newObject(box, source);
        code_.store({Mode::Field, &source, box, context_.data.boxedValueOffset(source)}, value);
        code_.move(to, box, target);
    } else {
        const Value object = form.conversion == Unbox ? code_.temporary(source) : to;
        code_.emit({{Action::Cast, form.conversion == TryDowncast ? Mode::Plain : Mode::Checked},
                    Write{object},
                    Read{value},
                    context_.linker.testFor(target, form.conversion == Unbox)});
        if (form.conversion == Unbox)
            code_.load(to, {Mode::Field, &target, object, context_.data.boxedValueOffset(target)});
    }
}

void ExpressionCompiler::compile(Value to, const Expression& /*expression*/, const language::TypeTest& form) {
    code_.emit(
        {{Action::TypeTest}, Write{to}, Read{evaluate(*form.operand)}, context_.linker.testFor(*form.type)});
}

void ExpressionCompiler::compile(Result to, const Expression& /*expression*/,
                                 const language::Conditional& form) {
    const CodeLabel otherwise = code_.newLabel();
    const CodeLabel end = code_.newLabel();
    branch(*form.condition, false, otherwise);
    produce(to, *form.whenTrue);
    code_.jump(end);
    code_.place(otherwise);
    produce(to, *form.whenFalse);
    code_.place(end);
}

void ExpressionCompiler::compile(Result to, const Expression& /*expression*/,
                                 const language::Sequence& form) {
    for (const Expression* step : form.steps)
        discard(*step);
    produce(to, *form.result);
}

}  // namespace gclab::vm
