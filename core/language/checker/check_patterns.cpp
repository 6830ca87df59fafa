#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {

namespace {

using PatternKind = syntax::Pattern::Kind;

bool isDottedName(const syntax::Expression& written) {
    const auto* access = written.as<syntax::MemberAccess>();
    return access ? isDottedName(*access->target)
                  : written.as<syntax::Name>() != nullptr || written.as<syntax::TypeOrNamespace>() != nullptr;
}

/// An untyped arm is converted after its pattern's variables have left scope, and a lambda may need them.
const Expression* withLocals(Context& context, const Expression* value,
                             std::vector<const LocalSymbol*> locals) {
    if (!isUntyped(value) || locals.empty())
        return value;
    const auto among = [&context, locals = std::move(locals)](auto action) {
        const Context::Locals::Level scope(context.locals);
        for (const LocalSymbol* local : locals)
            context.locals.hide(local->name, local);
        return action();
    };
    return makeUntyped(
        context,
        {[=](const Type* type) { return among([&] { return convertsImplicitly(value, type); }); },
         [=, &context](const Type* type) { return among([&] { return convert(context, value, type); }); }},
        value->type->name, value->span);
}

}  // namespace

const Expression* ExpressionChecker::check(const syntax::Is& written, Span span) {
    const Expression* subject = value(*written.operand);
    if (subject->type->kind == TypeKind::Void)
        subject = context_.error(span, "this gives no value to test");
    // A test of nothing but the type reads its subject once, and needs no copy.
    const syntax::Pattern& pattern = *written.pattern;
    const bool isTypeAlone = pattern.kind == PatternKind::Shape
                                 ? pattern.isTypeAlone()
                                 : pattern.kind == PatternKind::Constant && !isConstant(pattern);
    Expressions steps;
    const Expression* test = matches(isTypeAlone ? subject : context_.keep(subject, steps), pattern, nullptr);
    return context_.counted(context_.sequence(std::move(steps), test), NodeKind::Is, span);
}

const Expression* ExpressionChecker::check(const syntax::SwitchExpression& written, Span span) {
    Expressions steps;
    const Expression* subject = context_.keep(value(*written.operand), steps);
    Expressions tests;
    Expressions branches;
    for (const syntax::SwitchExpression::Arm& arm : written.arms) {
        const Context::Locals::Level scope(context_.locals);
        tests.push_back(matches(subject, *arm.pattern, arm.guard));
        const Expression* branch = operand(*arm.value);
        branches.push_back(withLocals(context_, branch, scope.symbols()));
    }
    if (isMistake(subject) || std::ranges::any_of(branches, isMistake))
        return context_.mistake(span);
    const auto join = [&context = context_, steps, tests, span](const Expressions& values, const Type* type) {
        const Expression* result = context.callSupport("FailToMatch", {type}, {}, span);
        for (std::size_t arm = tests.size(); arm-- > 0;)
            result = context.make(Conditional{tests[arm], values[arm], result}, type, span);
        return context.counted(context.sequence(steps, result), NodeKind::Conditional, span);
    };
    return choose(branches, bestCommonType(branches), join, "the arms of this switch have no common type",
                  span);
}

const Expression* ExpressionChecker::matches(const Expression* subject, const syntax::Pattern& pattern,
                                             const syntax::Expression* guard) {
    const Expression* test = match(subject, pattern).test;
    return guard ? context_.both(test, valueOfType(*guard, context_.typeOf(TypeKind::Bool))) : test;
}

bool ExpressionChecker::isConstant(const syntax::Pattern& pattern) {
    return pattern.kind == PatternKind::Constant && typeNamedBy(*pattern.value) == nullptr;
}

/// Null if it is not the name of a type.
const Type* ExpressionChecker::typeNamedBy(const syntax::Expression& written) {
    if (const auto* name = written.as<syntax::Name>())
        if (const Found found = context_.lookup.find(name->identifier, Want::Type); found.type)
            return context_.lookup.withTypeArguments(found, name->identifier).type;
    if (!isDottedName(written))
        return nullptr;
    const Temporarily uncounted(context_.countsNodes, false);
    return meaningOf(written, Want::Anything).found.type;
}

ExpressionChecker::Match ExpressionChecker::match(const Expression* subject, const syntax::Pattern& pattern) {
    switch (pattern.kind) {
        case PatternKind::Anything: return {bindVariable(subject, pattern), subject};
        case PatternKind::Shape: return matchShape(subject, pattern);
        case PatternKind::Not:
            return {context_.negated(match(subject, *pattern.parts.front()).test), subject};
        case PatternKind::And: {
            const Match left = match(subject, *pattern.parts.front());
            const Match right = match(left.narrowed, *pattern.parts.back());
            return {context_.both(left.test, right.test), right.narrowed};
        }
        case PatternKind::Or: {
            const ShortCircuit either{true, match(subject, *pattern.parts.front()).test,
                                      match(subject, *pattern.parts.back()).test};
            return {context_.make(either, either.left->type, pattern.span), subject};
        }
        default: break;
    }
    const Type* type = pattern.op ? nullptr : typeNamedBy(*pattern.value);
    return type ? matchType(subject, type, pattern.span, false) : matchConstant(subject, pattern);
}

