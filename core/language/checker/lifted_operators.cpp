#include "core/language/checker/lifted_operators.h"

#include <utility>

#include "core/language/checker/conversions.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {
namespace {

/// Null unless the condition holds.
const Expression* nullUnless(Context& context, const Expression* condition, const Expression* value) {
    if (isMistake(value))
        return value;
    const Type* type = withNull(value->type);
    return context.make(
        Conditional{condition, convert(context, value, type), context.zero(type, value->span)}, type,
        value->span);
}

const Expression* compareWithNull(Context& context, const syntax::Operator& op, const Expression* value,
                                  const Expression* null) {
    const Expression* test = context.isNotNull(value);
    return context.sequence({null}, op.kind == NodeKind::Equal ? context.negated(test) : test);
}

const Expression* applyToNullables(Context& context, const syntax::Operator& op, const Expression* left,
                                   const Expression* right, Span span) {
    const Type* boolean = context.typeOf(TypeKind::Bool);
    // `false & null` is false, and `true | null` is true.
    if ((op.kind == NodeKind::BitAnd || op.kind == NodeKind::BitOr) && withoutNull(left->type) == boolean)
        return context.callSupport(
            op.kind == NodeKind::BitAnd ? "And" : "Or", {},
            {convert(context, left, withNull(boolean)), convert(context, right, withNull(boolean))}, span);
    Expressions steps;
    // A constant stays one, since it may convert to more types than a variable would.
    const auto keep = [&](const Expression* value) {
        const Expression* kept = context.keep(value, steps);
        return value->constant ? context.literal(value->type, *value->constant, span) : kept;
    };
    const auto hasValue = [&](const Expression* value) {
        return isNullable(value->type) ? context.isNotNull(value) : context.boolean(true, span);
    };
    const Expression* one = keep(left);
    const Expression* other = keep(right);
    const Expression* result =
        applyBinary(context, op, context.unwrapped(one), context.unwrapped(other), span);
    const Expression* haveValues = context.both(hasValue(one), hasValue(other));
    if (op.testsEquality())
        result = context.make(
            Conditional{haveValues, result, applyBinary(context, op, hasValue(one), hasValue(other), span)},
            boolean, span);
    else if (op.kind >= NodeKind::Less && op.kind <= NodeKind::GreaterOrEqual)
        result = context.both(haveValues, result);
    else
        result = nullUnless(context, haveValues, result);
    return context.sequence(std::move(steps), result);
}

const Expression* compareTuples(Context& context, const syntax::Operator& op, const Expression* left,
                                const Expression* right, Span span) {
    const std::size_t count = symbolOf(left->type).typeArguments.size();
    if (count != symbolOf(right->type).typeArguments.size())
        return nullptr;
    Expressions steps;
    const Expression* one = context.keep(left, steps);
    const Expression* other = context.keep(right, steps);
    const Expression* result = nullptr;
    for (std::size_t index = 0; index < count; ++index) {
        const Expression* test =
            applyBinary(context, op, context.fieldAt(one, index), context.fieldAt(other, index), span);
        result = result
                     ? applyBinary(context, *syntax::binaryOperator(op.kind == NodeKind::Equal ? "&&" : "||"),
                                   result, test, span)
                     : test;
    }
    return context.sequence(std::move(steps), result);
}

const Expression* combineDelegates(Context& context, const syntax::Operator& op, const Expression* left,
                                   const Expression* right, Span span) {
    const Type* type = isDelegate(left->type) ? left->type : right->type;
    if (!isDelegate(type) || !convertsImplicitly(left, type) || !convertsImplicitly(right, type))
        return nullptr;
    return context.callSupport(op.kind == NodeKind::Add ? "Combine" : "Remove", {type},
                               {convert(context, left, type), convert(context, right, type)}, span);
}

}  // namespace

const Expression* liftUnary(Context& context, const syntax::Operator& op, const Expression* operand,
                            Span span, UnaryApplication& apply) {
    if (!isNullable(operand->type))
        return nullptr;
    Expressions steps;
    const Expression* kept = context.keep(operand, steps);
    return context.sequence(std::move(steps), nullUnless(context, context.isNotNull(kept),
                                                         apply(context, op, context.unwrapped(kept), span)));
}

const Expression* liftBinary(Context& context, const syntax::Operator& op, const Expression* left,
                             const Expression* right, Span span) {
    if (op.testsEquality() && right->type->kind == TypeKind::Null && mayBeValueType(left->type))
        return compareWithNull(context, op, left, right);
    if (op.testsEquality() && left->type->kind == TypeKind::Null && mayBeValueType(right->type))
        return compareWithNull(context, op, right, left);
    if ((isNullable(left->type) || isNullable(right->type)) && isValueType(left->type) &&
        isValueType(right->type))
        return applyToNullables(context, op, left, right, span);
    if (op.testsEquality() && isTuple(left->type) && isTuple(right->type))
        return compareTuples(context, op, left, right, span);
    return op.kind == NodeKind::Add || op.kind == NodeKind::Subtract
               ? combineDelegates(context, op, left, right, span)
               : nullptr;
}

const Expression* applyCoalesce(Context& context, const Expression* left, const Expression* right,
                                Span span) {
    const Type* type = withoutNull(left->type);
    if (!convertsImplicitly(right, type))
        type = convertsImplicitly(right, left->type) ? left->type : right->type;
    if (!mayBeNull(left->type) || type->kind == TypeKind::Null ||
        !convertsImplicitly(withoutNull(left->type), type))
        return nullptr;
    Expressions steps;
    const Expression* kept =
        context.keep(left->type->kind == TypeKind::Null ? convert(context, left, type) : left, steps);
    const Conditional choice{context.isNotNull(kept), convert(context, context.unwrapped(kept), type),
                             convert(context, right, type)};
    return context.sequence(std::move(steps), context.make(choice, type, span));
}

}  // namespace gclab::language
