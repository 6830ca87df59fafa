#pragma once

#include <cstring>

#include "core/vm/heap_access.h"
#include "core/vm/runtime.h"

// Every handler must be inlined into the dispatch loop, or Registers would have to live in memory.
#define GCLAB_HANDLER [[gnu::always_inline]] inline

namespace gclab::vm {

/// Where the interpreter goes when its fuel runs out.
inline constinit Instruction stopInstruction{instructionSet.opcodeOf({Action::Stop})};

[[noreturn, gnu::cold, gnu::noinline]] inline void throwFault(Fault fault) {
    throw FaultRaised{fault};
}

/// What the interpreter keeps in the processor's registers, and its access to the frame's.
template <class SlotFormat>
struct Registers {
    using Slots = SlotFormat;

    Runtime& runtime;
    Collector& collector;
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
        require(static_cast<bool>(found), Fault::NullReference);
        return found;
    }

    GCLAB_HANDLER void require(bool condition, Fault fault) const {
        if (!condition) [[unlikely]] {
            publish();
            throwFault(fault);
        }
    }

    /// Tells the runtime where the program is.
    GCLAB_HANDLER void publish() const {
        runtime.instruction = at;
        runtime.frame = frame;
        runtime.meter.fuel = fuel;
    }

    /// Calls something that may collect, take time or fault.
    template <class Service>
    GCLAB_HANDLER auto inRuntime(Service service) {
        publish();
        const auto result = service();
        fuel = runtime.meter.fuel;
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
