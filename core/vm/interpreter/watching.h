#pragma once

#include "core/vm/interpreter/registers.h"

// The handlers that an ordinary run never meets.

namespace gclab::vm {

/// Known to be null for an ordinary operation, which therefore pays nothing for it.
template <Operation Op>
GCLAB_HANDLER Watcher* watcherOf(const auto& registers) {
    if constexpr (isWatching(Op.action)) {
        publishTo(registers.runtime, registers.at, registers.frame, registers.fuel);
        return registers.runtime.watcher;
    } else {
        return nullptr;
    }
}

template <Operation Op>
    requires(Op.action == Action::Statement)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    publishTo(registers.runtime, registers.at, registers.frame, registers.fuel);
    registers.runtime.beginStatement(static_cast<StatementKind>(instruction.c));
    registers.fuel = registers.runtime.meter.fuel;
}

template <Operation Op>
    requires(Op.action == Action::Allocated)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    watcherOf<Op>(registers)->allocated(registers.reference(instruction.a));
}

}  // namespace gclab::vm
