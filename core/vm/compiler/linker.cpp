#include "core/vm/compiler/linker.h"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "core/vm/compiler/placing.h"
#include "core/vm/compiler/root_maps.h"
#include "core/vm/optimizer/encoder.h"

namespace gclab::vm {

Linker::Linker(language::Program& program, DataLayout& data, Executable& executable)
    : program_{program}, data_{data}, executable_{executable} {}

std::int32_t Linker::nativeFor(const language::Method& method) {
    return natives_(&findNative(method.owner->fullName + '.' + method.name));
}

std::uint16_t Linker::initializerFor(const language::Type& type) {
    const std::size_t number = initializers_(&type);
    if (number >= limits::types)
        throw program_.errorAt(type.span, fmt::format("more than {} types have static initialisers",
                                                      formatCount(limits::types)));
    return static_cast<std::uint16_t>(number);
}

std::optional<Function> Linker::nextReached() {
    if (routines_.size() == functions_.keys().size()) {
        reachBoxes();
        reachOverrides();
    }
    return routines_.size() < functions_.keys().size() ? std::optional{functions_.keys()[routines_.size()]}
                                                       : std::nullopt;
}

void Linker::reachBoxes() {
    const auto needed = [&](Boxes boxes) {
        return std::ranges::count(natives_.keys(), boxes, &Native::boxes) > 0;
    };
    if (needed(Boxes::Elements))
        while (typesWithElementBoxes_ < executable_.types.size())
            data_.addElementBox(static_cast<TypeId>(typesWithElementBoxes_++));
    if (needed(Boxes::Fields))
        while (typesWithFieldBoxes_ < executable_.types.size())
            data_.addFieldBoxes(static_cast<TypeId>(typesWithFieldBoxes_++));
}

void Linker::reachOverrides() {
    if (executable_.types.size() * (selectors_.keys().size() + tests_.keys().size()) > limits::dispatchCells)
        throw program_.errorAt(
            program_.main().span,
            fmt::format(
                "the program has too many types and virtual methods: the limit on their product is {}",
                formatCount(limits::dispatchCells)));
    overrides_.resize(executable_.types.size());
    for (std::size_t id = 1; id < overrides_.size(); ++id) {
        for (auto& row = overrides_[id]; row.size() < selectors_.keys().size();) {
            const language::Method* method =
                program_.overrideOf(*selectors_.keys()[row.size()], *executable_.types[id].type);
            row.emplace_back();
            if (method)
                row.back() = static_cast<FunctionId>(
                    functions_({method, method->self->byReference ? Function::Entry::FromBox
                                                                  : Function::Entry::Direct}));
        }
    }
}

Routine Linker::place(Draft draft) {
    const language::Span span = draft.code.front().site.span;
    if (draft.frame.size() > limits::frameSize)
        throw program_.errorAt(
            span, "the method's variables are too large: the limit is " + formatBytes(limits::frameSize));
    if (executable_.sites.size() + draft.code.size() > limits::instructions)
        throw program_.errorAt(span, fmt::format("the program is too long: the limit is {} instructions",
                                                 formatCount(limits::instructions)));
    if (!addRootMaps(draft, rootBudget_))
        throw program_.errorAt(span,
                               "the method keeps too many references alive over too much code: split it");
    executable_.largestFrame = std::max(executable_.largestFrame, draft.frame.size());
    return routineOf(std::move(draft), executable_);
}

std::size_t Linker::addFilter(Draft draft) {
    addOutermost(std::move(draft), executable_.filters.emplace_back());
    return executable_.filters.size() - 1;
}

void Linker::finish(bool isObserved) {
    for (const Native* native : natives_.keys())
        executable_.natives.push_back(native->function);
    executable_.initializerCount = initializers_.keys().size();
    overrides_.resize(executable_.types.size());
    for (auto& row : overrides_)
        row.resize(selectors_.keys().size());
    for (auto& [routine, start] : outermost_)
        routines_.push_back(std::move(routine));
    bindToTypes();
    encode(isObserved);
    fillTypeTests();
}

void Linker::bindToTypes() {
    std::vector<std::optional<FunctionId>> onlyOverrides;
    for (std::size_t selector = 0; selector < selectors_.keys().size(); ++selector)
        onlyOverrides.push_back(onlyOverride(selector));
    for (Routine& routine : routines_) {
        for (RoutineInstruction& instruction : routine.code) {
            const Action action = instruction.action();
            Term& c = instruction.c;
            if (action == Action::CallVirtual && onlyOverrides[c.value]) {
                instruction.operation = {Action::Call, Mode::Checked};
                c = {Role::Callee, static_cast<std::int32_t>(*onlyOverrides[c.value])};
            } else if (action == Action::CallVirtual || action == Action::TypeTest ||
                       action == Action::Cast) {
                c.value *= static_cast<std::int32_t>(executable_.types.size());
            }
        }
    }
}

std::optional<FunctionId> Linker::onlyOverride(std::size_t selector) const {
    std::optional<FunctionId> only;
    for (const auto& row : overrides_) {
        if (only && row[selector] && row[selector] != only)
            return std::nullopt;
        if (row[selector])
            only = row[selector];
    }
    return only;
}

void Linker::encode(bool isObserved) {
    const std::size_t functionCount = routines_.size() - outermost_.size();
    Encoder encoder{routines_, executable_, isObserved};
    for (std::size_t index = 0; index < outermost_.size(); ++index)
        *outermost_[index].second = encoder.entryOf(functionCount + index);
    encoder.linkCalls();

    std::vector<CodeIndex> methods;
    for (std::size_t selector = 0; selector < selectors_.keys().size(); ++selector)
        for (const auto& row : overrides_)
            methods.push_back(row[selector] ? encoder.entryOf(static_cast<std::size_t>(*row[selector])) : 0);
    encoder.linkCalls();
    for (const CodeIndex method : methods)
        executable_.virtualMethods.push_back(&executable_.code[method]);
}

void Linker::fillTypeTests() {
    for (const auto& [target, unboxing] : tests_.keys()) {
        executable_.typeTests.push_back(0);  // For "no type".
        for (const RuntimeType& known : std::span{executable_.types}.subspan(1)) {
            const language::Type& type = *known.type;
            const bool sameNumber = unboxing && type.kind < language::TypeKind::Struct &&
                                    type.storedKind() == target->storedKind();
            executable_.typeTests.push_back(sameNumber || program_.isInstance(type, *target) ? 1 : 0);
        }
    }
}

}  // namespace gclab::vm
