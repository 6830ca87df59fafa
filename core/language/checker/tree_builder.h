#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/language/checker/model.h"

namespace gclab::language {

using ExpressionForm = decltype(Expression::form);
using StatementForm = decltype(Statement::form);
using Statements = std::vector<const Statement*>;

/// Makes the pieces of a checked tree. It checks nothing.
class TreeBuilder {
public:
    explicit TreeBuilder(Model& model) : model_(model) {}

    Model& model() const { return model_; }
    Reporter& reporter() const { return model_.reporter; }
    const Type* typeOf(TypeKind kind) const { return model_.typeOf(kind); }

    const Expression* make(ExpressionForm form, const Type* type, Span span,
                           std::optional<Constant> constant = std::nullopt);
    const Statement* makeStatement(StatementForm form, Span span,
                                   std::optional<NodeKind> kind = std::nullopt);
    /// The same expression as a node of the user's. If it already is one, a copy of it becomes the node.
    const Expression* counted(const Expression* expression, NodeKind kind, Span span);
    /// For another form of a node that exists.
    const Expression* withNode(const Expression* expression, std::optional<NodeId> node, Span span);

    /// Stands in for a mistake that has been reported.
    const Expression* mistake(Span span);
    template <typename... Arguments>
    const Expression* error(Span span, fmt::format_string<Arguments...> message, Arguments&&... arguments) {
        reporter().error(span, message, std::forward<Arguments>(arguments)...);
        return mistake(span);
    }
    const Expression* refuse(Span span, std::string_view feature);
    bool sawMistake() const { return sawMistake_; }

    const Expression* literal(const Type* type, Constant value, Span span);
    const Expression* integer(std::int64_t value, Span span);
    const Expression* boolean(bool value, Span span);
    /// `default(T)`.
    const Expression* zero(const Type* type, Span span);
    const Expression* read(const Variable* variable, Span span);
    /// The same value, but never a variable.
    const Expression* copyOf(const Expression* value);
    const Expression* assign(const Expression* target, const Expression* value);
    /// Adds one to an int.
    const Expression* increment(const Expression* counter);
    /// Adds a step that keeps the value in a new temporary, and gives that temporary.
    const Expression* keep(const Expression* value, Expressions& steps);
    const Expression* temporary(const Type* type, Span span);
    const Expression* sequence(Expressions steps, const Expression* result);
    /// Evaluates the steps only if the condition holds, and gives whether it did.
    const Expression* onlyIf(const Expression* condition, Expressions steps);
    const Expression* both(const Expression* left, const Expression* right);
    const Expression* negated(const Expression* condition);
    const Expression* isNotNull(const Expression* value);
    const Expression* isInstance(const Expression* value, const Type* type);
    /// The receiver is null for a static field.
    const Expression* accessField(const Expression* receiver, const Field* field, Span span);
    /// Of a struct or a class, by its place among the type's own instance fields.
    const Expression* fieldAt(const Expression* receiver, std::size_t index);
    /// What a nullable value holds, unchecked. Any other value is given back.
    const Expression* unwrapped(const Expression* value);
    /// The value as one of a nullable type.
    const Expression* wrapped(const Expression* value, const Type* nullable);
    /// A new object of a class that the compiler made, or that needs no construction.
    const Expression* blank(const Type* type, Span span);
    /// Of a static method of the library's class `Support`, which has what the language itself needs.
    const Expression* callSupport(std::string_view name, Types typeArguments, Expressions arguments,
                                  Span span);
    const Expression* call(const Method* method, const Expression* receiver, Expressions arguments,
                           Span span);
    const Statement* evaluate(const Expression* expression);
    const Statement* block(Statements statements, Span span);

    /// Off for what never runs, such as the value of a constant.
    bool countsNodes = true;

private:
    std::optional<NodeId> newNode(NodeKind kind, Span span);

    Model& model_;
    /// The expression that was made last. Nothing points to it yet, so it can be changed without being
    /// copied.
    Expression* latest_ = nullptr;
    bool sawMistake_ = false;
};

inline bool isMistake(const Expression* expression) {
    return expression->type->kind == TypeKind::Error;
}

/// Null if it has another form.
template <typename Form>
const Form* formOf(const Expression* expression) {
    return std::get_if<Form>(&expression->form);
}

}  // namespace gclab::language
