#pragma once

#include <string>
#include <vector>

#include "core/vm/runtime.h"

namespace gclab::vm {

/// One method's activation, and the site at which it waits. A method that is inlined has one like any other.
class StackFrame {
public:
    StackFrame() = default;
    /// The innermost of those at `instruction`, which works on the registers from `registers` on.
    StackFrame(const Executable& executable, const Instruction* instruction, std::byte* registers)
        : StackFrame{executable, executable.locationOf(instruction).origin, registers} {}

    static StackFrame innermost(const Runtime& runtime) {
        return {runtime.executable, runtime.instruction, runtime.frame};
    }

    StackFrame caller() const {
        if (const Origin* call = executable_->callerOf(*origin_))
            return {*executable_, *call, registers_};
        const FrameLink link = FrameLink::of(registers_);
        return link.call != nullptr ? StackFrame{*executable_, link.call, link.callerFrame} : StackFrame{};
    }

    SiteIndex siteIndex() const { return origin_->site; }
    const Site& site() const { return executable_->siteOf(*origin_); }
    /// Where its arguments start.
    std::byte* start() const { return registers_ + origin_->frameOffset; }

    /// False past the outermost frame.
    explicit operator bool() const { return origin_ != nullptr; }

private:
    StackFrame(const Executable& executable, const Origin& origin, std::byte* registers)
        : executable_{&executable}, origin_{&origin}, registers_{registers} {}

    const Executable* executable_ = nullptr;
    const Origin* origin_ = nullptr;
    std::byte* registers_ = nullptr;
};

void listFrameRoots(const Runtime& runtime, StackFrame frame, std::vector<Slot>& roots);

/// Where each of some frames was, innermost first.
using Trail = std::vector<const Site*>;

Trail currentTrail(const Runtime& runtime);

/// A line for each frame, each after a line feed, with recursion folded so that it fits a screen.
std::string stackTrace(const language::Program& program, Trail trail);

}  // namespace gclab::vm
