#pragma once

#include <cstring>

#include "core/vm/heap_access.h"
#include "core/vm/runtime.h"

// Each part of a handler must be inlined into it, or Registers would have to live in memory.
#define GCLAB_HANDLER [[gnu::always_inline]] inline

namespace gclab::vm {

/// Where the interpreter goes when its fuel runs out.
inline constinit Instruction stopInstruction{instructionSet.opcodeOf({Action::Stop})};

/// Tells the runtime where the program is.
GCLAB_HANDLER void publishTo(Runtime& runtime, Instruction* at, std::byte* frame, ModelTime fuel) {
    runtime.instruction = at;
    runtime.frame = frame;
    runtime.meter.fuel = fuel;
}

/// Its parameters are in the same order as a handler's, so a handler need move no register to call it.
template <Fault Raised>
[[noreturn, gnu::cold, gnu::noinline]] void throwFault(Runtime& runtime, Instruction* at, std::byte* frame,
                                                       ModelTime::rep fuel) {
    publishTo(runtime, at, frame, ModelTime{fuel});
    throw FaultRaised{Raised};
}

/// What the interpreter keeps in the processor's registers, and its access to the frame's.
template <class SlotFormat>
struct Registers {
    using Slots = SlotFormat;

    Runtime& runtime;
    Memory memory;
    Instruction* at;
    std::byte* frame;
    ModelTime fuel;

    template <class Number = std::uint64_t>
    GCLAB_HANDLER Number get(std::int32_t offset) const {
        Number value;
        std::memcpy(&value, frame + offset, sizeof value);
        return value;
    }

    template <class Number>
    GCLAB_HANDLER void set(std::int32_t offset, Number value) const {
        const std::uint64_t bits = toRegister(value);
        std::memcpy(frame + offset, &bits, sizeof bits);
    }

    GCLAB_HANDLER Reference reference(std::int32_t offset) const {
        return Slots::decode(get<typename Slots::Word>(offset));
    }
    GCLAB_HANDLER void setReference(std::int32_t offset, Reference object) const {
        set(offset, Slots::encode(object));
    }

    GCLAB_HANDLER Reference object(std::int32_t offset) const {
        const Reference found = reference(offset);
        require<Fault::NullReference>(static_cast<bool>(found));
        return found;
    }

    template <Fault Otherwise>
    GCLAB_HANDLER void require(bool condition) const {
        if (!condition) [[unlikely]]
            throwFault<Otherwise>(runtime, at, frame, fuel.count());
    }

    /// Calls something that may collect, take time, fault or ask where the program is. Reading all back
    /// afterwards spares the handler from saving it, even on the paths that make no call.
    template <class Service>
    GCLAB_HANDLER auto inRuntime(Service service) {
        publishTo(runtime, at, frame, fuel);
        const auto result = service();
        at = runtime.instruction;
        frame = runtime.frame;
        fuel = runtime.meter.fuel;
        memory = runtime.memory;
        return result;
    }

    /// Whatever leads to a block does its Enter as well, which saves a dispatch.
    GCLAB_HANDLER void enter(Instruction* block) {
        block->setWide(block->wide() + 1);
        fuel -= ModelTime{block->a};
        at = block + 1;
        if (fuel < ModelTime{}) [[unlikely]] {
            runtime.instruction = block;
            at = &stopInstruction;
        }
    }
};

}  // namespace gclab::vm
