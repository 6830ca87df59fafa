#include "core/vm/compiler/effects.h"
#include "core/vm/compiler/expression_compiler.h"

namespace gclab::vm {

Place ExpressionCompiler::placeOf(const Expression& expression, bool protect) {
    return std::visit(
        [&](const auto& form) {
            if constexpr (requires { this->locate(expression, form, protect); }) {
                if (!expression.constant) {
                    const Assembler::Entered entered{code_, expression};
                    return locate(expression, form, protect);
                }
            }
            return Place{Mode::Frame, expression.type, evaluateCopy(expression)};
        },
        expression.form);
}

Place ExpressionCompiler::locate(const Expression& expression, const language::VariableAccess& form,
                                 bool /*protect*/) {
    Place place = placeOf(*form.variable);
    place.type = expression.type;
    return place;
}

Place ExpressionCompiler::placeOf(const language::Variable& variable) {
    if (outer_ == nullptr)
        return {variable.byReference ? Mode::Pointer : Mode::Frame, variable.type, valueOf(variable)};
    const Place own = outer_->placeOf(variable);
    outer_->noteLent(own);
    Place place = outerPlaceOf(own.base, *variable.type);
    if (!variable.byReference)
        return place;
    const Value pointer = code_.frame().push(context_.data.pointerShape());
    const auto offset = static_cast<std::int32_t>(place.offset.count());
    code_.emit({{Action::Load, Mode::Pointer, Scalar::Ref}, Write{pointer}, Read{outerFrame_}, offset});
    code_.emit({{Action::Load, Mode::Pointer, Scalar::I64},
                Write{pointer.part(Bytes{registerSize})},
                Read{outerFrame_},
                offset + registerSize});
    return {Mode::Pointer, variable.type, pointer};
}

void ExpressionCompiler::reachInto(ExpressionCompiler& outer, Value pointer) {
    outer_ = &outer;
    outerFrame_ = pointer;
}

Place ExpressionCompiler::outerPlaceOf(Value value, const language::Type& type) {
    outerValuesUsed_.push_back(value);
    return {Mode::Pointer, &type, outerFrame_,
            Bytes{static_cast<std::uint64_t>(outer_->code_.frame().offsetOf(value))}};
}

Place ExpressionCompiler::locate(const Expression& expression, const language::FieldAccess& form,
                                 bool protect) {
    const language::Field& field = *form.field;
    if (form.receiver && form.receiver->type->isReference())
        return {Mode::Field, expression.type, operand(*form.receiver, protect),
                context_.data.offsetOf(field)};
    if (form.receiver)
        return code_.fieldOf(placeOf(*form.receiver, protect), field);

    Place place{Mode::Static, expression.type, {}, context_.data.addressOfStatic(field) - Address{}};
    const language::Type& owner = *field.owner;
    if (mayBeUninitialized(owner) && !owner.hasStaticConstructor)
        (outer_ ? outer_ : this)->typesToInitialize_(&owner);
    else if (mayBeUninitialized(owner) && &owner != method_.owner)  // Its own methods check on entry.
        place.needsInitialized = &owner;
    return place;
}

bool ExpressionCompiler::mayBeUninitialized(const language::Type& type) const {
    return type.staticInitializer != nullptr && type.staticInitializer != &method_ &&
           &type != context_.initializedFirst;
}

Place ExpressionCompiler::locate(const Expression& /*expression*/, const language::ElementAccess& form,
                                 bool protect) {
    const std::span<const Expression* const> indices = form.indices;
    const Value array = operand(*form.array, protect || mayAssignVariables(indices));
    std::vector<Value> values;
    for (std::size_t dimension = 0; dimension < indices.size(); ++dimension)
        values.push_back(
            operand(*indices[dimension], protect || mayAssignVariables(indices.subspan(dimension + 1))));
    return code_.elementOf(array, *form.array->type, std::move(values));
}

ExpressionCompiler::Target ExpressionCompiler::targetOf(const Expression& expression, bool protect) {
    Target target{.property = std::get_if<language::PropertyTarget>(&expression.form)};
    if (!target.property) {
        const Place place = placeOf(expression, protect);
        // In `n.s.a = F()`, the struct `n.s` is found, or fails to be, before F runs.
        const auto* field = std::get_if<language::FieldAccess>(&expression.form);
        const bool insideStruct =
            field != nullptr && field->receiver != nullptr && !field->receiver->type->isReference();
        const auto* element = std::get_if<language::ElementAccess>(&expression.form);
        const bool isStructElement = element != nullptr && element->isFoundBeforeValue;
        return {(insideStruct || isStructElement) && place.mode != Mode::Frame ? code_.throughPointer(place)
                                                                               : place};
    }

    code_.count(expression.node);
    protect = protect || mayAssignVariables(target.property->arguments);
    if (const Expression* receiver = target.property->receiver)
        target.place = receiver->type->isReference()
                           ? Place{Mode::Frame, receiver->type, operand(*receiver, protect)}
                           : placeOf(*receiver, protect);
    for (const Expression* argument : target.property->arguments)
        target.arguments.push_back(operand(*argument, protect));
    return target;
}

void ExpressionCompiler::compile(Result to, const Expression& expression, const language::Assign& form) {
    const Target target = targetOf(*form.target, mayAssignVariables(*form.value));
    Value value;
    if (target.property) {
        value = operand(*form.value, to.has_value());
        callAccessor({}, target, *target.property->setter, value);
    } else if (target.place.mode == Mode::Frame && target.place.base.whole) {
        value = target.place.base;
        evaluateInto(value, *form.value);
    } else {
        value = evaluate(*form.value);
        code_.store(target.place, value);
    }
    if (to)
        code_.move(*to, value, *expression.type);
}

void ExpressionCompiler::compile(Result to, const Expression& expression, const language::Update& form) {
    const bool protect = mayAssignVariables(*form.value);
    Target target = targetOf(*form.target, protect);
    target.place = code_.withOneIndex(target.place);
    const bool inRegister =
        target.property == nullptr && target.place.mode == Mode::Frame && target.place.base.whole;
    const bool keepOld = to && form.yieldsOldValue;
    const Value old =
        inRegister && !keepOld && !protect ? target.place.base : code_.temporary(*form.target->type);
    if (target.property)
        callAccessor(old, target, *target.property->getter, {});
    else
        code_.load(old, target.place);

    const Value updated = inRegister ? target.place.base : code_.temporary(*form.target->type);
    oldValues_.push_back(old);
    evaluateInto(updated, *form.value);
    oldValues_.pop_back();

    if (target.property)
        callAccessor({}, target, *target.property->setter, updated);
    else
        code_.store(target.place, updated);
    if (to)
        code_.move(*to, keepOld ? old : updated, *expression.type);
}

}  // namespace gclab::vm
