#include "core/vm/optimizer/encoder.h"

#include <algorithm>

#include "core/vm/optimizer/block_joining.h"
#include "core/vm/optimizer/common_forms.h"
#include "core/vm/optimizer/dead_moves.h"
#include "core/vm/optimizer/frame_use.h"
#include "core/vm/optimizer/propagation.h"
#include "core/vm/pairs.h"

namespace gclab::vm {
namespace {

std::int32_t distance(CodeIndex from, CodeIndex to) {
    return (static_cast<std::int32_t>(to) - static_cast<std::int32_t>(from)) *
           static_cast<std::int32_t>(sizeof(Instruction));
}

std::span<Handler> handlersOf(const Routine& routine, Executable& executable) {
    return std::span{executable.handlers}.subspan(routine.firstHandler, routine.handlerCount);
}

// Each pointer into the frame that a round gets rid of lets the next one know more.
void removeMoves(Routine& routine, const Executable& executable) {
    const auto lends = [](const RoutineInstruction& instruction) { return instruction.b.role == Role::Lent; };
    for (int rounds = std::ranges::any_of(routine.code, lends) ? 3 : 2; rounds > 0; --rounds) {
        propagate(routine, executable);
        removeDeadMoves(routine, executable);
    }
}

}  // namespace

Encoder::Encoder(std::span<const Routine> routines, Executable& executable, bool isObserved)
    : routines_{routines},
      executable_{executable},
      isObserved_{isObserved},
      inliner_{routines, executable},
      entries_(routines.size()) {}

CodeIndex Encoder::entryOf(std::size_t routine) {
    if (!entries_[routine])
        entries_[routine] = encode(optimized(routines_[routine]));
    return *entries_[routine];
}

void Encoder::linkCalls() {
    while (!calls_.empty()) {
        const CodeIndex call = calls_.back();
        calls_.pop_back();
        const CodeIndex entry = entryOf(executable_.code[call].c);
        executable_.code[call].c = distance(call, entry);
    }
}

Routine Encoder::optimized(const Routine& original) {
    // Threads take turns at the starts of blocks, so a program that has two keeps all of its blocks and
    // frames.
    const bool hasOneThread = !executable_.finalizerThread;
    Routine routine = hasOneThread ? inliner_.expand(original) : original;
    straighten(routine, executable_);
    accountForBlocks(routine, executable_, hasOneThread);
    const bool hasFilter = std::ranges::any_of(
        handlersOf(routine, executable_), [](const Handler& handler) { return handler.filter.has_value(); });
    // A filter uses the frame from outside the routine.
    if (!isObserved_ && !hasFilter && routine.frameSize < Bytes{RegisterSet{}.size() * registerSize})
        removeMoves(routine, executable_);
    useCommonForms(routine, executable_);
    return routine;
}

CodeIndex Encoder::encode(const Routine& routine) {
    const auto base = static_cast<CodeIndex>(executable_.code.size());
    std::vector<CodeIndex> labels(routine.labelCount);
    for (CodeIndex index = 0; index < routine.code.size(); ++index)
        if (routine.code[index].action() == Action::Enter)
            labels[routine.code[index].c.value] = base + index;

    for (const auto& [operation, a, b, c, d, location] : routine.code) {
        const auto here = static_cast<CodeIndex>(executable_.code.size());
        Instruction instruction{instructionSet.opcodeOf(operation), d, a.value, b.value, c.value};
        if (operation.action == Action::Enter) {
            instruction.setWide(0);
            executable_.entries[location.entry].enter = here;
        } else if (c.role == Role::Label) {
            instruction.c = distance(here, labels[c.value]);
        } else if (c.role == Role::Callee) {
            calls_.push_back(here);
        }
        executable_.code.push_back(instruction);
        executable_.locations.push_back(location);
    }
    pairUp(routine, base);
    placeTables(routine, labels);
    executable_.largestFrame = std::max(executable_.largestFrame, routine.frameSize);
    return labels[routine.entry];
}

void Encoder::placeTables(const Routine& routine, std::span<const CodeIndex> labels) {
    for (Handler& handler : handlersOf(routine, executable_))
        handler.start = labels[handler.start];
    for (const std::uint32_t index : routine.switches) {
        SwitchTable& table = executable_.switches[index];
        table.otherwise = labels[table.otherwise];
        for (SwitchTable::Case& one : table.cases)
            one.target = labels[one.target];
    }
}

void Encoder::pairUp(const Routine& routine, CodeIndex base) {
    const std::span code = std::span{executable_.code}.subspan(base, routine.code.size());
    for (std::size_t index = 0; index + 1 < code.size(); ++index)
        if (const std::optional<Opcode> pair = pairOf(code[index].opcode, code[index + 1].opcode))
            code[index].opcode = *pair;
}

}  // namespace gclab::vm
