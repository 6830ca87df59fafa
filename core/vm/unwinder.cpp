#include "core/vm/unwinder.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gclab::vm {
namespace {

Instruction* catchOf(Executable& executable, std::uint32_t handler) {
    return &executable.code[executable.handlers[handler].start + 1];
}

bool stopsExceptions(const Site& site) {
    return site.method != nullptr && isStaticInitializer(*site.method);
}

// The thrower's own instruction may have no root map, but all that its frame still needs is in its handler's.
FrameLink linkToThrower(Runtime& runtime) {
    Executable& executable = runtime.executable;
    const HandlerIndex handler =
        executable.siteOf(executable.outermost(executable.locationOf(runtime.instruction).origin)).handler;
    return handler ? FrameLink{catchOf(executable, *handler), runtime.frame} : FrameLink::of(runtime.frame);
}

}  // namespace

Instruction* Unwinder::unwind(Runtime& runtime, Throwing how) {
    if (how == Throwing::PassingOn)
        return popFrames(runtime, how);
    const StackFrame innermost = StackFrame::innermost(runtime);
    searches_.push_back({runtime.instruction, runtime.frame, how, innermost, innermost.site().handler});
    return resume(runtime, FilterOutcome::Unwanted);
}

Instruction* Unwinder::resume(Runtime& runtime, FilterOutcome outcome) {
    Search& search = searches_.back();
    runtime.instruction = search.thrower;
    runtime.frame = search.throwerFrame;
    if (const Handler* handler =
            outcome == FilterOutcome::Unwanted ? nextWithFilter(runtime, search) : nullptr)
        return enterFilter(runtime, *handler);
    const Throwing how = search.how;
    searches_.pop_back();
    // What a filter throws is caught by a handler of its own, just before it ends.
    return popFrames(runtime, how, outcome == FilterOutcome::Threw ? handled_.back().trail : Trail{});
}

const Handler* Unwinder::nextWithFilter(Runtime& runtime, Search& search) {
    Executable& executable = runtime.executable;
    const auto catches = [&](std::int32_t test) {
        return executable.passesTest(runtime.typeOf(runtime.exception), test);
    };
    for (;;) {
        while (search.handler) {
            const Handler& handler = executable.handlers[*search.handler];
            search.handler = executable.siteOf(catchOf(executable, *search.handler)).handler;
            if (handler.filter)
                return &handler;
            if (std::ranges::any_of(handler.catches, catches))
                return nullptr;
        }
        if (stopsExceptions(search.frame.site()) || !search.frame.caller())
            return nullptr;
        search.frame = search.frame.caller();
        search.handler = search.frame.site().handler;
    }
}

Instruction* Unwinder::enterFilter(Runtime& runtime, const Handler& handler) {
    Executable& executable = runtime.executable;
    std::byte* const frame = runtime.frame + executable.largestFrame.count() + sizeof(FrameLink);
    if (frame > runtime.stackLimit) {
        runtime.exception = executable.faults[Fault::StackOverflow];
        lostTrail_ = currentTrail(runtime);
        return nullptr;
    }
    linkToThrower(runtime).writeBelow(frame);
    const std::array<std::uint64_t, 2> pointer{
        0, runtime.memory.addressAt(searches_.back().frame.start()).offset()};
    runtime.memory.write(runtime.memory.addressAt(frame), pointer);
    runtime.frame = frame;
    return &executable.code[executable.filters[*handler.filter]];
}

Instruction* Unwinder::popFrames(Runtime& runtime, Throwing how, Trail trail) {
    const bool passingOn = how != Throwing::Anew;
    Executable& executable = runtime.executable;
    if (passingOn) {
        // The older frames are not copied, or a throw through many finally blocks would take quadratic time.
        Trail passed = release(runtime.frame + runtime.instruction->a);
        passed.insert(passed.begin(), trail.begin(), trail.end());
        trail = std::move(passed);
    }
    bool inTrail = passingOn;
    for (auto at = StackFrame::innermost(runtime); at; at = at.caller()) {
        const Site& site = at.site();
        if (!std::exchange(inTrail, false) && site.method != nullptr)
            trail.push_back(&site);
        if (site.handler) {
            const std::byte* const holder = at.start() + catchOf(executable, *site.handler)->a;
            release(holder);
            handled_.push_back({holder, std::move(trail)});
            runtime.frame = at.start();
            return &executable.code[executable.handlers[*site.handler].start];
        }
        if (stopsExceptions(site))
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

bool hasHandler(const Runtime& runtime) {
    for (auto at = StackFrame::innermost(runtime); at; at = at.caller()) {
        if (at.site().handler)
            return true;
        if (stopsExceptions(at.site()))
            break;
    }
    return false;
}

}  // namespace gclab::vm
