#include "core/vm/machine.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/vm/compiler/compiler.h"
#include "core/vm/interpreter/interpreter.h"
#include "core/vm/utf8.h"

namespace gclab::vm {
namespace {

bool isStaticInitializer(const language::Method* method) {
    return method != nullptr && method->owner->staticInitializer == method;
}

}  // namespace

Machine::Machine(language::Program& program, const std::vector<std::string>& arguments, RootPolicy roots,
                 Heap& heap, ModelClock& clock, Listener& listener)
    : runtime_{program, compile(program, arguments, roots, heap, clock.costs()), heap, clock, listener},
      stackBottom_{runtime_.memory.bytesAt(runtime_.executable.stack.start) + sizeof(FrameLink)} {
    Executable& executable = runtime_.executable;
    runtime_.frame = stackBottom_;
    runtime_.stackLimit =
        stackBottom_ + (executable.stack.size - executable.largestFrame).count() - sizeof(FrameLink);
    // The program waits inside its first block, as it does after every stop.
    runtime_.instruction = &executable.code[executable.start];
    runtime_.instruction->setWide(1);
    heap.attach(*this);
}

std::optional<Ending> Machine::runUntil(ModelTime deadline) {
    runtime_.meter.refuel(runtime_.instruction, deadline);
    std::optional<Ending> ending = run();
    runtime_.meter.settle(runtime_.instruction);
    return ending;
}

std::optional<Ending> Machine::run() {
    for (Instruction* next = runtime_.instruction + 1;;) {
        try {
            interpret(runtime_, next);
            if (runtime_.instruction->opcode == instructionSet.opcodeOf({Action::Enter}))
                return std::nullopt;
            next = unwind(runtime_.instruction->d != 0);
        } catch (const FaultRaised& raised) {
            runtime_.exception = runtime_.executable.faults[raised.fault];
            if (raised.fault == Fault::StackOverflow) {  // As on .NET, nothing can catch it.
                noteDoom();
                return death(toUtf8(faultTexts[raised.fault].message));
            }
            next = unwind(false);
        } catch (const ProgramExited& exited) {
            return exited.message ? death(*exited.message) : Ending{.exitStatus = exited.status};
        }
    }
}

Instruction* Machine::unwind(bool passingOn) {
    Executable& executable = runtime_.executable;
    runtime_.meter.abandonBlock(runtime_.instruction);
    if (!passingOn) {
        runtime_.meter.charge(Work::Throw, 1);
        if (!willBeCaught())
            noteDoom();
    }
    for (auto at = StackFrame::innermost(runtime_); at; at = at.caller()) {
        const Site& site = executable.siteOf(at.instruction);
        if (site.handler) {
            runtime_.frame = at.frame;
            return &executable.code[executable.handlers[*site.handler].start];
        }
        if (isStaticInitializer(site.method)) {
            doom_.typeName = "System.TypeInitializationException, caused by " + doom_.typeName;
            break;
        }
    }
    runtime_.frame = stackBottom_;
    return &executable.code[executable.reportUnhandled];
}

bool Machine::willBeCaught() const {
    const Executable& executable = runtime_.executable;
    const auto catchesIt = [&](const language::Type* caught) {
        return runtime_.program.isInstance(exceptionType(), *caught);
    };
    for (auto at = StackFrame::innermost(runtime_); at; at = at.caller()) {
        const Site& site = executable.siteOf(at.instruction);
        for (HandlerIndex handler = site.handler; handler; handler = executable.handlers[*handler].outer)
            if (std::ranges::any_of(executable.handlers[*handler].catches, catchesIt))
                return true;
        if (isStaticInitializer(site.method))
            break;
    }
    return false;
}

const language::Type& Machine::exceptionType() const {
    return *runtime_.executable[runtime_.typeOf(runtime_.exception)].type;
}

void Machine::noteDoom() {
    const bool heapFull = runtime_.exception == runtime_.executable.faults[Fault::OutOfMemory];
    doom_ = {heapFull ? Outcome::OutOfMemory : Outcome::Exception, exceptionType().fullName,
             stackTrace(runtime_)};
}

Ending Machine::death(const std::string& message) const {
    std::string text = fmt::format("Unhandled {:.200}: {:.1000}\n{}", doom_.typeName, message, doom_.trace);
    text.pop_back();
    return {doom_.outcome, 1, text};
}

void Machine::listRoots(Roots& roots) const {
    listFrameRoots(runtime_, roots.frames);
    const auto& statics = runtime_.executable.staticRoots;
    roots.statics.insert(roots.statics.end(), statics.begin(), statics.end());
}

}  // namespace gclab::vm
