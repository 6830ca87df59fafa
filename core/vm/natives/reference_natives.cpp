#include "core/vm/natives/native.h"

namespace gclab::vm {
namespace {

Reference readReferent(Runtime& runtime, ObjectArgument referent) {
    runtime.readReferent(*referent);
    return *referent;
}

std::int64_t softClock(Runtime& runtime) {
    return runtime.heap.references().softClock.count();
}

Reference takeCleared(Runtime& runtime) {
    RootQueue& queue = runtime.heap.references().cleared;
    return queue.empty() ? Reference{} : runtime.load(queue.pop());
}

bool objectHasDestructor(Runtime& runtime, ObjectArgument value) {
    return runtime.executable[runtime.typeOf(*value)].hasDestructor;
}

void giveFinalizable(Runtime& runtime, ObjectArgument value) {
    runtime.heap.store(runtime.heap.references().finalizable.push(), *value);
}

Reference takeFinalizable(Runtime& runtime) {
    RootQueue& queue = runtime.heap.references().finalizable;
    if (queue.empty())
        return {};
    runtime.finalizers.beginFinalizer();
    return runtime.load(queue.pop());
}

std::uint64_t finalizerTicket(Runtime& runtime) {
    return runtime.finalizers.ticket();
}

/// Otherwise it empties the fuel, so that the thread stops at its next block and the other one has its turn.
bool yieldUnless(bool goesOn, Runtime& runtime) {
    if (!goesOn) {
        runtime.meter.settle(runtime.instruction);
        runtime.meter.refuel(runtime.instruction, runtime.meter.now() - ModelTime{1});
    }
    return goesOn;
}

bool finalizersHaveRun(Runtime& runtime, std::uint64_t ticket) {
    return yieldUnless(runtime.finalizers.haveRun(ticket), runtime);
}

bool finalizersMayGoOn(Runtime& runtime) {
    return yieldUnless(runtime.finalizers.mayGoOn(), runtime);
}

}  // namespace

std::vector<Native> referenceNatives() {
    return {native<readReferent>("GcLab.Internal.References.Read"),
            native<softClock>("GcLab.Internal.References.SoftClock"),
            native<takeCleared>("GcLab.Internal.References.TakeCleared"),
            native<objectHasDestructor>("GcLab.Internal.Finalizers.HasDestructor"),
            native<giveFinalizable>("GcLab.Internal.Finalizers.Give"),
            native<takeFinalizable>("GcLab.Internal.Finalizers.Take"),
            native<finalizerTicket>("GcLab.Internal.Finalizers.Ticket"),
            native<finalizersHaveRun>("GcLab.Internal.Finalizers.HaveRun"),
            native<finalizersMayGoOn>("GcLab.Internal.Finalizers.MayGoOn")};
}

}  // namespace gclab::vm
