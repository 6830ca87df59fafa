#include "core/language/checker/tree_builder.h"

#include "core/language/checker/constant_folding.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {

const Expression* TreeBuilder::make(ExpressionForm form, const Type* type, Span span,
                                    std::optional<Constant> constant) {
    sawMistake_ = sawMistake_ || isError(type);
    if (const auto* text = constant ? std::get_if<std::u16string>(&*constant) : nullptr) {
        model_.constantTextCopied += text->size();
        if (model_.constantTextCopied > limits::constantText && !reporter().sources().isLibrary(span))
            reporter().exceed(span, "characters in the program's constant strings, counting each use",
                              limits::constantText);
    }
    latest_ = &model_.arena.add(Expression{std::move(form), type, span, std::nullopt, std::move(constant)});
    return latest_;
}

const Statement* TreeBuilder::makeStatement(StatementForm form, Span span, std::optional<NodeKind> kind) {
    return &model_.arena.add(Statement{std::move(form), span, kind ? newNode(*kind, span) : std::nullopt});
}

const Expression* TreeBuilder::counted(const Expression* expression, NodeKind kind, Span span) {
    return withNode(expression->node ? copyOf(expression) : expression, newNode(kind, span), span);
}

const Expression* TreeBuilder::withNode(const Expression* expression, std::optional<NodeId> node, Span span) {
    Expression& own = expression == latest_ ? *latest_ : model_.arena.add(*expression);
    own.node = node;
    own.span = span;
    return &own;
}

std::optional<NodeId> TreeBuilder::newNode(NodeKind kind, Span span) {
    if (!countsNodes)
        return std::nullopt;
    model_.nodes.push_back({kind, span});
    return static_cast<NodeId>(model_.nodes.size() - 1);
}

const Expression* TreeBuilder::mistake(Span span) {
    return make(Literal{}, typeOf(TypeKind::Error), span);
}

const Expression* TreeBuilder::refuse(Span span, std::string_view feature) {
    reporter().refuse(span, feature);
    return mistake(span);
}

const Expression* TreeBuilder::literal(const Type* type, Constant value, Span span) {
    return make(Literal{}, type, span, std::move(value));
}

const Expression* TreeBuilder::integer(std::int64_t value, Span span) {
    return literal(typeOf(TypeKind::Int), value, span);
}

const Expression* TreeBuilder::boolean(bool value, Span span) {
    return literal(typeOf(TypeKind::Bool), std::int64_t{value ? 1 : 0}, span);
}

const Expression* TreeBuilder::zero(const Type* type, Span span) {
    if (type->kind == TypeKind::Struct || isError(type))
        return make(Literal{}, type, span);
    return literal(type, zeroOf(type->kind), span);
}

const Expression* TreeBuilder::read(const Variable* variable, Span span) {
    return make(VariableAccess{variable}, variable->type, span);
}

const Expression* TreeBuilder::copyOf(const Expression* value) {
    return make(Convert{Conversion::Identity, value}, value->type, value->span, value->constant);
}

const Expression* TreeBuilder::assign(const Expression* target, const Expression* value) {
    return make(Assign{target, value}, target->type, value->span);
}

const Expression* TreeBuilder::keep(const Expression* value, Expressions& steps) {
    const Expression* kept = temporary(value->type, value->span);
    steps.push_back(assign(kept, value));
    return kept;
}

const Expression* TreeBuilder::temporary(const Type* type, Span span) {
    return read(&model_.arena.add(LocalSymbol{{.type = type}, span}), span);
}

const Expression* TreeBuilder::sequence(Expressions steps, const Expression* result) {
    return steps.empty() ? result : make(Sequence{std::move(steps), result}, result->type, result->span);
}

const Expression* TreeBuilder::onlyIf(const Expression* condition, Expressions steps) {
    const Expression* effect = sequence(std::move(steps), boolean(true, condition->span));
    return make(ShortCircuit{false, condition, effect}, condition->type, condition->span);
}

const Expression* TreeBuilder::isNotNull(const Expression* reference) {
    return make(Binary{BinaryOperator::NotEqual, reference, zero(reference->type, reference->span)},
                typeOf(TypeKind::Bool), reference->span);
}

const Expression* TreeBuilder::call(const Method* method, const Expression* receiver, Expressions arguments,
                                    Span span) {
    return make(Call{method, receiver, std::move(arguments)}, method->result, span);
}

const Statement* TreeBuilder::evaluate(const Expression* expression) {
    return makeStatement(Evaluate{expression}, expression->span);
}

}  // namespace gclab::language
