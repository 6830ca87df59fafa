#include "core/language/checker/string_building.h"

#include <algorithm>
#include <stdexcept>

#include "core/language/checker/conversions.h"
#include "core/language/checker/member_use.h"
#include "core/language/checker/operators.h"

namespace gclab::language {
namespace {

bool isText(const Context& context, const Expression* term) {
    return term->type == context.model().string() || term->type->kind == TypeKind::Null;
}

/// Stands for the terms' value, when only its type matters.
const Expression* sampleOf(const Terms& terms, const Expression& anyString) {
    return terms.size() == 1 ? terms.front() : &anyString;
}

/// Calls the overload that the values' types choose.
const Expression* callString(Context& context, std::string_view name, const Expressions& values, Span span) {
    const Arguments arguments = asArguments(values);
    const auto& candidates = symbolOf(context.model().string()).membersNamed(name);
    if (candidates.empty())
        throw std::logic_error(fmt::format("the library has no String.{}", name));
    const std::optional<Overload> overload = resolveOverload(context, candidates, arguments, span);
    if (!overload)
        return context.mistake(span);
    return context.call(overload->member->method, nullptr, passArguments(context, *overload, arguments, span),
                        span);
}

Expressions allConverted(Context& context, const Expressions& values, const Type* type) {
    Expressions converted;
    for (const Expression* value : values)
        converted.push_back(convert(context, value, type));
    return converted;
}

const Expression* mergedConstants(Context& context, const Expression* left, const Expression* right) {
    std::u16string text;
    for (const Expression* part : {left, right}) {
        if (const auto* characters = std::get_if<std::u16string>(&*part->constant))
            text += *characters;
    }
    const Type* string = context.model().string();
    const Expression* call =
        callString(context, "Concat", allConverted(context, {left, right}, string), left->span);
    return context.make(call->form, string, left->span, std::move(text));
}

}  // namespace

bool joinsText(const Context& context, const Terms& left, const Terms& right) {
    const Expression anyString{.type = context.model().string()};
    const Expressions operands{sampleOf(left, anyString), sampleOf(right, anyString)};
    const auto isString = [&](const Expression* each) { return each->type == anyString.type; };
    const auto hasNoText = [](const Expression* each) {
        return isMistake(each) || each->type->kind == TypeKind::Void;
    };
    return std::ranges::any_of(operands, isString) && std::ranges::none_of(operands, hasNoText) &&
           !hasUserOperator(*syntax::binaryOperator("+"), operands);
}

void appendTerms(Context& context, Terms& left, const Terms& right) {
    for (const Expression* written : right) {
        const Expression* last = left.back();
        if (last->constant && written->constant && isText(context, last) && isText(context, written))
            left.back() = mergedConstants(context, last, written);
        else
            left.push_back(written);
    }
}

const Expression* joinTerms(Context& context, const Terms& terms, Span span) {
    if (terms.size() == 1)
        return terms.front();
    const Type* string = context.model().string();
    // A conversion to string that a type defines comes before its ToString.
    Terms texts;
    for (const Expression* term : terms)
        texts.push_back(convertsImplicitly(term, string) ? convert(context, term, string) : term);
    const bool areAllText =
        std::ranges::all_of(texts, [&](const Expression* term) { return isText(context, term); });
    return callString(context, "Concat",
                      areAllText ? texts : allConverted(context, texts, context.model().object()), span);
}

const Expression* formatText(Context& context, std::u16string format, const Expressions& values, Span span) {
    Expressions arguments = allConverted(context, values, context.model().object());
    arguments.insert(arguments.begin(), context.literal(context.model().string(), std::move(format), span));
    return callString(context, "Format", arguments, span);
}

}  // namespace gclab::language
