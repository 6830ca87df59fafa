#pragma once

#include <type_traits>
#include <variant>
#include <vector>

#include "core/language/checker/tree_builder.h"

namespace gclab::language {

/// Calls `visit` with each pointer to an expression or a statement in a form, null ones aside. The
/// expressions come first.
template <typename Form, typename Visit>
void forEachPart(Form& form, Visit visit) {
    const auto one = [&](auto& part) {
        if (part)
            visit(part);
    };
    const auto all = [&](auto& parts) {
        for (auto& part : parts)
            visit(part);
    };
    using Plain = std::remove_const_t<Form>;
    if constexpr (requires { form.receiver; })
        one(form.receiver);
    if constexpr (requires { form.arguments; })
        all(form.arguments);
    if constexpr (requires { form.lengths; })
        all(form.lengths);
    if constexpr (requires { form.elements; })
        all(form.elements);
    if constexpr (requires { form.operand; })
        one(form.operand);
    if constexpr (requires { form.target; })
        one(form.target);
    if constexpr (requires { form.value; })
        one(form.value);
    if constexpr (requires { form.condition; })
        one(form.condition);
    if constexpr (requires { form.steps; })
        all(form.steps);
    if constexpr (requires { form.body; })
        one(form.body);
    if constexpr (requires { form.left; }) {
        one(form.left);
        one(form.right);
    } else if constexpr (std::is_same_v<Plain, ElementAccess>) {
        one(form.array);
        all(form.indices);
    } else if constexpr (std::is_same_v<Plain, Conditional>) {
        one(form.whenTrue);
        one(form.whenFalse);
    } else if constexpr (std::is_same_v<Plain, Sequence>) {
        one(form.result);
    } else if constexpr (std::is_same_v<Plain, Block>) {
        all(form.statements);
    } else if constexpr (std::is_same_v<Plain, Evaluate>) {
        one(form.expression);
    } else if constexpr (std::is_same_v<Plain, Throw>) {
        one(form.exception);
    } else if constexpr (std::is_same_v<Plain, If>) {
        one(form.then);
        one(form.otherwise);
    } else if constexpr (std::is_same_v<Plain, Try>) {
        for (auto& clause : form.catches) {
            one(clause.filter);
            one(clause.body);
        }
        one(form.finally);
    }
}

/// The same, for an Expression or a Statement.
template <typename Tree, typename Visit>
void forEachChild(Tree& tree, Visit visit) {
    std::visit([&](auto& form) { forEachPart(form, visit); }, tree.form);
}

/// Makes a changed copy of a tree. A pass overrides `rewrite` for the forms that it changes, and leaves the
/// rest to `withRewrittenParts`.
class TreeRewriter : public TreeBuilder {
public:
    using TreeBuilder::TreeBuilder;
    virtual ~TreeRewriter() = default;

    virtual const Expression* rewrite(const Expression* expression) = 0;
    virtual const Statement* rewrite(const Statement* statement) = 0;

protected:
    Expression& withRewrittenParts(const Expression* expression);
    Statement& withRewrittenParts(const Statement* statement);
    /// The replacement, counted as the original was.
    const Expression* inPlaceOf(const Expression* original, const Expression* replacement);
    const Statement* inPlaceOf(const Statement* original, StatementForm replacement);
};

}  // namespace gclab::language
