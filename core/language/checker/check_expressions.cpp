#include <variant>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

bool canStandAlone(const syntax::Expression& written) {
    if (const auto* guarded = written.as<syntax::ConditionalAccess>())
        return canStandAlone(*guarded->access);
    return written.as<syntax::Invocation>() != nullptr || written.as<syntax::Assignment>() != nullptr ||
           written.as<syntax::Increment>() != nullptr || written.as<syntax::ObjectCreation>() != nullptr;
}

/// `x is Colour.Red` is parsed as if it had a type.
bool namesConstant(const Context& context, const syntax::TypeName& name) {
    if (name.path.empty())
        return false;
    Found found = context.lookup.find(name.path.front(), Want::Type);
    if (!found.exists())
        return context.locals.find(name.path.front().text) != nullptr ||
               context.lookup.find(name.path.front(), Want::Anything).exists();
    for (std::size_t part = 1; part < name.path.size() && found.type != nullptr; ++part)
        found = context.lookup.findMember(found.type, name.path[part].text, Want::Anything);
    return !found.members.empty();
}

}  // namespace

const Expression* ExpressionChecker::place(const syntax::Expression& written) {
    return std::visit([&](const auto& form) { return this->check(form, written.span); }, written.form);
}

const Expression* ExpressionChecker::value(const syntax::Expression& written) {
    return readPlace(context_, place(written));
}

const Expression* ExpressionChecker::valueOfType(const syntax::Expression& written, const Type* type) {
    if (written.as<syntax::ArrayInitializer>() && isError(type))
        return context_.mistake(written.span);
    if (written.as<syntax::ArrayInitializer>() && type->kind == TypeKind::Array)
        return initializedArray({.rank = type->rank, .initializer = &written}, type, written.span);
    return convert(context_, value(written), type);
}

const Expression* ExpressionChecker::constantOfType(const syntax::Expression& written, const Type* type) {
    const Temporarily uncounted(context_.countsNodes, false);
    const Expression* result = valueOfType(written, type);
    if (result->constant || isMistake(result))
        return result;
    return context_.error(written.span, "expected a constant of type '{}' here", type->name);
}

const Expression* ExpressionChecker::effect(const syntax::Expression& written) {
    const auto* guarded = written.as<syntax::ConditionalAccess>();
    const Expression* result = guarded ? guardedAccess(*guarded, written.span, false) : value(written);
    if (isMistake(result) || canStandAlone(written))
        return result;
    return context_.error(written.span, "only an assignment, a call, '++', '--' or 'new' can be a statement");
}

const Type* ExpressionChecker::declaredType(const syntax::TypeName& written) const {
    const bool isVar = written.path.size() == 1 && written.path.front().text == "var" &&
                       written.ranks.empty() &&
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
    Conditional form{valueOfType(*written.condition, context_.typeOf(TypeKind::Bool)),
                     value(*written.whenTrue), value(*written.whenFalse)};
    if (isMistake(form.condition) || isMistake(form.whenTrue) || isMistake(form.whenFalse))
        return context_.mistake(span);
    const Type* type = dominantType(form.whenTrue, form.whenFalse);
    if (!type || type->kind == TypeKind::Void || type->kind == TypeKind::Null)
        return context_.error(span, "the branches of '?' have no common type: they are '{}' and '{}'",
                              form.whenTrue->type->name, form.whenFalse->type->name);
    form.whenTrue = convert(context_, form.whenTrue, type);
    form.whenFalse = convert(context_, form.whenFalse, type);
    std::optional<Constant> constant;
    if (form.condition->constant && form.whenTrue->constant && form.whenFalse->constant)
        constant =
            (form.condition->constant == zeroOf(TypeKind::Bool) ? form.whenFalse : form.whenTrue)->constant;
    return context_.counted(context_.make(form, type, span, std::move(constant)), NodeKind::Conditional,
                            span);
}

const Expression* ExpressionChecker::check(const syntax::ConditionalAccess& written, Span span) {
    return guardedAccess(written, span, true);
}

