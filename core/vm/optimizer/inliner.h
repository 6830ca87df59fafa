#pragma once

#include <span>
#include <vector>

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Replaces calls of small routines by copies of them. A copy works on the very registers that its frame
/// would have had, and keeps its blocks, so only the FrameLink is missing; `Executable::inlinedCalls` stands
/// in for that. The choice never depends on whether the run is watched.
class Inliner {
public:
    Inliner(std::span<const Routine> routines, Executable& executable);

    Routine expand(const Routine& routine);

private:
    /// One copy of a routine within the one that is being expanded.
    struct Copy {
        const Routine& routine;
        /// Null for the outermost, which is the original.
        const Copy* caller = nullptr;
        Origin origin;
        std::int32_t firstLabel = 0;
        Term result;
        std::int32_t returnLabel = 0;
    };

    void append(const Copy& copy);
    void appendReturn(const Copy& copy, const RoutineInstruction& exit);
    bool admits(const Copy& caller, const RoutineInstruction& call);
    void appendCallee(const Copy& caller, const RoutineInstruction& call, std::int32_t returnLabel);

    std::span<const Routine> routines_;
    Executable& executable_;
    /// For each routine, how many instructions it would add.
    std::vector<std::size_t> weights_;
    Routine expanded_;
    /// How many may still be added for the current outermost call, and for the whole program.
    std::size_t callAllowance_ = 0;
    std::size_t programAllowance_;
};

}  // namespace gclab::vm
