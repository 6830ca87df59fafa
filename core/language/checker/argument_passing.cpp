#include <algorithm>

#include "core/language/checker/constants.h"
#include "core/language/checker/conversions.h"
#include "core/language/checker/member_use.h"

namespace gclab::language {
namespace {

const Expression* passedValue(Context& context, const Argument& argument, const Type* type) {
    if (!argument.value)
        return declareOutVariable(context, argument.declares, type);
    return argument.passing == Passing::Value ? convert(context, argument.value, type) : argument.value;
}

/// The default of a `T` or a `T?` was worked out before T was known.
const Expression* defaultArgument(Context& context, const Parameter& parameter, Span span) {
    const Expression* value = useConstant(context, *parameter.defaultValue, span);
    const bool isZero = !isMistake(value) && value->constant.value_or(Constant{}) == Constant{};
    return isZero ? context.zero(parameter.type, span) : convert(context, value, parameter.type);
}

/// Named arguments are evaluated as they are written, whatever the order of their parameters.
const Expression* evaluatedEarly(Context& context, const Expression* value, Passing passing,
                                 Expressions& steps) {
    if (passing == Passing::Value)
        return context.keep(value, steps);
    if (!formOf<VariableAccess>(value))
        return context.refuse(value->span,
                              "named 'ref' or 'out' arguments out of order, unless they are locals");
    return value;
}

}  // namespace

Expressions passArguments(Context& context, const Overload& overload, const Arguments& arguments, Span span) {
    const std::vector<Parameter>& parameters = overload.member->parameters;
    const bool isReordered = !std::ranges::is_sorted(overload.parameters);
    Expressions passed(parameters.size());
    Expressions elements;
    Expressions steps;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Expression* value = passedValue(context, arguments[index], overload.typeOfArgument(index));
        if (isReordered)
            value = evaluatedEarly(context, value, arguments[index].passing, steps);
        if (overload.isExpanded && overload.parameters[index] + 1 == parameters.size())
            elements.push_back(value);
        else
            passed[overload.parameters[index]] = value;
    }
    if (overload.isExpanded) {
        const Expression* length = context.integer(std::ssize(elements), span);
        passed.back() = context.make(NewArray{{length}, std::move(elements)}, parameters.back().type, span);
    }
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (!passed[index])
            passed[index] = defaultArgument(context, parameters[index], span);
        // The steps go with the first value, so that they come after the receiver.
        if (parameters[index].passing == Passing::Value)
            passed[index] = context.sequence(std::exchange(steps, {}), passed[index]);
    }
    return passed;
}

std::optional<Overload> chooseOverload(Context& context, const std::vector<const Member*>& candidates,
                                       const Arguments& arguments, Span span) {
    std::optional<Overload> overload = resolveOverload(context, candidates, arguments, span);
    if (!overload)
        abandonArguments(context, arguments);
    return overload;
}

std::optional<Overload> chooseConstructor(Context& context, const TypeSymbol& type, const Type* through,
                                          const Arguments& arguments, Span span) {
    const std::vector<const Member*>& all = type.membersNamed(syntax::constructorName);
    std::vector<const Member*> candidates = all;
    std::erase_if(candidates, [&](const Member* each) {
        return !isAccessible(each->access, type, context.scope, through);
    });
    if (!candidates.empty())
        return chooseOverload(context, candidates, arguments, span);
    if (all.empty() || type.isLibrary)
        context.error(span, "'{}' has no constructor that can be used here", type.name);
    else
        context.error(span, "the constructor of '{}' is {}, so it cannot be used here", type.name,
                      describe(all.front()->access));
    abandonArguments(context, arguments);
    return std::nullopt;
}

const Expression* declareOutVariable(Context& context, const syntax::Identifier& name, const Type* type) {
    if (name.text == "_")
        return context.temporary(type, name.span);
    LocalSymbol& local = context.declareLocal(name, type);
    local.needsProof = true;
    return context.counted(context.read(&local, local.span), NodeKind::Variable, local.span);
}

void abandonArguments(Context& context, const Arguments& arguments) {
    for (const Argument& argument : arguments) {
        if (!argument.value)
            declareOutVariable(context, argument.declares, context.typeOf(TypeKind::Error));
    }
}

}  // namespace gclab::language
