#include "core/language/checker/operators.h"

#include <algorithm>
#include <initializer_list>

#include "core/language/checker/conversions.h"
#include "core/language/checker/lifted_operators.h"
#include "core/language/checker/member_use.h"
#include "core/language/checker/overloads.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {
namespace {

static_assert(static_cast<int>(NodeKind::GreaterOrEqual) - static_cast<int>(NodeKind::Add) ==
              static_cast<int>(BinaryOperator::GreaterOrEqual));

/// The two enums list these operators in one order.
BinaryOperator binaryOperatorOf(NodeKind kind) {
    return static_cast<BinaryOperator>(static_cast<int>(kind) - static_cast<int>(NodeKind::Add));
}

bool isBitwise(BinaryOperator op) {
    return op == BinaryOperator::And || op == BinaryOperator::Or || op == BinaryOperator::Xor;
}

std::vector<Overload> userOperators(const syntax::Operator& op, const Expressions& operands) {
    std::vector<const Member*> candidates;
    for (const Expression* operand : operands) {
        if (isScalar(operand->type->kind))
            continue;
        for (const TypeSymbol* ancestor : symbolOf(operand->type).ancestry) {
            std::ranges::copy_if(ancestor->membersNamed(op.methodName), std::back_inserter(candidates),
                                 [&](const Member* member) {
                                     return member->kind == MemberKind::Operator &&
                                            std::ranges::count(candidates, member) == 0;
                                 });
        }
    }
    return candidates.empty() ? std::vector<Overload>{}
                              : applicableOverloads(candidates, asArguments(operands));
}

/// Null if there is none.
const Expression* applyUserOperator(Context& context, const syntax::Operator& op, const Expressions& operands,
                                    Span span) {
    const std::vector<Overload> applicable = userOperators(op, operands);
    if (applicable.empty())
        return nullptr;
    const Arguments arguments = asArguments(operands);
    const std::optional<Overload> best = bestOverload(context, applicable, arguments, span);
    if (!best)
        return context.mistake(span);
    return context.call(best->member->method, nullptr, passArguments(context, *best, arguments, span), span);
}

/// Numeric promotion: the first of the kinds that all the operands convert to. Null if there is none.
const Type* promotedType(const Context& context, std::initializer_list<TypeKind> kinds,
                         std::initializer_list<const Expression*> operands) {
    for (const TypeKind kind : kinds) {
        const Type* type = context.typeOf(kind);
        if (!std::ranges::all_of(operands,
                                 [&](const Expression* each) { return convertsImplicitly(each, type); }))
            continue;
        // No integer type holds both a ulong and a negative number, and C# will not use a float for them.
        const auto isInteger = [](const Expression* each) { return isIntegral(each->type->kind); };
        return isReal(kind) && std::ranges::all_of(operands, isInteger) ? nullptr : type;
    }
    return nullptr;
}

/// On operands that have been promoted.
const Expression* makeBinary(Context& context, BinaryOperator op, const Expression* left,
                             const Expression* right, Span span) {
    const TypeKind kind = left->type->kind;
    const Type* type = isComparison(op) ? context.typeOf(TypeKind::Bool) : left->type;
    const bool isChecked =
        context.overflow == Overflow::Checked && isIntegral(kind) && op <= BinaryOperator::Multiply;
    const Binary form{op, left, right, isChecked};
    if (!left->constant || !right->constant)
        return context.make(form, type, span);
    const std::optional<Folded> folded = foldBinary(op, kind, *left->constant, *right->constant);
    return folded ? makeFolded(context, form, type, span, *folded)
                  : context.error(span, "this divides by the constant zero");
}

const Expression* applyToPrimitives(Context& context, BinaryOperator op, const Expression* left,
                                    const Expression* right, Span span) {
    using enum TypeKind;
    const bool isShift = op == BinaryOperator::ShiftLeft || op == BinaryOperator::ShiftRight;
    const Type* type = nullptr;
    if (isShift && convertsImplicitly(right, context.typeOf(Int)))
        type = promotedType(context, {Int, UInt, Long, ULong}, {left});
    else if (isBitwise(op))
        type = promotedType(context, {Int, UInt, Long, ULong, Bool}, {left, right});
    else if (op == BinaryOperator::Equal || op == BinaryOperator::NotEqual)
        type = promotedType(context, {Int, UInt, Long, ULong, Float, Double, Bool}, {left, right});
    else if (!isShift)
        type = promotedType(context, {Int, UInt, Long, ULong, Float, Double}, {left, right});
    if (!type)
        return nullptr;
    return makeBinary(context, op, convert(context, left, type),
                      convert(context, right, isShift ? context.typeOf(Int) : type), span);
}

/// Null unless the operator has a form for `enumeration` that takes these operands.
const Expression* applyToEnum(Context& context, BinaryOperator op, const Type* enumeration,
                              const Expression* left, const Expression* right, Span span) {
    const Type* underlying = enumeration->element;
    const auto attempt = [&](const Type* leftType, const Type* rightType,
                             const Type* result) -> const Expression* {
        if (!convertsImplicitly(left, leftType) || !convertsImplicitly(right, rightType))
            return nullptr;
        const Type* wide = arithmeticType(context, enumeration);
        return cast(context,
                    makeBinary(context, op, cast(context, convert(context, left, leftType), wide),
                               cast(context, convert(context, right, rightType), wide), span),
                    result);
    };
    if (isComparison(op))
        return attempt(enumeration, enumeration, context.typeOf(TypeKind::Bool));
    if (isBitwise(op))
        return attempt(enumeration, enumeration, enumeration);
    if (op == BinaryOperator::Subtract && left->type == right->type)
        return attempt(enumeration, enumeration, underlying);
    if (op != BinaryOperator::Add && op != BinaryOperator::Subtract)
        return nullptr;
    return left->type == enumeration ? attempt(enumeration, underlying, enumeration)
                                     : attempt(underlying, enumeration, enumeration);
}

const Expression* compareReferences(Context& context, BinaryOperator op, const Expression* left,
                                    const Expression* right, Span span) {
    const Type* boolean = context.typeOf(TypeKind::Bool);
    const Type* object = context.model().object();
    if (!left->type->isReference() || !right->type->isReference() ||
        !(explicitConversion(left->type, right->type) || explicitConversion(right->type, left->type)))
        return nullptr;
    std::optional<Constant> constant;
    if (left->constant && right->constant)
        constant =
            std::int64_t{(*left->constant == *right->constant) == (op == BinaryOperator::Equal) ? 1 : 0};
    return context.make(Binary{op, convert(context, left, object), convert(context, right, object)}, boolean,
                        span, constant);
}

/// Strings need no call if they are both constants, and neither strings nor delegates do if one is null.
bool comparesDirectly(const Context& context, const Expression* left, const Expression* right) {
    const auto isNullBeside = [&](const Expression* one, const Expression* other) {
        return one->type->kind == TypeKind::Null &&
               (other->type == context.model().string() || isDelegate(other->type));
    };
    return (left->constant && right->constant) || isNullBeside(left, right) || isNullBeside(right, left);
}

const Expression* applyLogical(Context& context, bool decidingValue, const Expression* left,
                               const Expression* right, Span span) {
    const Type* boolean = promotedType(context, {TypeKind::Bool}, {left, right});
    if (!boolean)
        return nullptr;
    std::optional<Constant> constant;
    if (left->constant && right->constant)
        constant =
            (*left->constant != zeroOf(TypeKind::Bool)) == decidingValue ? left->constant : right->constant;
    return context.make(
        ShortCircuit{decidingValue, convert(context, left, boolean), convert(context, right, boolean)},
        boolean, span, constant);
}

/// Null if there is no such operator.
const Expression* tryBinary(Context& context, const syntax::Operator& written, const Expression* left,
                            const Expression* right, Span span) {
    if (written.kind == NodeKind::And || written.kind == NodeKind::Or)
        return applyLogical(context, written.kind == NodeKind::Or, left, right, span);
    if (written.kind == NodeKind::Coalesce)
        return applyCoalesce(context, left, right, span);
    const BinaryOperator op = binaryOperatorOf(written.kind);
    const Expression* result = nullptr;
    if (!comparesDirectly(context, left, right))
        result = applyUserOperator(context, written, {left, right}, span);
    if (!result)
        result = liftBinary(context, written, left, right, span);
    if (!result && written.testsEquality())
        result = compareReferences(context, op, left, right, span);
    if (result)
        return result;
    for (const Type* type : {left->type, right->type}) {
        if (type->kind == TypeKind::Enum)
            return applyToEnum(context, op, type, left, right, span);
    }
    return applyToPrimitives(context, op, left, right, span);
}

const Expression* makeUnary(Context& context, UnaryOperator op, const Expression* operand, Span span) {
    const TypeKind kind = operand->type->kind;
    const Unary form{
        op, operand,
        op == UnaryOperator::Negate && isIntegral(kind) && context.overflow == Overflow::Checked};
    if (operand->constant)
        return makeFolded(context, form, operand->type, span, foldUnary(op, kind, *operand->constant));
    return context.make(form, operand->type, span);
}

const Type* unaryOperandType(const Context& context, NodeKind op, const Expression* operand) {
    using enum TypeKind;
    switch (op) {
        case NodeKind::Not: return promotedType(context, {Bool}, {operand});
        case NodeKind::Complement: return promotedType(context, {Int, UInt, Long, ULong}, {operand});
        case NodeKind::Negate: return promotedType(context, {Int, Long, Float, Double}, {operand});
        default: return promotedType(context, {Int, UInt, Long, ULong, Float, Double}, {operand});
    }
}

const Expression* reportNoOperator(Context& context, const syntax::Operator& op, const Expression* operand,
                                   Span span) {
    return context.error(span, "the operator '{}' cannot be applied to '{}'", op.text, operand->type->name);
}

}  // namespace

