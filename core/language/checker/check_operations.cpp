#include <cstdint>
#include <limits>
#include <string>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/string_building.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"
#include "core/language/unicode.h"

namespace gclab::language {
namespace {

const std::u16string& charactersOf(const syntax::Literal* literal) {
    return std::get<std::u16string>(literal->value);
}

void appendWithDoubledBraces(std::u16string& format, const std::u16string& text) {
    for (const char16_t character : text)
        format.append(character == '{' || character == '}' ? 2 : 1, character);
}

}  // namespace

const Expression* ExpressionChecker::check(const syntax::Unary& written, Span span) {
    const Expression* result =
        written.op->kind == NodeKind::Negate ? mostNegativeInteger(*written.operand) : nullptr;
    if (!result)
        result = applyUnary(context_, *written.op, value(*written.operand), span);
    return context_.counted(result, written.op->kind, span);
}

/// `-2147483648` is an int, although its digits alone are a uint, and likewise for long. Otherwise null.
const Expression* ExpressionChecker::mostNegativeInteger(const syntax::Expression& operand) {
    const auto* literal = operand.as<syntax::Literal>();
    if (!literal || (literal->type != TypeKind::UInt && literal->type != TypeKind::ULong))
        return nullptr;
    const bool isLong = literal->type == TypeKind::ULong;
    const std::string_view digits = context_.reporter().sources().textOf(operand.span);
    if (literal->value != Constant{std::int64_t{1} << (isLong ? 63 : 31)} ||
        digits.find_first_of("uUxXbB") != std::string_view::npos)
        return nullptr;
    const Temporarily wraps(context_.overflow, Overflow::Unchecked);
    const Expression* wrapped =
        cast(context_, value(operand), context_.typeOf(isLong ? TypeKind::Long : TypeKind::Int));
    return applyUnary(context_, *syntax::unaryOperator("-"), wrapped, operand.span);
}

const Expression* ExpressionChecker::check(const syntax::Binary& written, Span span) {
    if (written.op->kind == NodeKind::Add)
        return joinTerms(context_, terms({written, span}), span);
    const Expression* left = operand(*written.left);
    const Expression* right = operand(*written.right);
    return context_.counted(applyBinary(context_, *written.op, left, right, span), written.op->kind, span);
}

/// A whole chain of `+` on strings becomes one call, so its terms are gathered first.
Expressions ExpressionChecker::terms(const syntax::Expression& written) {
    if (const auto* parenthesized = written.as<syntax::Parenthesized>())
        return terms(*parenthesized->inner);
    const auto* sum = written.as<syntax::Binary>();
    if (!sum || sum->op->kind != NodeKind::Add)
        return {operand(written)};
    Terms left = terms(*sum->left);
    const Terms right = terms(*sum->right);
    if (joinsText(context_, left, right))
        appendTerms(context_, left, right);
    else
        left = {applyBinary(context_, *sum->op, joinTerms(context_, left, written.span),
                            joinTerms(context_, right, written.span), written.span)};
    // The first term is entered exactly when the sum is, so it carries the sum's node.
    left.front() = context_.counted(left.front(), NodeKind::Add, written.span);
    return left;
}

const Expression* ExpressionChecker::check(const syntax::Increment& written, Span span) {
    const Expression* target = writePlace(context_, place(*written.operand), true);
    const Expression* next =
        applyIncrement(context_, *written.op, context_.make(OldValue{}, target->type, span), span);
    return context_.counted(context_.make(Update{target, next, written.isPostfix}, next->type, span),
                            written.op->kind, span);
}

const Expression* ExpressionChecker::check(const syntax::Assignment& written, Span span) {
    if (!written.op && isUndeclared(*written.target, "_")) {
        const Expression* discarded = value(*written.value);
        return context_.counted(context_.copyOf(convert(context_, discarded, inferredType(discarded))),
                                NodeKind::Assign, span);
    }
    if (!written.op && written.target->as<syntax::Tuple>())
        return deconstruction(written, span, true);
    if (written.op && written.op->kind == NodeKind::Coalesce)
        return assignIfNull(written, span);
    const Expression* target = place(*written.target);
    const bool addsOrSubtracts = written.op != nullptr && (written.op->kind == NodeKind::Add ||
                                                           written.op->kind == NodeKind::Subtract);
    if (const PropertyTarget* event = addsOrSubtracts ? eventAt(asSubscription(context_, target)) : nullptr) {
        const Method* accessor = written.op->kind == NodeKind::Add ? event->getter : event->setter;
        const Call call{
            accessor, event->receiver, {valueOfType(*written.value, target->type)}, event->isVirtual};
        return context_.counted(
            context_.withNode(context_.make(call, accessor->result, span), target->node, span),
            NodeKind::CompoundAssign, span);
    }
    target = writePlace(context_, target, written.op != nullptr);
    if (!written.op)
        return context_.counted(context_.assign(target, valueOfType(*written.value, target->type)),
                                NodeKind::Assign, span);
    const Update update{target, compoundValue(written, target->type, span)};
    return context_.counted(context_.make(update, target->type, span), NodeKind::CompoundAssign, span);
}

/// `a ??= b` is `a ?? (a = b)`, with `a` found once.
const Expression* ExpressionChecker::assignIfNull(const syntax::Assignment& written, Span span) {
    Expressions steps;
    const Expression* target = pinPlace(context_, writePlace(context_, place(*written.target), true), steps);
    const Expression* given = operand(*written.value);
    const Expression* assignment = context_.assign(target, convert(context_, given, target->type));
    const bool isNeverNull = isValueType(given->type) && !isNullable(given->type);
    const Expression* result = applyBinary(context_, *written.op, readPlace(context_, target),
                                           isNeverNull ? context_.unwrapped(assignment) : assignment, span);
    return context_.counted(context_.sequence(std::move(steps), result), NodeKind::CompoundAssign, span);
}

const Expression* ExpressionChecker::compoundValue(const syntax::Assignment& written, const Type* type,
                                                   Span span) {
    const syntax::Operator& op = *written.op;
    Terms left{context_.make(OldValue{}, type, span)};
    Terms right = terms(*written.value);
    if (op.kind == NodeKind::Add && joinsText(context_, left, right)) {
        // The old value has to be the first thing evaluated, so it cannot go into an array.
        if (right.size() >= mostDirectTerms)
            right = {joinTerms(context_, right, span)};
        appendTerms(context_, left, right);
        return convert(context_, joinTerms(context_, left, span), type);
    }
    const Expression* operand = joinTerms(context_, right, span);
    const Expression* result = applyBinary(context_, op, left.front(), operand, span);
    // `b += 1` narrows back to a byte, as long as the right side alone would fit.
    const bool isShift = op.kind == NodeKind::ShiftLeft || op.kind == NodeKind::ShiftRight;
    const bool narrows = isScalar(withoutNull(type)->kind) && isScalar(withoutNull(operand->type)->kind) &&
                         (isShift || convertsImplicitly(operand, type));
    return narrows ? cast(context_, result, type) : convert(context_, result, type);
}

const Expression* ExpressionChecker::check(const syntax::Interpolation& written, Span span) {
    if (written.holes.empty()) {
        const Expression* text =
            context_.literal(context_.model().string(), written.texts.front()->value, span);
        return context_.counted(context_.make(Convert{Conversion::Identity, text}, text->type, span),
                                NodeKind::Interpolation, span);
    }
    std::u16string format;
    Expressions values;
    for (const syntax::Interpolation::Hole& hole : written.holes) {
        appendWithDoubledBraces(format, charactersOf(written.texts[values.size()]));
        format += toUtf16(fmt::format("{{{}", values.size()));
        values.push_back(value(*hole.value));
        const Expression* width =
            hole.alignment ? constantOfType(*hole.alignment, context_.typeOf(TypeKind::Int)) : nullptr;
        if (width && width->constant)
            format += toUtf16(fmt::format(",{}", std::get<std::int64_t>(*width->constant)));
        if (hole.format)
            format.append(u":").append(charactersOf(hole.format));
        format += u'}';
    }
    appendWithDoubledBraces(format, charactersOf(written.texts.back()));
    return context_.counted(formatText(context_, std::move(format), values, span), NodeKind::Interpolation,
                            span);
}

}  // namespace gclab::language
