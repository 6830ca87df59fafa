#include <algorithm>
#include <utility>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

/// `(x, p.y)` names its elements x and y, as long as that leaves no doubt.
std::vector<std::string_view> elementNamesOf(const syntax::Tuple& written) {
    std::vector<std::string_view> names;
    for (const syntax::Argument& element : written.elements) {
        const syntax::Identifier* last = element.value->lastName();
        const bool isImplied =
            element.name.text.empty() && last != nullptr && !last->text.starts_with("Item");
        names.push_back(isImplied ? last->text : element.name.text);
    }
    std::vector<std::string_view> unique = names;
    for (std::size_t index = 0; index < names.size(); ++index)
        if (written.elements[index].name.text.empty() && std::ranges::count(names, names[index]) > 1)
            unique[index] = {};
    return unique;
}

const Expression* tupleOf(Context& context, Expressions elements, std::vector<std::string_view> names,
                          Span span) {
    Types types;
    for (const Expression* element : elements)
        types.push_back(element->type);
    const auto lacksType = [](const Type* type) {
        return type->kind == TypeKind::Untyped || type->kind == TypeKind::Null ||
               type->kind == TypeKind::Void;
    };
    const bool isTyped = std::ranges::none_of(types, lacksType) || std::ranges::any_of(types, isError);
    const Type* type = isTyped ? context.lookup.tupleType(std::move(types), std::move(names), span)
                               : context.typeOf(TypeKind::Untyped);
    return context.make(NewTuple{std::move(elements)}, type, span);
}

}  // namespace

const Expression* ExpressionChecker::check(const syntax::Tuple& written, Span span) {
    Expressions elements;
    for (const syntax::Argument& element : written.elements)
        elements.push_back(operand(*element.value));
    const bool isShort = elements.size() <= limits::tupleElements;
    return context_.counted(
        tupleOf(context_, std::move(elements),
                isShort ? elementNamesOf(written) : std::vector<std::string_view>{}, span),
        NodeKind::Tuple, span);
}

/// The places on the left are found first, then the values, and only then is anything assigned.
const Expression* ExpressionChecker::deconstruction(const syntax::Assignment& written, Span span,
                                                    bool isUsed) {
    Expressions steps;
    const Destination to = destination(*written.target, steps);
    const Expression* result = assignParts(to, operand(*written.value), steps);
    return context_.counted(
        context_.sequence(std::move(steps), isUsed ? result : context_.boolean(true, span)), NodeKind::Assign,
        span);
}

const Expression* ExpressionChecker::deconstruct(const syntax::Expression& targets, const Expression* whole) {
    Expressions steps;
    assignParts(destination(targets, steps), whole, steps);
    return context_.sequence(std::move(steps), context_.boolean(true, targets.span));
}

const Expression* ExpressionChecker::assignParts(const Destination& to, const Expression* whole,
                                                 Expressions& steps) {
    Expressions assignments;
    const Expression* result = distribute(to, whole, steps, assignments);
    steps.insert(steps.end(), assignments.begin(), assignments.end());
    return result;
}

ExpressionChecker::Destination ExpressionChecker::destination(const syntax::Expression& written,
                                                              Expressions& steps) {
    Destination result{&written};
    if (const auto* tuple = written.as<syntax::Tuple>()) {
        for (const syntax::Argument& element : tuple->elements)
            result.parts.push_back(destination(*element.value, steps));
    } else if (!written.as<syntax::OutVariable>() && !isUndeclared(written, "_")) {
        result.place = pinPlace(context_, writePlace(context_, place(written), false), steps);
    }
    return result;
}

/// Adds the steps that take the value apart, and the assignments. Gives the value as it is assigned.
const Expression* ExpressionChecker::distribute(const Destination& to, const Expression* whole,
                                                Expressions& steps, Expressions& assignments) {
    if (!to.parts.empty()) {
        Expressions parts = partsOf(whole, to.parts.size(), steps);
        for (std::size_t index = 0; index < parts.size(); ++index)
            parts[index] = distribute(to.parts[index], parts[index], steps, assignments);
        return tupleOf(context_, std::move(parts), {}, whole->span);
    }
    const auto* variable = to.written->as<syntax::OutVariable>();
    const Type* type = to.place ? to.place->type : nullptr;
    if (variable)
        type = declaredType(*variable->type);
    if (!type) {
        whole = settled(context_, whole);
        type = inferredType(whole);
    }
    const Expression* kept = context_.keep(convert(context_, whole, type), steps);
    if (const Expression* target = variable ? declareOutVariable(context_, variable->name, type) : to.place)
        assignments.push_back(context_.assign(target, kept));
    return kept;
}

/// A literal's own elements, a tuple's fields, or what a Deconstruct method gives.
Expressions ExpressionChecker::partsOf(const Expression* whole, std::size_t count, Expressions& steps) {
    const Span span = whole->span;
    Expressions parts;
    if (const auto* literal = formOf<NewTuple>(whole)) {
        steps.push_back(context_.withNode(context_.boolean(true, span), whole->node, span));
        parts = literal->elements;
    } else if (isTuple(whole->type)) {
        const Expression* kept = context_.keep(whole, steps);
        while (parts.size() < symbolOf(whole->type).typeArguments.size())
            parts.push_back(context_.fieldAt(kept, parts.size()));
    } else {
        const Arguments outs(count, {.passing = Passing::Out, .declares = {"_", span}});
        steps.push_back(callNamed(settled(context_, whole), {"Deconstruct", span}, outs));
        const auto* call = formOf<Call>(steps.back());
        if (!call)
            return Expressions(count, context_.mistake(span));
        parts.assign(call->arguments.end() - static_cast<std::ptrdiff_t>(count), call->arguments.end());
    }
    return parts.size() == count
               ? parts
               : Expressions(count,
                             context_.error(span, "this tuple has {} elements, not {}", parts.size(), count));
}

}  // namespace gclab::language
