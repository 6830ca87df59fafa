#pragma once

#include <vector>

#include "core/vm/call_stack.h"

namespace gclab::vm {

/// Takes one thread's exceptions to their handlers, and remembers the frames that each has passed through. As
/// in C#, there are two passes: the first runs filters until something wants the exception, and only the
/// second pops frames.
class Unwinder {
public:
    /// For the exception at the runtime's instruction. Gives the next filter or handler, and makes its frame
    /// the runtime's. Null if there is none, or a static initialiser is in the way.
    Instruction* unwind(Runtime& runtime, Throwing how);
    /// Likewise, when the last filter to start has ended.
    Instruction* resume(Runtime& runtime, FilterOutcome outcome);

    /// Of the exception for which `unwind` last found no handler.
    const Trail& lostTrail() const { return lostTrail_; }

private:
    /// An exception that was given to a handler, which may yet pass it on.
    struct Handled {
        /// The register that the handler keeps it in. Handlers that run inside this one use higher ones.
        const std::byte* holder = nullptr;
        Trail trail;
    };

    /// A first pass.
    struct Search {
        Instruction* thrower = nullptr;
        std::byte* throwerFrame = nullptr;
        Throwing how{};
        /// The next to be asked.
        StackFrame frame;
        HandlerIndex handler;
    };

    /// Null if the first pass is over.
    static const Handler* nextWithFilter(Runtime& runtime, Search& search);
    Instruction* enterFilter(Runtime& runtime, const Handler& handler);
    /// `trail` has the frames above the thrower's: those of a filter that threw.
    Instruction* popFrames(Runtime& runtime, Throwing how, Trail trail = {});
    /// Forgets the handlers from `holder` up, which have ended, and gives the trail of that one.
    Trail release(const std::byte* holder);

    /// More than one if something that a filter calls has thrown.
    std::vector<Search> searches_;
    std::vector<Handled> handled_;
    Trail lostTrail_;
};

bool isStaticInitializer(const language::Method& method);
/// Whether an exception that is thrown now would come to a `catch` or a `finally` block.
bool hasHandler(const Runtime& runtime);

}  // namespace gclab::vm
