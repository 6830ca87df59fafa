#include "core/language/checker/constants.h"

#include <utility>
#include <vector>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

const Expression* enumeratorValue(Context& context, const ConstantValue& constant) {
    const Type* underlying = constant.type->element;
    context.enumBeingDefined = constant.type;
    if (constant.initializer)
        return ExpressionChecker(context).constantOfType(*constant.initializer, underlying);
    if (!constant.previous)
        return context.zero(underlying, constant.span);
    const Expression* previous = useConstant(context, *constant.previous, constant.span);
    if (isMistake(previous))
        return previous;
    const Folded next =
        *foldBinary(BinaryOperator::Add, underlying->kind, *previous->constant, std::int64_t{1});
    if (next.overflows)
        return context.error(constant.span, "the value of '{}' does not fit in '{}'", constant.name,
                             underlying->name);
    return context.literal(underlying, next.value, constant.span);
}

const Expression* computeConstant(Model& model, const ConstantValue& constant) {
    Context context(model, *constant.scope);
    context.countsNodes = false;
    if (constant.scope->type->kind == TypeKind::Enum)
        return enumeratorValue(context, constant);
    if (!constant.initializer)
        return context.mistake(constant.span);
    ExpressionChecker checker(context);
    if (!constant.isParameterDefault || isScalar(constant.type->kind) || constant.type->isReference())
        return checker.constantOfType(*constant.initializer, constant.type);
    const Expression* value = checker.valueOfType(*constant.initializer, constant.type);
    if (const auto* wrapped = formOf<NewObject>(value);
        wrapped && isNullable(constant.type) && wrapped->arguments.front()->constant)
        return wrapped->arguments.front();
    return formOf<Literal>(value)
               ? value
               : context.error(value->span, "a struct's default value must be 'default({})'",
                               constant.type->name);
}

}  // namespace

/// With a stack of its own, since a chain of constants may be as long as the program. An attempt that finds
/// constants with no value is made again once they have one.
void evaluateConstant(Model& model, ConstantValue& wanted) {
    auto missedByOuterAttempt = std::exchange(model.missingConstants, {});
    std::vector<ConstantValue*> waiting{&wanted};
    while (!waiting.empty()) {
        ConstantValue& constant = *waiting.back();
        if (constant.progress == Progress::Done) {
            waiting.pop_back();
            continue;
        }
        constant.progress = Progress::Started;
        constant.result = computeConstant(model, constant);
        if (model.missingConstants.empty())
            constant.progress = Progress::Done;
        waiting.insert(waiting.end(), model.missingConstants.begin(), model.missingConstants.end());
        model.missingConstants.clear();
    }
    model.missingConstants = std::move(missedByOuterAttempt);
}

void evaluateConstants(Model& model) {
    for (ConstantValue* constant : model.constants)
        evaluateConstant(model, *constant);
    for (TypeSymbol* type : model.userTypes)
        listEnumerators(model, *type);
}

void listEnumerators(Model& model, TypeSymbol& type) {
    if (type.kind != TypeKind::Enum)
        return;
    for (const Member* member : type.members) {
        evaluateConstant(model, *member->constant);
        if (const Expression* value = member->constant->result; !isMistake(value))
            type.enumerators.push_back({std::string(member->name), std::get<std::int64_t>(*value->constant)});
    }
}

const Expression* useConstant(Context& context, ConstantValue& constant, Span span) {
    if (constant.progress == Progress::NotStarted && constant.scope->isLibrary)
        evaluateConstant(context.model(), constant);
    if (constant.progress == Progress::Started)
        return context.error(span, "the value of '{}' depends on itself", constant.name);
    if (constant.progress == Progress::NotStarted)
        context.model().missingConstants.push_back(&constant);
    if (constant.progress == Progress::NotStarted || isMistake(constant.result))
        return context.mistake(span);
    const Type* type = constant.type == context.enumBeingDefined ? constant.type->element : constant.type;
    return context.make(Literal{}, constant.isParameterDefault ? constant.result->type : type, span,
                        constant.result->constant);
}

}  // namespace gclab::language
