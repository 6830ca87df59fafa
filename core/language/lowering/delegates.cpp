#include "core/language/lowering/delegates.h"

#include <utility>

#include "core/language/checker/type_relations.h"
#include "core/language/lowering/lowering.h"
#include "core/language/lowering/made_classes.h"

namespace gclab::language {
namespace {

const Expression* targetField(TreeBuilder& builder, const Expression* delegate) {
    const Field* field = builder.model().libraryType("System.Delegate")->membersNamed("target").at(0)->field;
    return builder.accessField(delegate, field, delegate->span);
}

}  // namespace

DelegateClass makeDelegateClass(Model& model, const Type* delegate, std::string_view purpose, Span span) {
    TypeSymbol& type = makeClass(model, fmt::format("{} ({})", delegate->name, purpose), delegate, span);
    type.fullName = delegate->fullName;
    return {&type, &addOverride(type, *invokeOf(delegate).method),
            addField(type, "only instance", delegate, true)};
}

const DelegateClass& delegateClassFor(TreeBuilder& builder, const Type* delegate, const Method& method,
                                      const Type* target, bool isVirtual) {
    Model& model = builder.model();
    DelegateClass& made = model.delegateClasses[{delegate, &method, isVirtual}];
    if (made.type)
        return made;
    const Span span = model.libraryType("System.Delegate")->span;
    made = makeDelegateClass(model, delegate, fmt::format("{}.{}", method.owner->name, method.name), span);
    Call call{&method, target ? targetOfDelegate(builder, *made.invoke, target) : nullptr, {}, isVirtual};
    if (target && !target->isReference()) {
        TypeSymbol& box = makeClass(model, "boxed " + target->name, model.object(), span);
        addField(box, "value", target);
        made.box = &box;
        call.receiver = builder.fieldAt(targetOfDelegate(builder, *made.invoke, &box), 0);
    }
    if (target && !method.self)
        call.arguments.push_back(std::exchange(call.receiver, nullptr));
    for (const Variable* parameter : invokeOf(delegate).method->parameters) {
        made.invoke->parameters.push_back(
            makeVariable(model, parameter->name, readyToRun(parameter->type), parameter->byReference));
        call.arguments.push_back(builder.read(made.invoke->parameters.back(), span));
    }
    const Expression* result = builder.make(std::move(call), method.result, span);
    made.invoke->loweredBody = method.result->kind == TypeKind::Void
                                   ? builder.evaluate(result)
                                   : builder.makeStatement(Return{result}, span);
    return made;
}

const Expression* newDelegate(TreeBuilder& builder, const DelegateClass& made, const Expression* target,
                              Span span) {
    const Type* type = made.type->base;
    if (!target) {
        const Expression* only = builder.make(FieldAccess{nullptr, made.onlyInstance}, type, span);
        return builder.make(
            Conditional{builder.isNotNull(only), only, builder.assign(only, builder.blank(made.type, span))},
            type, span);
    }
    Expressions steps;
    target = builder.keep(target, steps);
    if (made.box) {
        const Expression* box = builder.keep(builder.blank(made.box, span), steps);
        steps.push_back(builder.assign(builder.fieldAt(box, 0), std::exchange(target, box)));
    }
    const Expression* delegate = builder.keep(builder.blank(made.type, span), steps);
    steps.push_back(builder.assign(targetField(builder, delegate), target));
    return builder.sequence(std::move(steps),
                            builder.make(Convert{Conversion::Identity, delegate}, type, span));
}

const Expression* targetOfDelegate(TreeBuilder& builder, const Method& invoke, const Type* target) {
    return builder.make(
        Convert{Conversion::Identity, targetField(builder, builder.read(invoke.self, invoke.span))}, target,
        invoke.span);
}

}  // namespace gclab::language