const Type* arithmeticType(const Context& context, const Type* type) {
    return context.typeOf(std::max(type->storedKind(), TypeKind::Int));
}

const Expression* applyUnary(Context& context, const syntax::Operator& op, const Expression* operand,
                             Span span) {
    if (isMistake(operand))
        return operand;
    if (const Expression* result = applyUserOperator(context, op, {operand}, span))
        return result;
    if (const Expression* result = liftUnary(context, op, operand, span, applyUnary))
        return result;
    if (op.kind == NodeKind::Complement && operand->type->kind == TypeKind::Enum) {
        const Temporarily wraps(context.overflow, Overflow::Unchecked);
        const Expression* number = cast(context, operand, arithmeticType(context, operand->type));
        return cast(context, makeUnary(context, UnaryOperator::Complement, number, span), operand->type);
    }
    const Type* type = unaryOperandType(context, op.kind, operand);
    if (!type)
        return reportNoOperator(context, op, operand, span);
    const Expression* promoted = convert(context, operand, type);
    switch (op.kind) {
        case NodeKind::Not: return makeUnary(context, UnaryOperator::Not, promoted, span);
        case NodeKind::Complement: return makeUnary(context, UnaryOperator::Complement, promoted, span);
        case NodeKind::Negate: return makeUnary(context, UnaryOperator::Negate, promoted, span);
        default: return context.copyOf(promoted);
    }
}