ExpressionChecker::Match ExpressionChecker::matchType(const Expression* subject, const Type* type, Span span,
                                                      bool mustBePossible) {
    const Type* known = withoutNull(subject->type);
    const Type* target = withoutNull(type);
    if (isError(known) || isError(target))
        return {context_.mistake(span), context_.mistake(span)};
    const bool isCertain = isSubtype(known, target);
    const bool isPossible = isCertain || symbolOf(known).isOpen || symbolOf(target).isOpen ||
                            (known->isReference() && explicitConversion(known, target));
    if (!isPossible && mustBePossible)
        context_.error(span, "a value of type '{}' is never of type '{}'", subject->type->name, type->name);
    if (isCertain)
        return {mayBeNull(subject->type) ? context_.isNotNull(subject)
                                         : context_.sequence({subject}, context_.boolean(true, span)),
                convert(context_, context_.unwrapped(subject), target)};
    const Convert narrowing{target->isReference() ? Conversion::Downcast : Conversion::Unbox, subject};
    return {context_.isInstance(subject, target), context_.make(narrowing, target, span)};
}

/// Or a relational pattern. A number is compared as the subject's own type, if that is a number's too.
ExpressionChecker::Match ExpressionChecker::matchConstant(const Expression* subject,
                                                          const syntax::Pattern& pattern) {
    const Type* own = withoutNull(subject->type);
    const Expression* constant = value(*pattern.value);
    if (constant->type->kind == TypeKind::Null && mayBeNull(subject->type))
        return {context_.sequence({constant}, context_.negated(context_.isNotNull(subject))), subject};
    if (!isMistake(constant) && !constant->constant)
        constant = context_.error(pattern.span, "expected a constant or a type in this pattern");
    if (isScalar(own->kind))
        constant = convert(context_, constant, own);
    const auto compare = [&](const Expression* typed) {
        // Unlike `==`, the pattern NaN matches a NaN.
        const double* real = constant->constant ? std::get_if<double>(&*constant->constant) : nullptr;
        if (real && std::isnan(*real) && !pattern.op)
            return context_.sequence(
                {constant}, applyBinary(context_, *syntax::binaryOperator("!="), typed, typed, pattern.span));
        return applyBinary(context_, pattern.op ? *pattern.op : *syntax::binaryOperator("=="), typed,
                           constant, pattern.span);
    };
    if (subject->type == constant->type)
        return {compare(subject), subject};
    const Match typed = matchType(subject, constant->type, pattern.span, true);
    return {context_.both(typed.test, compare(typed.narrowed)), typed.narrowed};
}

ExpressionChecker::Match ExpressionChecker::matchShape(const Expression* subject,
                                                       const syntax::Pattern& pattern) {
    Match result = matchType(subject, pattern.type ? context_.lookup.type(*pattern.type) : subject->type,
                             pattern.span, !pattern.isTypeAlone());
    const auto require = [&](Expressions steps, const Expression* test) {
        result.test = context_.both(result.test, context_.sequence(std::move(steps), test));
    };
    if (!pattern.parts.empty()) {
        if (result.narrowed->type == context_.model().object())
            result.narrowed = context_.refuse(pattern.span, "positional patterns on an 'object'");
        Expressions steps;
        const Expressions parts = partsOf(result.narrowed, pattern.parts.size(), steps);
        for (std::size_t index = 0; index < parts.size(); ++index)
            require(std::exchange(steps, {}), match(parts[index], *pattern.parts[index]).test);
    }
    for (const syntax::Pattern::Property& property : pattern.properties) {
        Expressions steps;
        const Expression* member = context_.keep(readNamed(result.narrowed, property.name), steps);
        require(std::move(steps), match(member, *property.pattern).test);
    }
    if (pattern.variable)
        require({}, bindVariable(result.narrowed, pattern));
    return result;
}

/// Gives a test that always holds.
const Expression* ExpressionChecker::bindVariable(const Expression* subject, const syntax::Pattern& pattern) {
    Expressions steps;
    if (pattern.variable->text != "_") {
        LocalSymbol& variable = context_.declareLocal(*pattern.variable, subject->type);
        variable.needsProof = true;
        steps.push_back(context_.assign(context_.read(&variable, variable.span), subject));
    }
    return context_.sequence(std::move(steps), context_.boolean(true, pattern.span));
}

}  // namespace gclab::language
