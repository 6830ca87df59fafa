#include "core/vm/compiler/placing.h"

#include <algorithm>
#include <utility>

namespace gclab::vm {
namespace {

std::int32_t labelOf(const Draft& draft, CodeLabel label) {
    return static_cast<std::int32_t>(draft.code[draft[label]].site.block);
}

// From the value, or the part of it, to the end of its room.
Term restOf(const Draft& draft, Value value, Role role) {
    const auto room = static_cast<std::int32_t>(FramePlan::roomFor(draft.frame.shapeOf(value.id)).count());
    return {role, draft.frame.offsetOf(value), room - value.offset};
}

Term termOf(const Draft& draft, const Operand& operand) {
    const auto convert = [&]<class Kind>(const Kind& kind) -> Term {
        if constexpr (std::is_same_v<Kind, std::int32_t>)
            return {Role::Number, kind};
        else if constexpr (std::is_same_v<Kind, CodeLabel>)
            return {Role::Label, labelOf(draft, kind)};
        else if constexpr (std::is_same_v<Kind, FunctionId>)
            return {Role::Callee, static_cast<std::int32_t>(kind)};
        else
            return restOf(draft, kind.value, std::is_same_v<Kind, Read> ? Role::Read : Role::Written);
    };
    return std::visit(convert, operand);
}

// Most instructions use all of the values that they name. These are the others.
void narrowTerms(RoutineInstruction& placed, const Draft& draft, const DraftInstruction& instruction) {
    const Action action = placed.action();
    if (action == Action::Move || action == Action::Copy) {
        // The rest of a value's last register is free to be overwritten.
        const bool hasSlack =
            std::get<Write>(instruction.a).value.whole && placed.b.value % registerSize == 0;
        placed =
            placed.copying(placed.a, placed.b, hasSlack ? inWholeRegisters(placed.c.value) : placed.c.value);
    } else if (action == Action::Index && placed.d > 0) {
        placed.a.role = Role::Updated;
    } else if (mayCollect(action) && action != Action::NewObject && action != Action::NewArray) {
        const Term last = instruction.arguments.empty()
                              ? placed.b
                              : restOf(draft, instruction.arguments.back(), Role::Read);
        placed.b = {Role::Passed, placed.b.value, last.value + last.size - placed.b.value};
    }
}

void addTables(const Draft& draft, Executable& executable, Routine& routine) {
    const auto base = static_cast<SiteIndex>(executable.sites.size());
    for (const BasicBlock& block : draft.blocks)
        executable.blocks.push_back({base + block.start, block.nodes});
    for (const Draft::Lifetime& scope : draft.scopes)
        executable.names.locals[draft.code.front().site.method].push_back(
            {scope.declaration, draft.frame.offsetOf(scope.variable), base + scope.begin, base + scope.end});
    const auto targetOf = [&](CodeLabel label) { return static_cast<CodeIndex>(labelOf(draft, label)); };
    for (const auto& [start, handler] : draft.handlers)
        executable.handlers.push_back({targetOf(start), handler.catches, handler.filter});
    for (const Draft::Jumps& jumps : draft.switches) {
        std::vector<SwitchTable::Case> cases;
        cases.reserve(jumps.cases.size());
        for (const auto& [value, label] : jumps.cases)
            cases.push_back({value, targetOf(label)});
        routine.switches.push_back(executable.switches.size());
        executable.switches.emplace_back(std::move(cases), targetOf(jumps.otherwise));
    }
}

}  // namespace

Routine routineOf(Draft draft, Executable& executable) {
    const auto firstBlock = static_cast<std::uint32_t>(executable.blocks.size());
    Routine routine{.entry = labelOf(draft, draft.entry),
                    .labelCount = static_cast<std::int32_t>(draft.blocks.size()),
                    .frameSize = draft.frame.size(),
                    .firstHandler = static_cast<std::uint32_t>(executable.handlers.size()),
                    .handlerCount = static_cast<std::uint32_t>(draft.handlers.size())};
    addTables(draft, executable, routine);

    routine.code.reserve(draft.code.size());
    for (const DraftInstruction& instruction : draft.code) {
        const auto site = static_cast<SiteIndex>(executable.sites.size() + routine.code.size());
        RoutineInstruction placed{instruction.operation,
                                  termOf(draft, instruction.a),
                                  termOf(draft, instruction.b),
                                  termOf(draft, instruction.c),
                                  instruction.d,
                                  {.origin = {site}}};
        narrowTerms(placed, draft, instruction);
        if (placed.operation.mode == Mode::Frame)
            placed.b = frameOperandOf(placed.operation, placed.b, executable.referenceSize);
        else if (placed.action() == Action::Enter)
            placed.c.value = static_cast<std::int32_t>(instruction.site.block);
        else if (placed.action() == Action::Switch)
            placed.c.value = static_cast<std::int32_t>(routine.switches[placed.c.value]);
        routine.code.push_back(placed);
    }
    for (DraftInstruction& instruction : draft.code) {
        Site& site = executable.sites.emplace_back(std::move(instruction.site));
        site.block += firstBlock;
        if (site.handler)
            *site.handler += routine.firstHandler;
    }
    return routine;
}

}  // namespace gclab::vm
