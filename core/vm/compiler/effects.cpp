#include "core/vm/compiler/effects.h"

#include <algorithm>

namespace gclab::vm {
namespace {

struct AssignsVariables {
    static bool in(const language::Expression* operand) {
        return operand != nullptr && mayAssignVariables(*operand);
    }

    static bool takesReferences(const language::Method& method) {
        return std::ranges::any_of(method.parameters, &language::Variable::byReference);
    }

    bool operator()(const language::Literal& /*form*/) const { return false; }
    bool operator()(const language::VariableAccess& /*form*/) const { return false; }
    bool operator()(const language::OldValue& /*form*/) const { return false; }
    bool operator()(const language::FieldAccess& form) const { return in(form.receiver); }
    bool operator()(const language::ElementAccess& form) const {
        return in(form.array) || mayAssignVariables(form.indices);
    }
    bool operator()(const language::Unary& form) const { return in(form.operand); }
    bool operator()(const language::Convert& form) const { return in(form.operand); }
    bool operator()(const language::Binary& form) const { return in(form.left) || in(form.right); }
    bool operator()(const language::NewArray& form) const {
        return mayAssignVariables(form.lengths) || mayAssignVariables(form.elements);
    }
    bool operator()(const language::NewObject& form) const {
        return takesReferences(*form.constructor) || mayAssignVariables(form.arguments);
    }

    bool operator()(const language::Call& form) const {
        return takesReferences(*form.method) ||
               (form.receiver != nullptr && form.receiver->type->kind == language::TypeKind::Struct) ||
               in(form.receiver) || mayAssignVariables(form.arguments);
    }

    bool operator()(const auto& /*anyOtherForm*/) const { return true; }
};

bool doesNothing(Context& context, const language::Statement* statement) {
    if (statement->node)
        return false;
    if (const auto* block = std::get_if<language::Block>(&statement->form))
        return std::ranges::all_of(
            block->statements, [&](const language::Statement* inner) { return doesNothing(context, inner); });
    const auto* evaluate = std::get_if<language::Evaluate>(&statement->form);
    const auto* call = evaluate ? std::get_if<language::Call>(&evaluate->expression->form) : nullptr;
    return call != nullptr && !evaluate->expression->node && isEmptyConstructor(context, *call->method);
}

}  // namespace

bool mayAssignVariables(const language::Expression& expression) {
    return !expression.constant && std::visit(AssignsVariables{}, expression.form);
}

bool mayAssignVariables(std::span<const language::Expression* const> expressions) {
    return std::ranges::any_of(expressions, AssignsVariables::in);
}

bool isEmptyConstructor(Context& context, const language::Method& method) {
    if (!method.isConstructor || !method.parameters.empty() || method.owner->hasStaticConstructor)
        return false;
    const auto [entry, isNew] = context.emptyConstructors.try_emplace(&method, false);
    bool& empty = entry->second;
    if (isNew)
        empty = doesNothing(context, &context.program.bodyOf(method));
    return empty;
}

}  // namespace gclab::vm
