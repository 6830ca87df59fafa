#pragma once

#include <utility>

#include "core/vm/interpreter/arithmetic.h"
#include "core/vm/interpreter/objects.h"
#include "core/vm/interpreter/places.h"
#include "core/vm/interpreter/registers.h"

// The handlers of jumps, calls and exceptions. Those named `transfer` choose the next instruction themselves.

namespace gclab::vm {

template <Operation Op>
    requires(Op.action == Action::Enter || Op.action == Action::Jump)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    registers.enter(Op.action == Action::Jump ? instruction.displacedBy(instruction.c) : &instruction);
}

template <Operation Op>
    requires(Op.action == Action::Branch)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    const auto left = registers.template get<NumberOf<Op.scalar>>(instruction.a);
    // A real branch lets the processor run ahead, where a conditional move would make it wait for the test.
    if (holds<Op.op>(left, rightOperand<Op>(registers, instruction.b)) != (Op.mode == Mode::Negated))
        [[likely]]
        registers.enter(instruction.displacedBy(instruction.c));
    else
        registers.enter(&instruction + 1);
}

template <Operation Op>
    requires(Op.action == Action::Switch)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    Executable& executable = registers.runtime.executable;
    const auto value = registers.template get<std::int64_t>(instruction.a);
    registers.enter(&executable.code[executable.switches[instruction.c].targetFor(value)]);
}

GCLAB_HANDLER void pushFrame(auto& registers, Instruction& call, Instruction* function) {
    std::byte* const frame = registers.frame + call.b;
    registers.template require<Fault::StackOverflow>(frame <= registers.runtime.stackLimit);
    FrameLink{&call, registers.frame}.writeBelow(frame);
    registers.frame = frame;
    registers.enter(function);
}

template <Operation Op>
    requires(Op.action == Action::Call)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    if constexpr (Op.mode == Mode::Checked)
        registers.object(instruction.b);
    pushFrame(registers, instruction, instruction.displacedBy(instruction.c));
}

template <Operation Op>
    requires(Op.action == Action::CallVirtual)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    const TypeId type = typeIdOf(registers.memory, registers.object(instruction.b));
    pushFrame(registers, instruction,
              cellOf(registers.runtime.executable.virtualMethods, instruction.c, type));
}

template <Operation Op>
    requires(Op.action == Action::Initialize)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    if (std::exchange(registers.runtime.initializerStarted[instruction.d], 1) != 0)
        registers.enter(&instruction + 1);
    else
        pushFrame(registers, instruction, instruction.displacedBy(instruction.c));
}

template <Operation Op>
    requires(Op.action == Action::Return || Op.action == Action::ReturnStruct)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    const FrameLink link = FrameLink::of(registers.frame);
    copyBytes(link.callerFrame + link.call->a, registers.frame + instruction.a,
              Op.action == Action::Return ? registerSize : inWholeRegisters(instruction.c));
    registers.frame = link.callerFrame;
    registers.enter(link.call + 1);
}

template <Operation Op>
    requires(Op.action == Action::Throw || Op.action == Action::EndFilter)
GCLAB_HANDLER void transfer(auto& registers, Instruction& instruction) {
    registers.runtime.exception = registers.object(instruction.a);
    registers.runtime.instruction = &instruction;
    registers.at = &stopInstruction;
}

template <Operation Op>
    requires(Op.action == Action::Catch)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    registers.setReference(instruction.a, std::exchange(registers.runtime.exception, {}));
}

template <Operation Op>
    requires(Op.action == Action::CallNative)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    Runtime& runtime = registers.runtime;
    const NativeFunction function = runtime.executable.natives[instruction.c];
    const std::byte* const arguments = registers.frame + instruction.b;
    const std::uint64_t result =
        registers.inRuntime([&runtime, function, arguments] { return function(runtime, arguments); });
    registers.set(registers.at->a, result);
}

}  // namespace gclab::vm