const Expression* ExpressionChecker::guardedAccess(const syntax::ConditionalAccess& written, Span span,
                                                   bool isUsed) {
    const Expression* target = value(*written.target);
    if (!target->type->isReference() || target->type->kind == TypeKind::Null)
        target = context_.error(span, "the operator '?' cannot be applied to '{}'", target->type->name);
    Expressions steps;
    const Expression* kept = context_.keep(target, steps);
    const Temporarily receiver(context_.conditionalReceiver, kept);
    const auto* next = written.access->as<syntax::ConditionalAccess>();
    const Expression* access = next ? guardedAccess(*next, span, isUsed) : value(*written.access);
    if (isMistake(access))
        return access;
    if (isUsed && !access->type->isReference())
        return context_.refuse(
            span, fmt::format("nullable types, which '?.' would make of this '{}'", access->type->name));
    const Expression* test = context_.isNotNull(kept);
    const Expression* result =
        isUsed
            ? context_.make(Conditional{test, access, context_.zero(access->type, span)}, access->type, span)
            : context_.onlyIf(test, {access});
    return context_.counted(context_.sequence(std::move(steps), result), NodeKind::Conditional, span);
}

const Expression* ExpressionChecker::check(const syntax::ConditionalReceiver& /*written*/,
                                           Span /*span*/) const {
    return context_.conditionalReceiver;
}

const Expression* ExpressionChecker::check(const syntax::Cast& written, Span span) {
    const Type* type = context_.lookup.type(*written.type);
    const Expression* operand = value(*written.operand);
    const Expression* result = cast(context_, operand, type);
    return context_.counted(result == operand ? context_.copyOf(operand) : result, NodeKind::Cast, span);
}

const Expression* ExpressionChecker::check(const syntax::Is& written, Span span) {
    const Expression* operand = value(*written.operand);
    if (namesConstant(context_, *written.type))
        return context_.refuse(written.type->span, "patterns, other than 'is Type name'");
    const Type* type = context_.lookup.type(*written.type);
    LocalSymbol* variable = nullptr;
    if (written.variable && written.variable->text != "_") {
        variable = &context_.declareLocal(*written.variable, type);
        variable->needsProof = true;
    }
    if (isMistake(operand) || isError(type))
        return context_.mistake(span);
    const bool mayMatch = operand->type->isReference() ? explicitConversion(operand->type, type).has_value()
                                                       : isSubtype(operand->type, type);
    if (operand->type->kind == TypeKind::Void || (variable != nullptr && !mayMatch))
        return context_.error(span, "a value of type '{}' is never of type '{}'", operand->type->name,
                              type->name);

    Expressions steps;
    if (variable || !operand->type->isReference())
        operand = context_.keep(operand, steps);
    // What a value of a value type is, is known without boxing it.
    const Expression* test =
        operand->type->isReference()
            ? context_.make(TypeTest{operand, type}, context_.typeOf(TypeKind::Bool), span)
            : context_.boolean(isSubtype(operand->type, type), span);
    if (variable)
        test = context_.onlyIf(
            test, {context_.assign(context_.read(variable, span), cast(context_, operand, type))});
    return context_.counted(context_.sequence(std::move(steps), test), NodeKind::Is, span);
}

const Expression* ExpressionChecker::check(const syntax::As& written, Span span) {
    const Expression* operand = value(*written.operand);
    const Type* type = context_.lookup.type(*written.type);
    if (isMistake(operand) || isError(type))
        return context_.mistake(span);
    if (!type->isReference())
        return context_.error(span, "'as' needs a reference type, but '{}' is a value type; use a cast",
                              type->name);
    const std::optional<Conversion> conversion = explicitConversion(operand->type, type);
    if (!conversion)
        return context_.error(span, "a value of type '{}' is never of type '{}'", operand->type->name,
                              type->name);
    const Convert form{conversion == Conversion::Downcast ? Conversion::TryDowncast : *conversion, operand};
    return context_.counted(context_.make(form, type, span), NodeKind::As, span);
}

const Expression* ExpressionChecker::check(const syntax::Default& written, Span span) {
    return context_.counted(context_.zero(context_.lookup.type(*written.type), span), NodeKind::Default,
                            span);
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
