#include "core/vm/machine.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "core/settings/plural.h"
#include "core/vm/compiler/compiler.h"
#include "core/vm/inspector.h"
#include "core/vm/interpreter/interpreter.h"
#include "core/vm/utf8.h"

namespace gclab::vm {
namespace {

/// The null that Console.ReadLine returns fails somewhere else, with a message that says nothing of input.
std::string_view noteOnInput(const Runtime& runtime, std::string_view exception) {
    const bool metNull = exception.ends_with("System.ArgumentNullException") ||
                         exception.ends_with("System.NullReferenceException");
    return metNull && runtime.hasAskedForInput
               ? "\nA program has no input here, so Console.ReadLine returns null. Write the values in the "
                 "source."
               : "";
}

}  // namespace

Machine::Machine(language::Program& program, const std::vector<std::string>& arguments,
                 const Settings& settings, Heap& heap, ModelClock& clock, Listener& listener,
                 Watcher* watcher)
    : runtime_{program,  compile(program, arguments, settings[rootPolicy], watcher, heap, clock.costs()),
               settings, heap,
               clock,    listener,
               watcher},
      stack_{runtime_.executable.stack} {
    Executable& executable = runtime_.executable;
    enter({&executable.code[executable.start], bottomOf(stack_)});
    if (const std::optional<FinalizerThread>& second = executable.finalizerThread)
        waiting_ = {.top = {&executable.code[second->start], bottomOf(second->stack)},
                    .stack = second->stack};
    heap.attach(*this);
    if (watcher)
        watcher->attach(*this);
}

std::optional<Ending> Machine::runUntil(ModelTime deadline) {
    runtime_.meter.refuel(runtime_.instruction, std::min(deadline, runtime_.finalizers.due()));
    const std::optional<Ending> ending = run();
    runtime_.meter.settle(runtime_.instruction);
    return ending ? ending : takeTurns();
}

std::optional<Ending> Machine::takeTurns() {
    FinalizerSchedule& schedule = runtime_.finalizers;
    schedule.notice(runtime_.meter.now());
    if (!schedule.hasYielded() && (paidUntil() <= schedule.due() || !interruptOrPostpone()))
        return std::nullopt;

    const bool switches = schedule.endTurn(runtime_.meter.now());
    if (schedule.isOverLimit()) {
        const std::string message = fmt::format(
            "A finalizer has run for more than {} of model time, and may never end. If it will, raise "
            "{}.{}",
            formatTime(schedule.limit()), finalizerLimit.key,
            stackTrace(runtime_.program, currentTrail(runtime_)));
        return Ending{Outcome::TimeLimit, 1, message};
    }
    if (switches)
        switchThreads();
    return std::nullopt;
}

// A thread is interrupted only in the user's code, so the library needs no locks; and not during a static
// initialiser, whose type the other thread would otherwise see half made.
bool Machine::interruptOrPostpone() {
    const language::Method* const method = runtime_.executable.siteOf(runtime_.instruction).method;
    if (method == nullptr || runtime_.program.isLibrary(method->span) || runtime_.exception) {
        runtime_.finalizers.postponeBriefly(paidUntil());
        return false;
    }
    if (std::ranges::any_of(currentTrail(runtime_),
                            [](const Site* site) { return isStaticInitializer(*site->method); })) {
        runtime_.finalizers.postponeUntil(paidUntil() + FinalizerSchedule::programTurn);
        return false;
    }
    return true;
}

void Machine::switchThreads() {
    // Takes back the count of the block at which this thread will wait: `enter` counts it on its next turn.
    runtime_.instruction->setWide(runtime_.instruction->wide() - 1);
    std::swap(stack_, waiting_.stack);
    std::swap(runtime_.text, waiting_.text);
    std::swap(unwinder_, waiting_.unwinder);
    std::swap(unhandled_, waiting_.unhandled);
    enter(std::exchange(waiting_.top, {runtime_.instruction, runtime_.frame}));
}

void Machine::enter(Position top) {
    runtime_.instruction = top.instruction;
    runtime_.instruction->setWide(top.instruction->wide() + 1);
    runtime_.frame = top.frame;
    runtime_.stackLimit = runtime_.memory.bytesAt(stack_.end()) - runtime_.executable.largestFrame.count();
}

StackFrame Machine::waitingFrame() const {
    const auto [instruction, frame] = waiting_.top;
    return instruction != nullptr ? StackFrame{runtime_.executable, instruction, frame} : StackFrame{};
}

std::byte* Machine::bottomOf(AddressRange stack) const {
    return runtime_.memory.bytesAt(stack.start) + sizeof(FrameLink);
}

Instruction* Machine::startAfresh(CodeIndex code) {
    runtime_.frame = bottomOf(stack_);
    return &runtime_.executable.code[code];
}

std::optional<Ending> Machine::run() {
    for (Instruction* next = runtime_.instruction + 1; next != nullptr;) {
        try {
            interpret(runtime_, next);
            const Instruction& last = *runtime_.instruction;
            const Action action = instructionSet[static_cast<std::size_t>(last.opcode)].action;
            if (action == Action::Enter)
                return std::nullopt;
            next = action == Action::Throw
                       ? unwind(Throwing{last.d})
                       : handlerOrLastResort(unwinder_.resume(runtime_, FilterOutcome{last.d}));
        } catch (const FaultRaised& raised) {
            runtime_.exception = runtime_.executable.faults[raised.fault];
            if (raised.fault == Fault::StackOverflow) {  // As on .NET, nothing can catch it.
                noteUnhandled(currentTrail(runtime_));
                return death(toUtf8(faultTexts[raised.fault].message));
            }
            next = unwind(Throwing::Anew);
        } catch (const ProgramExited& exited) {
            if (exited.message)
                return death(*exited.message);
            const std::optional<FinalizerThread>& second = runtime_.executable.finalizerThread;
            if (!second || runtime_.finalizers.onFinalizerThread() || exitStatus_)
                return Ending{.exitStatus = exitStatus_.value_or(exited.status)};
            exitStatus_ = exited.status;
            runtime_.meter.abandonBlock(runtime_.instruction);
            next = startAfresh(second->shutdown);
        }
    }
    return death("(its Message threw an exception too)");
}

Instruction* Machine::unwind(Throwing how) {
    if (runtime_.watcher)
        runtime_.watcher->unwinding(how != Throwing::Anew);
    runtime_.meter.abandonBlock(runtime_.instruction);
    if (how == Throwing::Anew)
        runtime_.meter.charge(Work::Throw, 1);
    return handlerOrLastResort(unwinder_.unwind(runtime_, how));
}

Instruction* Machine::handlerOrLastResort(Instruction* handler) {
    if (handler != nullptr)
        return handler;
    if (unhandled_)
        return nullptr;
    noteUnhandled(unwinder_.lostTrail());
    if (!unwinder_.lostTrail().empty() && isStaticInitializer(*unwinder_.lostTrail().back()->method))
        unhandled_->typeName.insert(0, "System.TypeInitializationException, caused by ");
    return startAfresh(runtime_.executable.reportUnhandled);
}

void Machine::noteUnhandled(const Trail& trail) {
    const Executable& executable = runtime_.executable;
    const bool heapFull = runtime_.exception == executable.faults[Fault::OutOfMemory];
    unhandled_ = {heapFull ? Outcome::OutOfMemory : Outcome::Exception,
                  executable[runtime_.typeOf(runtime_.exception)].type->fullName,
                  stackTrace(runtime_.program, trail)};
}

Ending Machine::death(const std::string& message) const {
    const std::size_t pins =
        unhandled_->outcome == Outcome::OutOfMemory ? runtime_.collector.pinnedByHandles().size() : 0;
    const std::string circumstance =
        pins == 0 ? "" : ", while pins held " + counted(pins, "object") + " in place";
    return {unhandled_->outcome, 1,
            fmt::format("Unhandled {:.200}{}: {:.1000}{}{}{}", unhandled_->typeName,
                        runtime_.finalizers.onFinalizerThread() ? " in a finalizer" : "", message,
                        circumstance, unhandled_->trace, noteOnInput(runtime_, unhandled_->typeName))};
}

std::vector<StackFrame> Machine::frames() const {
    StackFrame program = StackFrame::innermost(runtime_);
    StackFrame finalizer = waitingFrame();
    if (runtime_.finalizers.onFinalizerThread())
        std::swap(program, finalizer);
    std::vector<StackFrame> frames;
    for (const StackFrame top : {finalizer, program})
        for (StackFrame at = top; at; at = at.caller())
            frames.push_back(at);
    std::ranges::reverse(frames);
    return frames;
}

void Machine::listRoots(Roots& roots) const {
    if (runtime_.collector.takesRootsInSourceOrder) {
        for (const StackFrame frame : frames())
            listFrameRoots(runtime_, frame, roots.frames);
    } else {
        for (const StackFrame top : {StackFrame::innermost(runtime_), waitingFrame()})
            for (StackFrame at = top; at; at = at.caller())
                listFrameRoots(runtime_, at, roots.frames);
    }
    const auto& statics = runtime_.executable.staticRoots;
    roots.statics.insert(roots.statics.end(), statics.begin(), statics.end());
    runtime_.handles.listRoots(roots.statics);
}

std::string Machine::placeOfStore() const {
    const SourcePlace place = Inspector{*this}.expression();
    return place.line == 0 ? "" : fmt::format("{}:{}", runtime_.program.files()[place.file].name, place.line);
}

std::string Machine::nameOfSlot(TypeId owner, Bytes offset) const {
    const ObjectType& type = runtime_.types[owner];
    const std::uint64_t index = type.rank == 0 ? 0 : (offset - type.fixedSize) / type.elementSize;
    const std::vector<Cell> cells = Inspector{*this}.cellsOf(owner);
    const auto cell = std::ranges::find(cells, offset - type.elementSize * index, &Cell::offset);
    if (cell == cells.end())
        return {};
    return type.rank == 0 ? cell->name : cell->inElement(fmt::format("[{}]", index));
}

}  // namespace gclab::vm