const Expression* applyIncrement(Context& context, const syntax::Operator& op, const Expression* operand,
                                 Span span) {
    if (isMistake(operand))
        return operand;
    if (const Expression* result = applyUserOperator(context, op, {operand}, span))
        return convert(context, result, operand->type);
    if (const Expression* result = liftUnary(context, op, operand, span, applyIncrement))
        return result;
    if (!isNumeric(operand->type->storedKind()))
        return reportNoOperator(context, op, operand, span);
    const Type* wide = arithmeticType(context, operand->type);
    const Expression* one =
        context.literal(wide, foldConversion(std::int64_t{1}, TypeKind::Int, wide->kind).value, span);
    const BinaryOperator step =
        op.kind == NodeKind::Increment ? BinaryOperator::Add : BinaryOperator::Subtract;
    return cast(context, makeBinary(context, step, cast(context, operand, wide), one, span), operand->type);
}

const Expression* applyBinary(Context& context, const syntax::Operator& op, const Expression* left,
                              const Expression* right, Span span) {
    // An untyped operand takes the type of the other.
    if (isUntyped(left))
        left = !isUntyped(right) && convertsImplicitly(left, right->type)
                   ? convert(context, left, right->type)
                   : settled(context, left);
    if (isUntyped(right) && op.kind != NodeKind::Coalesce)
        right = isDelegate(left->type) || isMistake(left) || convertsImplicitly(right, left->type)
                    ? convert(context, right, left->type)
                    : settled(context, right);
    if (isMistake(left) || isMistake(right))
        return context.mistake(span);
    if (const Expression* result = tryBinary(context, op, left, right, span))
        return result;

    return context.error(span, "the operator '{}' cannot be applied to '{}' and '{}'", op.text,
                         left->type->name, right->type->name);
}

bool hasUserOperator(const syntax::Operator& op, const Expressions& operands) {
    return !userOperators(op, operands).empty();
}

const Type* dominantType(const Expression* one, const Expression* other) {
    if (isUntyped(one) || isUntyped(other))
        return bestCommonType({one, other});
    if (isSameType(one->type, other->type))
        return one->type;
    bool toOne = convertsImplicitly(other, one->type);
    bool toOther = convertsImplicitly(one, other->type);
    if (toOne && toOther) {
        toOne = convertsImplicitly(other->type, one->type);
        toOther = convertsImplicitly(one->type, other->type);
    }
    if (toOne == toOther)
        return nullptr;
    return toOne ? one->type : other->type;
}

const Type* bestCommonType(const Expressions& values) {
    const Type* widest = nullptr;
    for (const Expression* each : values) {
        const TypeKind kind = each->type->kind;
        if (kind != TypeKind::Null && kind != TypeKind::Untyped && kind != TypeKind::Void &&
            (!widest || (!isSameType(widest, each->type) && convertsImplicitly(widest, each->type))))
            widest = each->type;
    }
    const auto fits = [&](const Expression* each) {
        return isUntyped(each) ? convertsImplicitly(each, widest) : convertsImplicitly(each->type, widest);
    };
    return widest && std::ranges::all_of(values, fits) ? widest : nullptr;
}

}  // namespace gclab::language
