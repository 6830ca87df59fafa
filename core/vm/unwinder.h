#pragma once

#include <vector>

#include "core/vm/call_stack.h"

namespace gclab::vm {

/// Takes one thread's exceptions to their handlers, and remembers the frames that each has passed through.
class Unwinder {
public:
    /// Pops frames from the runtime's instruction up to the next handler, and gives that. `passingOn` says
    /// that a handler has had the exception already. Null if there is none, or a static initialiser is in the
    /// way.
    Instruction* unwind(Runtime& runtime, bool passingOn);

    /// Of the exception for which `unwind` last found no handler.
    const Trail& lostTrail() const { return lostTrail_; }

private:
    /// An exception that was given to a handler, which may yet pass it on.
    struct Handled {
        /// The register that the handler keeps it in. Handlers that run inside this one use higher ones.
        const std::byte* holder = nullptr;
        Trail trail;
    };

    /// Forgets the handlers from `holder` up, which have ended, and gives the trail of that one.
    Trail release(const std::byte* holder);

    std::vector<Handled> handled_;
    Trail lostTrail_;
};

bool isStaticInitializer(const language::Method& method);

}  // namespace gclab::vm
