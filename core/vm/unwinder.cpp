#include "core/vm/unwinder.h"

#include <utility>

namespace gclab::vm {

Instruction* Unwinder::unwind(Runtime& runtime, bool passingOn) {
    Executable& executable = runtime.executable;
    Trail trail = passingOn ? release(runtime.frame + runtime.instruction->a) : Trail{};
    bool inTrail = passingOn;
    for (auto at = StackFrame::innermost(runtime); at; at = at.caller()) {
        const Site& site = at.site();
        if (!std::exchange(inTrail, false) && site.method != nullptr)
            trail.push_back(&site);
        if (site.handler) {
            Instruction* const handler = &executable.code[executable.handlers[*site.handler]];
            const std::byte* const holder = at.start() + handler[1].a;  // It starts with a Catch.
            release(holder);
            handled_.push_back({holder, std::move(trail)});
            runtime.frame = at.start();
            return handler;
        }
        if (site.method && isStaticInitializer(*site.method))
            break;
    }
    lostTrail_ = std::move(trail);
    return nullptr;
}

Trail Unwinder::release(const std::byte* holder) {
    Trail trail;
    for (; !handled_.empty() && handled_.back().holder >= holder; handled_.pop_back())
        trail = std::move(handled_.back().trail);
    return trail;
}

bool isStaticInitializer(const language::Method& method) {
    return method.owner->staticInitializer == &method;
}

}  // namespace gclab::vm
