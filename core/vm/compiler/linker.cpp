#include "core/vm/compiler/linker.h"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "core/vm/compiler/root_maps.h"

namespace gclab::vm {
namespace {

std::int32_t distance(CodeIndex from, CodeIndex to) {
    return (static_cast<std::int32_t>(to) - static_cast<std::int32_t>(from)) *
           static_cast<std::int32_t>(sizeof(Instruction));
}

}  // namespace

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
    if (entries_.size() == functions_.keys().size()) {
        reachBoxes();
        reachOverrides();
    }
    return entries_.size() < functions_.keys().size() ? std::optional{functions_.keys()[entries_.size()]}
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

CodeIndex Linker::add(Draft draft) {
    const language::Span span = draft.code.front().site.span;
    if (draft.frame.size() > limits::frameSize)
        throw program_.errorAt(
            span, "the method's variables are too large: the limit is " + formatBytes(limits::frameSize));
    if (executable_.code.size() + draft.code.size() > limits::instructions)
        throw program_.errorAt(span, fmt::format("the program is too long: the limit is {} instructions",
                                                 formatCount(limits::instructions)));
    if (!addRootMaps(draft, rootBudget_))
        throw program_.errorAt(span,
                               "the method keeps too many references alive over too much code: split it");
    executable_.largestFrame = std::max(executable_.largestFrame, draft.frame.size());

    const auto base = static_cast<CodeIndex>(executable_.code.size());
    for (CodeIndex index = 0; index < draft.code.size(); ++index) {
        executable_.code.push_back(encode(draft, index, base));
        Site& site = executable_.sites.emplace_back(std::move(draft.code[index].site));
        site.block += executable_.blocks.size();
        if (site.handler)
            *site.handler += executable_.handlers.size();
    }
    addTables(draft, base);
    return base + draft[draft.entry];
}

Instruction Linker::encode(const Draft& draft, CodeIndex index, CodeIndex base) {
    const auto resolve = [&]<class Kind>(const Kind& operand) -> std::int32_t {
        if constexpr (std::is_same_v<Kind, std::int32_t>) {
            return operand;
        } else if constexpr (std::is_same_v<Kind, CodeLabel>) {
            return distance(index, draft[operand]);
        } else if constexpr (std::is_same_v<Kind, FunctionId>) {
            calls_.emplace_back(base + index, operand);
            return 0;
        } else {
            return draft.frame.offsetOf(operand.value);
        }
    };
    const DraftInstruction& from = draft.code[index];
    Instruction instruction{instructionSet.opcodeOf(from.operation), from.d, std::visit(resolve, from.a),
                            std::visit(resolve, from.b), std::visit(resolve, from.c)};
    if (from.operation.action == Action::Switch)
        instruction.c += static_cast<std::int32_t>(executable_.switches.size());
    return instruction;
}

void Linker::addTables(const Draft& draft, CodeIndex base) {
    for (const BasicBlock& block : draft.blocks)
        executable_.blocks.push_back({base + block.start, block.nodes});
    for (const Draft::Lifetime& scope : draft.scopes)
        executable_.names.locals[executable_.sites[base].method].push_back(
            {scope.declaration, draft.frame.offsetOf(scope.variable), base + scope.begin, base + scope.end});
    for (const CodeLabel handler : draft.handlers)
        executable_.handlers.push_back(base + draft[handler]);
    for (const Draft::Jumps& jumps : draft.switches) {
        SwitchTable& table =
            executable_.switches.emplace_back(SwitchTable{.otherwise = base + draft[jumps.otherwise]});
        for (const auto& [value, label] : jumps.cases)
            table.cases.push_back({value, base + draft[label]});
        std::ranges::sort(table.cases, {}, &SwitchTable::Case::value);
    }
}

void Linker::finish() {
    const auto entryOf = [&](FunctionId function) { return entries_[static_cast<std::size_t>(function)]; };
    for (const auto& [call, function] : calls_)
        executable_.code[call].c = distance(call, entryOf(function));
    for (const Native* native : natives_.keys())
        executable_.natives.push_back(native->function);
    executable_.initializerCount = initializers_.keys().size();
    executable_.selectorCount = selectors_.keys().size();
    for (auto& row : overrides_) {
        row.resize(executable_.selectorCount);
        for (const std::optional<FunctionId> function : row)
            executable_.virtualMethods.push_back(function ? entryOf(*function) : 0);
    }
    fillTypeTests();
}

void Linker::fillTypeTests() {
    executable_.testCount = tests_.keys().size();
    executable_.typeTests.resize(executable_.testCount);  // The row of "no type".
    for (const RuntimeType& known : std::span{executable_.types}.subspan(1)) {
        const language::Type& type = *known.type;
        for (const auto& [target, unboxing] : tests_.keys()) {
            const bool sameNumber = unboxing && type.kind < language::TypeKind::Struct &&
                                    type.storedKind() == target->storedKind();
            executable_.typeTests.push_back(sameNumber || program_.isInstance(type, *target) ? 1 : 0);
        }
    }
}

}  // namespace gclab::vm
