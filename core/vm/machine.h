#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/vm/call_stack.h"
#include "core/vm/runtime.h"
#include "core/vm/unwinder.h"

namespace gclab::vm {

struct Ending {
    Outcome outcome = Outcome::Finished;
    int exitStatus = 0;
    std::string message;
};

/// Runs a checked program on a heap, a stretch at a time. Finalizers run on a second stack of frames, in
/// turns with the program.
class Machine : public RootSource {
public:
    /// Throws language::CompileError if the program is past one of the VM's limits.
    Machine(language::Program& program, const std::vector<std::string>& arguments, const Settings& settings,
            Heap& heap, ModelClock& clock, Listener& listener, Watcher* watcher = nullptr);

    /// Stops on entering the first block that ends after `deadline`, or the first after a pause, unless the
    /// program ends before that. The clock is then exact.
    std::optional<Ending> runUntil(ModelTime deadline);

    /// When the current block will end. Unlike the clock, it is past the deadline whenever that caused the
    /// stop.
    ModelTime paidUntil() const { return runtime_.meter.paidUntil(runtime_.instruction); }
    std::vector<std::uint64_t> nodeCounts() const { return runtime_.meter.nodeCounts(runtime_.instruction); }
    const std::vector<Allocated>& allocatedByType() const { return runtime_.allocatedByType; }
    const std::vector<NativeAccesses>& nativeAccesses() const { return runtime_.nativeArrays.tallies(); }
    const NodeTable& nodes() const { return runtime_.nodes; }

    /// The program's frames and then the finalizer thread's, each outermost first.
    std::vector<StackFrame> frames() const;
    Runtime& runtime() { return runtime_; }
    const Runtime& runtime() const { return runtime_; }

    void listRoots(Roots& roots) const override;
    std::string placeOfStore() const override;
    std::string nameOfSlot(TypeId owner, Bytes offset) const override;
    bool isInFrame(Slot slot) const override {
        return stack_.contains(slot) || waiting_.stack.contains(slot);
    }

private:
    /// What to say of an exception that nothing caught, while the library asks it for its message.
    struct Unhandled {
        Outcome outcome = Outcome::Exception;
        std::string typeName;
        std::string trace;
    };

    /// The interpreter's place.
    struct Position {
        Instruction* instruction = nullptr;
        std::byte* frame = nullptr;
    };

    /// The thread whose turn it is not. It waits before a block, which it has neither paid for nor counted.
    struct WaitingThread {
        Position top;
        AddressRange stack;
        std::u16string text;
        Unwinder unwinder;
        std::optional<Unhandled> unhandled;
    };

    std::optional<Ending> run();
    /// Gives the other thread its turn, if that is due and this is a place to do so.
    std::optional<Ending> takeTurns();
    /// For a turn whose time is up. True if it can end here; otherwise it is made a little longer.
    bool interruptOrPostpone();
    void switchThreads();
    /// Counts an entry of the block at `top`, and leaves the program there, as if the interpreter had
    /// stopped.
    void enter(Position top);
    /// It converts to false if there is no second thread.
    StackFrame waitingFrame() const;
    std::byte* bottomOf(AddressRange stack) const;
    /// Drops the thread's frames, and gives the code to go on with.
    Instruction* startAfresh(CodeIndex code);
    /// Gives the code that takes `runtime_.exception` next, or null if even reporting it has failed.
    Instruction* unwind(Throwing how);
    Instruction* handlerOrLastResort(Instruction* handler);
    void noteUnhandled(const Trail& trail);
    Ending death(const std::string& message) const;

    Runtime runtime_;
    AddressRange stack_;
    Unwinder unwinder_;
    std::optional<Unhandled> unhandled_;
    WaitingThread waiting_;
    /// Set once the program has exited, while its last finalizers run.
    std::optional<int> exitStatus_;
};

}  // namespace gclab::vm
