#include "core/vm/optimizer/frame_use.h"

namespace gclab::vm {
namespace {

bool mayWriteThroughPointer(Operation operation) {
    return callsBytecode(operation.action) || operation.action == Action::CallNative ||
           operation.action == Action::StoreStruct ||
           (operation.action == Action::Store && operation.mode == Mode::Pointer);
}

// The barrier reads the slot that a store overwrites.
bool mayReadThroughPointer(Operation operation) {
    return mayWriteThroughPointer(operation) || operation.action == Action::LoadStruct ||
           (operation.action == Action::Load && operation.mode == Mode::Pointer);
}

}  // namespace

bool isPure(const RoutineInstruction& instruction) {
    const Operation operation = instruction.operation;
    switch (operation.action) {
        case Action::Move:
        case Action::Constant:
        case Action::Copy:
        case Action::Zero:
        case Action::Compare:
        case Action::TypeTest: return true;
        case Action::Binary:
            if (divides(operation.op) && !isFloating(operation.scalar))
                return operation.mode == Mode::Immediate;
            return operation.mode != Mode::Checked;
        case Action::Convert: return operation.mode != Mode::Checked;
        case Action::Load:
        case Action::AddressOf: return operation.mode == Mode::Frame || operation.mode == Mode::Static;
        case Action::Store: return operation.mode == Mode::Frame && operation.scalar != Scalar::Ref;
        default: return false;
    }
}

FrameUse::FrameUse(const Routine& routine, const Executable& executable)
    : executable_{executable}, hasHandlers_{routine.handlerCount > 0} {
    for (const RoutineInstruction& instruction : routine.code)
        if (instruction.b.role == Role::Lent)
            mark(lent_, instruction.b);
}

void FrameUse::markReads(RegisterSet& registers, const RoutineInstruction& instruction) const {
    markRoots(registers, instruction);
    for (const Term term : instruction.terms())
        if (term.role == Role::Read || term.role == Role::Updated || term.role == Role::Passed)
            mark(registers, term);
    if (mayReadThroughPointer(instruction.operation))
        registers |= lent_;
}

RegisterSet FrameUse::mayWrite(const RoutineInstruction& instruction) const {
    RegisterSet registers;
    markRoots(registers, instruction);
    for (const Term term : instruction.terms())
        if (term.role == Role::Written || term.role == Role::Updated)
            mark(registers, term);
    if (callsBytecode(instruction.action()))
        registers |= ~RegisterSet{} << (instruction.b.value - sizeof(FrameLink)) / registerSize;
    return mayWriteThroughPointer(instruction.operation) ? registers | lent_ : registers;
}

std::optional<std::int32_t> FrameUse::handlerOf(const RoutineInstruction& instruction) const {
    if (!hasHandlers_ || isPure(instruction))
        return std::nullopt;
    const HandlerIndex handler =
        executable_.siteOf(executable_.outermost(instruction.location.origin)).handler;
    if (!handler)
        return std::nullopt;
    return executable_.handlers[*handler].start;
}

void FrameUse::markRoots(RegisterSet& registers, const RoutineInstruction& instruction) const {
    const bool mayWait = instruction.action() == Action::Catch ||
                         (instruction.action() == Action::Enter && executable_.finalizerThread);
    if (!mayCollect(instruction.action()) && !mayWait)
        return;
    for (const Origin* at = &instruction.location.origin; at != nullptr; at = executable_.callerOf(*at))
        for (const std::int32_t offset : executable_.siteOf(*at).roots)
            registers[(at->frameOffset + offset) / registerSize] = true;
}

}  // namespace gclab::vm
