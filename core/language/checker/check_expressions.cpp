#include <variant>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/lambdas.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {

bool canStandAlone(const syntax::Expression& written) {
    if (const auto* guarded = written.as<syntax::ConditionalAccess>())
        return canStandAlone(*guarded->access);
    return written.as<syntax::Invocation>() != nullptr || written.as<syntax::Assignment>() != nullptr ||
           written.as<syntax::Increment>() != nullptr || written.as<syntax::ObjectCreation>() != nullptr ||
           written.as<syntax::ThrowExpression>() != nullptr;
}

const Expression* ExpressionChecker::place(const syntax::Expression& written) {
    return std::visit([&](const auto& form) { return this->check(form, written.span); }, written.form);
}

const Expression* ExpressionChecker::value(const syntax::Expression& written) {
    return settled(context_, operand(written));
}

const Expression* ExpressionChecker::operand(const syntax::Expression& written) {
    return readPlace(context_, place(written));
}

const Expression* ExpressionChecker::valueOfType(const syntax::Expression& written, const Type* type) {
    if (written.as<syntax::ArrayInitializer>() && isError(type))
        return context_.mistake(written.span);
    if (written.as<syntax::ArrayInitializer>() && type->kind == TypeKind::Array)
        return initializedArray({.rank = type->rank, .initializer = &written}, type, written.span);
    return convert(context_, operand(written), type);
}

const Expression* ExpressionChecker::constantOfType(const syntax::Expression& written, const Type* type) {
    const Temporarily uncounted(context_.countsNodes, false);
    const Expression* result = valueOfType(written, type);
    if (result->constant || isMistake(result))
        return result;
    if (written.as<syntax::Interpolation>())
        return context_.refuse(written.span, "interpolated strings as constants: join them with '+'");
    return context_.error(written.span, "expected a constant of type '{}' here", type->name);
}

const Expression* ExpressionChecker::effect(const syntax::Expression& written) {
    if (const auto* assignment = written.as<syntax::Assignment>();
        assignment && !assignment->op && assignment->target->as<syntax::Tuple>())
        return deconstruction(*assignment, written.span, false);

    const auto* guarded = written.as<syntax::ConditionalAccess>();
    const Expression* result = guarded ? guardedAccess(*guarded, written.span, false) : value(written);
    if (isMistake(result) || canStandAlone(written))
        return result;
    return context_.error(written.span, "only an assignment, a call, '++', '--' or 'new' can be a statement");
}

const Expression* ExpressionChecker::reference(const syntax::Expression& written, Expressions& steps) {
    return pinPlace(context_, referToPlace(context_, place(written)), steps);
}

const Type* ExpressionChecker::declaredType(const syntax::TypeName& written) const {
    const bool isVar = written.path.size() == 1 && written.path.front().text == "var" &&
                       written.ranks.empty() && written.path.front().typeArguments.empty() &&
                       !context_.lookup.find(written.path.front(), Want::Type).exists();
    return isVar ? nullptr : context_.lookup.type(written);
}

const Type* ExpressionChecker::inferredType(const Expression* value) {
    if (value->type->kind == TypeKind::Null || value->type->kind == TypeKind::Void)
        return context_.error(value->span, "a type cannot be inferred from '{}'", value->type->name)->type;
    return value->type;
}

const Expression* ExpressionChecker::check(const syntax::Literal& written, Span span) {
    const Type* type =
        written.type == TypeKind::Class ? context_.model().string() : context_.typeOf(written.type);
    return context_.counted(context_.literal(type, written.value, span), NodeKind::Literal, span);
}

const Expression* ExpressionChecker::check(const syntax::Parenthesized& written, Span /*span*/) {
    return place(*written.inner);
}

const Expression* ExpressionChecker::check(const syntax::Conditional& written, Span span) {
    const Expression* condition = valueOfType(*written.condition, context_.typeOf(TypeKind::Bool));
    const Expressions branches{operand(*written.whenTrue), operand(*written.whenFalse)};
    if (isMistake(condition) || std::ranges::any_of(branches, isMistake))
        return context_.mistake(span);
    const auto join = [&context = context_, condition, span](const Expressions& values, const Type* type) {
        std::optional<Constant> constant;
        if (condition->constant && values[0]->constant && values[1]->constant)
            constant = values[condition->constant == zeroOf(TypeKind::Bool) ? 1 : 0]->constant;
        return context.counted(
            context.make(Conditional{condition, values[0], values[1]}, type, span, std::move(constant)),
            NodeKind::Conditional, span);
    };
    return choose(branches, dominantType(branches[0], branches[1]), join,
                  fmt::format("the branches of '?' have no common type: they are '{}' and '{}'",
                              branches[0]->type->name, branches[1]->type->name),
                  span);
}

/// Branches with no common type make an untyped value. `otherwise` is reported if nothing then gives it a
/// type.
const Expression* ExpressionChecker::choose(const Expressions& branches, const Type* common,
                                            const Joiner& join, const std::string& otherwise, Span span) {
    const auto fits = [branches](const Type* type) {
        return std::ranges::all_of(branches,
                                   [&](const Expression* each) { return convertsImplicitly(each, type); });
    };
    const auto convertAll = [&context = context_, branches, join](const Type* type) {
        Expressions values;
        for (const Expression* each : branches)
            values.push_back(convert(context, each, type));
        return join(values, type);
    };
    if (common && common->kind != TypeKind::Void && common->kind != TypeKind::Null)
        return convertAll(common);
    const auto report = [&context = context_, otherwise, span] {
        return context.error(span, "{}", otherwise);
    };
    return makeUntyped(context_, {fits, convertAll, report}, "choice", span);
}

