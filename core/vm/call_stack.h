#pragma once

#include <string>
#include <vector>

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

void listFrameRoots(const Runtime& runtime, StackFrame frame, std::vector<Slot>& roots);

/// Where each of some frames was, innermost first.
using Trail = std::vector<const Site*>;

Trail currentTrail(const Runtime& runtime);

/// A line for each frame, each after a line feed, with recursion folded so that it fits a screen.
std::string stackTrace(const language::Program& program, const Trail& trail);

}  // namespace gclab::vm
