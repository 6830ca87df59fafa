#include "core/vm/compiler/effects.h"
#include "core/vm/compiler/expression_compiler.h"
#include "core/vm/compiler/scalars.h"

namespace gclab::vm {

// The lengths of arrays and strings, and a string's characters, are single instructions.
bool ExpressionCompiler::compileIntrinsic(Value to, const language::Call& form) {
    const language::Method& method = *form.method;
    if (!context_.program.isLibrary(method.span))
        return false;
    const Layout& layout = context_.data.layout();
    const bool ofString = method.owner->fullName == "System.String";
    if (method.name == "get_Length" && (ofString || method.owner->fullName == "System.Array")) {
        code_.load(to, {Mode::Field, method.result, evaluate(*form.receiver),
                        ofString ? layout.stringLengthOffset : layout.arrayLengthOffset});
        return true;
    }
    if (method.name == "get_Item" && ofString) {
        const Value string = operand(*form.receiver, mayAssignVariables(form.arguments));
        code_.emit(
            {{Action::LoadCharacter}, Write{to}, Read{string}, Read{evaluate(*form.arguments.front())}});
        return true;
    }
    return false;
}

void ExpressionCompiler::addArgument(PendingCall& call, const language::Variable& parameter,
                                     const Expression& argument) {
    const Value value = code_.addArgument(call, code_.shapeOf(parameter));
    if (!parameter.byReference)
        return evaluateInto(value, argument);
    const FramePlan::Scope scope{code_.frame()};
    Place place = placeOf(argument, false);
    if (place.mode == Mode::Frame && !code_.frame().isVariable(place.base)) {
        // The callee's frame is about to cover the temporaries here.
        const Value kept = code_.frame().addVariable(context_.data.shapeOf(*place.type));
        code_.load(kept, place);
        place.base = kept;
    } else {
        noteLent(place);
    }
    code_.passByReference(call, place);
}

void ExpressionCompiler::finishCall(PendingCall call, const language::Method& method, Result to,
                                    Action action, Mode mode) {
    std::vector<Place> lent;
    for (const Value value : call.borrowed)
        if (const auto number = lentNumbers_.find(value.id); number != lentNumbers_.end())
            lent.push_back(number->second);
    code_.finishCall(std::move(call), method, to, action, mode);
    for (const Place& number : lent)
        if (number.base != to)
            code_.extend(number);
}

void ExpressionCompiler::noteLent(const Place& place) {
    const std::optional<Scalar> scalar = scalarOf(*place.type);
    if (place.mode == Mode::Frame && place.base.whole && scalar && storedAs(*scalar) < Scalar::I64)
        lentNumbers_[place.base.id] = place;
}

bool ExpressionCompiler::isThis(const Expression& expression) const {
    if (const auto* convert = std::get_if<language::Convert>(&expression.form))
        return convert->conversion == language::Conversion::Identity && isThis(*convert->operand);
    const auto* access = std::get_if<language::VariableAccess>(&expression.form);
    return access != nullptr && access->variable == method_.self;
}

void ExpressionCompiler::extendLentVariables() {
    for (const auto& [id, number] : lentNumbers_)
        code_.extend(number);
}

void ExpressionCompiler::compile(Result to, const Expression& expression, const language::Call& form) {
    const language::Method& method = *form.method;
    if (compileIntrinsic(to ? *to : code_.temporary(*expression.type), form) ||
        isEmptyConstructor(context_, method))
        return;
    PendingCall call = code_.beginCall();
    if (form.receiver)
        addArgument(call, *method.self, *form.receiver);
    for (std::size_t i = 0; i < form.arguments.size(); ++i)
        addArgument(call, *method.parameters[i], *form.arguments[i]);
    const bool mayBeNull = form.receiver != nullptr && !method.self->byReference && !isThis(*form.receiver);
    finishCall(std::move(call), method, to, form.isVirtual ? Action::CallVirtual : Action::Call,
               mayBeNull ? Mode::Checked : Mode::Plain);
}

// A class's constructor returns `this`, so the caller need not hold a second copy.
void ExpressionCompiler::compile(Value to, const Expression& expression, const language::NewObject& form) {
    const language::Type& type = *expression.type;
    const language::Method& constructor = *form.constructor;
    const auto allocate = [&](Value object) {
        // C# does not ask for this, but Mono does it.
        if (mayBeUninitialized(type) && !type.hasStaticConstructor)
            code_.runInitializer(type);
        code_.newObject(object, type);
    };
    if (type.isReference() && isEmptyConstructor(context_, constructor))
        return allocate(to);

    const Value value = code_.temporary(type);
    PendingCall call = code_.beginCall();
    const Value self = code_.addArgument(call, code_.shapeOf(*constructor.self));
    if (!type.isReference()) {
        code_.clear(value, type);
        code_.passByReference(call, {Mode::Frame, &type, value});
    }
    for (std::size_t i = 0; i < form.arguments.size(); ++i)
        addArgument(call, *constructor.parameters[i], *form.arguments[i]);
    if (type.isReference())
        allocate(self);
    finishCall(std::move(call), constructor, type.isReference() ? Result{to} : std::nullopt, Action::Call,
               Mode::Plain);
    if (!type.isReference())
        code_.move(to, value, type);
}

void ExpressionCompiler::callAccessor(Result to, const Target& target, const language::Method& accessor,
                                      std::optional<Value> value) {
    const FramePlan::Scope scope{code_.frame()};
    PendingCall call = code_.beginCall();
    const bool onObject = accessor.self != nullptr && !accessor.self->byReference;
    if (accessor.self) {
        const Value self = code_.addArgument(call, code_.shapeOf(*accessor.self));
        if (onObject)
            code_.load(self, target.place);
        else
            code_.passByReference(call, target.place);
    }
    for (std::size_t i = 0; i < accessor.parameters.size(); ++i) {
        const language::Variable& parameter = *accessor.parameters[i];
        code_.move(code_.addArgument(call, code_.shapeOf(parameter)),
                   i < target.arguments.size() ? target.arguments[i] : *value, *parameter.type);
    }
    code_.finishCall(std::move(call), accessor, to,
                     target.property->isVirtual ? Action::CallVirtual : Action::Call,
                     onObject ? Mode::Checked : Mode::Plain);
}

}  // namespace gclab::vm