const Expression* ExpressionChecker::check(const syntax::ConditionalAccess& written, Span span) {
    return guardedAccess(written, span, true);
}

const Expression* ExpressionChecker::guardedAccess(const syntax::ConditionalAccess& written, Span span,
                                                   bool isUsed) {
    const Expression* target = value(*written.target);
    if (!mayBeNull(target->type) || target->type->kind == TypeKind::Null)
        target = context_.error(span, "the operator '?' cannot be applied to '{}'", target->type->name);
    Expressions steps;
    // A `T` may be a struct, whose method must then change the variable and not a copy.
    const bool isVariable = formOf<VariableAccess>(target) != nullptr ||
                            formOf<FieldAccess>(target) != nullptr ||
                            formOf<ElementAccess>(target) != nullptr;
    const Expression* kept = isVariable && target->type->kind == TypeKind::Parameter
                                 ? pinPlace(context_, target, steps)
                                 : context_.keep(target, steps);
    const Temporarily receiver(context_.conditionalReceiver, context_.unwrapped(kept));
    const auto* next = written.access->as<syntax::ConditionalAccess>();
    const Expression* access = next ? guardedAccess(*next, span, isUsed) : value(*written.access);
    if (isMistake(access))
        return access;
    const Type* type = withNull(access->type);
    if (isUsed && !mayBeNull(type) && type->kind != TypeKind::Void)
        return context_.error(span, "'?.' cannot make '{}' null", type->name);
    const Expression* test = context_.isNotNull(kept);
    const Expression* result = context_.onlyIf(test, {access});
    if (type->kind == TypeKind::Void)
        result = context_.make(Sequence{{}, result}, type, span);
    else if (isUsed)
        result = context_.make(Conditional{test, convert(context_, access, type), context_.zero(type, span)},
                               type, span);
    return context_.counted(context_.sequence(std::move(steps), result), NodeKind::Conditional, span);
}

const Expression* ExpressionChecker::check(const syntax::ConditionalReceiver& /*written*/,
                                           Span /*span*/) const {
    return context_.conditionalReceiver;
}

const Expression* ExpressionChecker::check(const syntax::Cast& written, Span span) {
    const Type* type = context_.lookup.type(*written.type);
    const Expression* given = operand(*written.operand);
    const Expression* result = cast(context_, given, type);
    return context_.counted(result == given ? context_.copyOf(given) : result, NodeKind::Cast, span);
}

const Expression* ExpressionChecker::check(const syntax::TypeOf& written, Span span) {
    const Type* type = context_.lookup.typeOrVoid(*written.type);
    return isError(type)
               ? context_.mistake(span)
               : context_.counted(context_.callSupport("TypeOf", {type}, {}, span), NodeKind::Constant, span);
}

const Expression* ExpressionChecker::check(const syntax::ThrowExpression& written, Span span) {
    const Expression* exception =
        valueOfType(*written.exception, context_.model().libraryType("System.Exception"));
    const auto throwAs = [&context = context_, exception, span](const Type* type) {
        return context.counted(context.callSupport("Throw", {type}, {exception}, span), NodeKind::Throw,
                               span);
    };
    return makeUntyped(context_, {[](const Type*) { return true; }, throwAs}, "throw", span);
}

const Expression* ExpressionChecker::check(const syntax::Lambda& written, Span span) {
    return lambdaValue(context_, written, span);
}

const Expression* ExpressionChecker::check(const syntax::As& written, Span span) {
    const Expression* operand = value(*written.operand);
    const Type* type = context_.lookup.type(*written.type);
    if (isMistake(operand) || isError(type))
        return context_.mistake(span);
    if (!type->isReference() && !isNullable(type))
        return context_.error(span, "'as' needs a reference type, but '{}' is a value type; use a cast",
                              type->name);
    const std::optional<Conversion> conversion = explicitConversion(operand->type, type);
    if (!conversion && !symbolOf(operand->type).isOpen && !symbolOf(type).isOpen)
        return context_.error(span, "a value of type '{}' is never of type '{}'", operand->type->name,
                              type->name);
    const bool isCertain = conversion == Conversion::Identity || conversion == Conversion::Box;
    return context_.counted(
        context_.make(Convert{isCertain ? *conversion : Conversion::TryDowncast, operand}, type, span),
        NodeKind::As, span);
}

const Expression* ExpressionChecker::check(const syntax::Default& written, Span span) {
    const auto zero = [&context = context_, span](const Type* type) {
        return context.counted(context.zero(type, span), NodeKind::Default, span);
    };
    if (written.type)
        return zero(context_.lookup.type(*written.type));
    return makeUntyped(context_, {[](const Type*) { return true; }, zero}, "default", span);
}

const Expression* ExpressionChecker::check(const syntax::SizeOf& written, Span span) {
    const Type* type = context_.lookup.type(*written.type);
    if (isError(type))
        return context_.mistake(span);
    if (!isScalar(type->kind))
        return context_.refuse(span, fmt::format("unsafe code, which 'sizeof({})' would need", type->name));
    const TypeKind kind = type->storedKind();
    int bytes = kind == TypeKind::Float ? 4 : bitsOf(kind) / 8;
    if (kind == TypeKind::Bool)
        bytes = 1;
    return context_.counted(context_.integer(bytes, span), NodeKind::Constant, span);
}

const Expression* ExpressionChecker::check(const syntax::Checked& written, Span /*span*/) {
    const Temporarily mode(context_.overflow, written.isChecked ? Overflow::Checked : Overflow::Unchecked);
    return place(*written.operand);
}

}  // namespace gclab::language
