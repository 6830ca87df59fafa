#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/events/node_counter.h"
#include "core/heap/heap.h"
#include "core/language/program.h"
#include "core/vm/executable.h"
#include "core/vm/finalizer_schedule.h"
#include "core/vm/handle_table.h"
#include "core/vm/meter.h"
#include "core/vm/native_arrays.h"
#include "core/vm/node_table.h"
#include "core/vm/watcher.h"

namespace gclab::vm {

/// The state of a running program, and the services that the interpreter and the natives call on.
/// Anything that allocates may collect, which moves objects, and may throw FaultRaised.
class Runtime {
public:
    Runtime(const language::Program& checked, Executable compiled, const Settings& settings,
            Heap& programHeap, ModelClock& clock, Listener& listener, Watcher* programWatcher);

    Reference allocate(TypeId type, std::uint64_t length = 0);
    /// The two halves of `allocate`, for a caller that fills in characters or bounds before the watcher
    /// looks.
    Reference allocateUnwatched(TypeId type, std::uint64_t length);
    Reference announce(Reference object) const;
    /// The slow path of allocation. `object` is null if the buffer had no room, and is otherwise the room for
    /// one that `countAllocation` has picked for the sampler.
    Reference finishAllocation(Reference object, TypeId type, std::uint64_t length);
    Reference newRectangle(TypeId type, std::span<const std::int64_t> lengths);
    Reference newString(std::u16string_view characters);
    void collect(Reach reach);
    /// Lets the collector, and then the watcher, act before a statement.
    void beginStatement(StatementKind kind);

    /// True if the object must be given to the heap's sampler.
    [[nodiscard]] bool countAllocation(TypeId type, Bytes size) {
        Allocated& tally = allocatedByType[static_cast<std::size_t>(type)];
        ++tally.objects;
        tally.bytes += size;
        return heap.sampler().count(size);
    }

    /// All of these fault on null.
    TypeId typeOf(Reference object) const;
    std::uint32_t lengthOf(Reference arrayOrString) const;
    /// Also takes an object that is no array or string.
    std::uint32_t lengthOrZero(Reference object) const;
    /// Valid until the next allocation.
    std::u16string_view charactersOf(Reference string) const;

    /// Whether the array may hold the reference, which covariance leaves open until now.
    bool accepts(Reference array, Reference value) const;
    Reference load(Slot slot) const;
    std::uint64_t toRegister(Reference object) const;
    /// Both pass the barrier.
    void store(Reference owner, Slot slot, Reference value);
    void copyValue(Reference owner, Address to, Address from, const Shape& shape);
    /// Tells the collector that the program has got hold of an object through a reference that is not strong.
    void readReferent(Reference referent);

    void writeOutput(std::u16string_view characters);

    const language::Program& program;
    Executable executable;
    Heap& heap;
    Collector& collector;
    const TypeTable& types;
    const Layout layout;
    const Memory memory;
    Meter meter;
    /// Null in most runs.
    Watcher* const watcher;

    /// Where the program is, whenever the interpreter is not holding these in its own registers.
    Instruction* instruction = nullptr;
    std::byte* frame = nullptr;
    /// No frame may start above this.
    const std::byte* stackLimit = nullptr;

    /// Between a throw and its handler, where nothing allocates.
    Reference exception;
    std::vector<std::uint8_t> initializerStarted;
    std::vector<Allocated> allocatedByType;
    std::uint32_t lastHashCode = 0;
    bool hasAskedForInput = false;
    /// What the library is formatting.
    std::u16string text;
    FinalizerSchedule finalizers;
    HandleTable handles;
    NativeArrays nativeArrays;
    const NodeTable nodes;
    std::vector<NodeCounter> nodeCounters;

private:
    /// Runs something that may pause, with the clock exact before and the fuel right after.
    template <class Action>
    void inCollector(Action action);

    Listener& listener_;
    /// The first half of a surrogate pair whose second half has not been written yet.
    std::u16string heldBackOutput_;
};

/// Ends the program from inside a native.
struct ProgramExited : std::exception {
    explicit ProgramExited(int exitStatus) : status{exitStatus} {}
    explicit ProgramExited(std::string why) : message{std::move(why)} {}

    int status = 1;
    /// Of the exception that nothing caught.
    std::optional<std::string> message;
};

}  // namespace gclab::vm
