#include "core/language/checker/tree_builder.h"

#include "core/language/checker/constant_folding.h"
#include "core/language/checker/generics.h"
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
    if (type->kind == TypeKind::Struct || type->kind == TypeKind::Parameter || isError(type))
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

const Expression* TreeBuilder::increment(const Expression* counter) {
    const Binary next{BinaryOperator::Add, counter, integer(1, counter->span)};
    return assign(counter, make(next, counter->type, counter->span));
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
    return both(condition, effect);
}

const Expression* TreeBuilder::both(const Expression* left, const Expression* right) {
    return make(ShortCircuit{false, left, right}, left->type, left->span);
}

const Expression* TreeBuilder::negated(const Expression* condition) {
    return make(Unary{UnaryOperator::Not, condition}, condition->type, condition->span);
}

const Expression* TreeBuilder::isNotNull(const Expression* value) {
    if (isNullable(value->type))
        return fieldAt(value, 0);
    if (!value->type->isReference())
        return isInstance(value, model_.object());
    return make(Binary{BinaryOperator::NotEqual, value, zero(value->type, value->span)},
                typeOf(TypeKind::Bool), value->span);
}

const Expression* TreeBuilder::isInstance(const Expression* value, const Type* type) {
    return make(TypeTest{value, type}, typeOf(TypeKind::Bool), value->span);
}

const Expression* TreeBuilder::accessField(const Expression* receiver, const Field* field, Span span) {
    return make(FieldAccess{receiver, field}, field->type, span);
}

const Expression* TreeBuilder::fieldAt(const Expression* receiver, std::size_t index) {
    return accessField(receiver, symbolOf(receiver->type).completed().fields.at(index), receiver->span);
}

const Expression* TreeBuilder::unwrapped(const Expression* value) {
    return isNullable(value->type) ? copyOf(fieldAt(value, 1)) : value;
}

const Expression* TreeBuilder::wrapped(const Expression* value, const Type* nullable) {
    return make(NewObject{symbolOf(nullable).membersNamed(syntax::constructorName).front()->method, {value}},
                nullable, value->span);
}

const Expression* TreeBuilder::blank(const Type* type, Span span) {
    return make(NewObject{symbolOf(model_.object()).membersNamed(syntax::constructorName).front()->method},
                type, span);
}

const Expression* TreeBuilder::callSupport(std::string_view name, Types typeArguments, Expressions arguments,
                                           Span span) {
    const Member* member = model_.libraryType("GcLab.Internal.Support")->membersNamed(name).at(0);
    if (!typeArguments.empty())
        member = &instantiate(*member, std::move(typeArguments));
    return call(member->method, nullptr, std::move(arguments), span);
}

const Expression* TreeBuilder::call(const Method* method, const Expression* receiver, Expressions arguments,
                                    Span span) {
    return make(Call{method, receiver, std::move(arguments)}, method->result, span);
}

const Statement* TreeBuilder::evaluate(const Expression* expression) {
    return makeStatement(Evaluate{expression}, expression->span);
}

const Statement* TreeBuilder::block(Statements statements, Span span) {
    return makeStatement(Block{std::move(statements)}, span);
}

}  // namespace gclab::language
