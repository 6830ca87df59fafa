#pragma once

#include <string>

#include "core/vm/runtime.h"

namespace gclab::vm {

/// One method's activation, and the instruction at which it waits.
struct StackFrame {
    Instruction* instruction = nullptr;
    std::byte* frame = nullptr;

    static StackFrame innermost(const Runtime& runtime) { return {runtime.instruction, runtime.frame}; }

    StackFrame caller() const {
        const FrameLink link = FrameLink::of(frame);
        return {link.call, link.callerFrame};
    }

    /// False past the outermost frame.
    explicit operator bool() const { return instruction != nullptr; }
};

void listFrameRoots(const Runtime& runtime, StackFrame innermost, std::vector<Slot>& roots);

/// One line a frame, innermost first, with recursion folded so that it fits a screen.
std::string stackTrace(const Runtime& runtime);

}  // namespace gclab::vm
