#include "core/vm/runtime.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/vm/heap_access.h"
#include "core/vm/utf8.h"

namespace gclab::vm {
namespace {

constexpr std::uint64_t longestArray = std::numeric_limits<std::int32_t>::max();
// In characters. Listeners take a huge write in pieces, between which the run can be stopped.
constexpr std::size_t longestOutputEvent = 32'768;

}  // namespace

Runtime::Runtime(const language::Program& checked, Executable compiled, const Settings& settings,
                 Heap& programHeap, ModelClock& clock, Listener& listener, Watcher* programWatcher)
    : program{checked},
      executable{std::move(compiled)},
      heap{programHeap},
      collector{heap.collector()},
      types{heap.types()},
      layout{types.layout()},
      memory{heap.memory()},
      meter{executable, clock, program.userNodeCount()},
      watcher{programWatcher},
      initializerStarted(executable.initializerCount),
      allocatedByType(types.size()),
      finalizers{heap.references(), settings[finalizerLimit]},
      handles{*this},
      nativeArrays{*this, settings[nativeAccess]},
      nodes{program, executable},
      listener_{listener} {}

template <class Action>
void Runtime::inCollector(Action action) {
    meter.settle(instruction);
    const ModelTime before = meter.now();
    action();
    // After a pause, stop at the next block, so that whoever looks sees the heap as the pause left it.
    if (meter.now() != before)
        meter.refuel(instruction, before);
}

Reference Runtime::finishAllocation(Reference object, TypeId type, std::uint64_t length) {
    const bool isCounted = static_cast<bool>(object);
    const Bytes size = types[type].sizeFor(length);
    if (!object)
        inCollector([&] { object = heap.allocate(type, size); });
    if (!object)
        throw FaultRaised{Fault::OutOfMemory};
    formatObject(memory, object, type, types[type], length);
    if (isCounted || countAllocation(type, size))
        heap.sampler().pick(object);
    return object;
}

void Runtime::collect(Reach reach) {
    inCollector([&] { collector.collect(reach); });
}

void Runtime::beginStatement(StatementKind kind) {
    if (collector.worksAtStatements)
        inCollector([&] { collector.atStatement(); });
    if (watcher)
        watcher->statementBegins(kind);
}

Reference Runtime::announce(Reference object) const {
    if (watcher)
        watcher->allocated(object);
    return object;
}

Reference Runtime::allocate(TypeId type, std::uint64_t length) {
    return announce(allocateUnwatched(type, length));
}

Reference Runtime::allocateUnwatched(TypeId type, std::uint64_t length) {
    if (length > longestArray)
        throw FaultRaised{Fault::OutOfMemory};
    const Bytes size = types[type].sizeFor(length);
    Reference object = bumpAllocate(collector.buffer, size);
    if (object && !countAllocation(type, size))
        formatObject(memory, object, type, types[type], length);
    else
        object = finishAllocation(object, type, length);
    meter.charge(Work::Allocation, 1);
    meter.charge(Work::ByteAllocated, size.count());
    return object;
}

Reference Runtime::newRectangle(TypeId type, std::span<const std::int64_t> lengths) {
    std::uint64_t total = 1;
    for (const std::int64_t length : lengths) {
        if (static_cast<std::uint64_t>(length) > longestArray)
            throw FaultRaised{Fault::Overflow};
        total = std::min(total * length, longestArray + 1);
    }
    const Reference array = allocateUnwatched(type, total);
    for (int dimension = 0; dimension < std::ssize(lengths); ++dimension)
        memory.write(addressOf(array) + types[type].dimensionOffset(total, dimension),
                     static_cast<std::uint32_t>(lengths[dimension]));
    return announce(array);
}

Reference Runtime::newString(std::u16string_view characters) {
    const Reference string = allocateUnwatched(executable.stringType, characters.size());
    writeCharacters(memory, layout, string, characters);
    return announce(string);
}

TypeId Runtime::typeOf(Reference object) const {
    if (!object)
        throw FaultRaised{Fault::NullReference};
    return typeIdOf(memory, object);
}

std::uint32_t Runtime::lengthOf(Reference arrayOrString) const {
    return memory.read<std::uint32_t>(addressOf(arrayOrString) + types[typeOf(arrayOrString)].lengthOffset);
}

std::uint32_t Runtime::lengthOrZero(Reference object) const {
    return types[typeOf(object)].elementSize == 0_B ? 0 : lengthOf(object);
}

std::u16string_view Runtime::charactersOf(Reference string) const {
    return {
        reinterpret_cast<const char16_t*>(memory.bytesAt(addressOf(string) + layout.stringCharactersOffset)),
        lengthOf(string)};
}

bool Runtime::accepts(Reference array, Reference value) const {
    return !value ||
           program.isInstance(*executable[typeOf(value)].type, *executable[typeOf(array)].content.type);
}

Reference Runtime::load(Slot slot) const {
    return withSlotFormat(layout, [&]<class Slots>(Slots) { return memory.load<Slots>(slot); });
}

std::uint64_t Runtime::toRegister(Reference object) const {
    return withSlotFormat(layout, [&]<class Slots>(Slots) -> std::uint64_t { return Slots::encode(object); });
}

void Runtime::store(Reference owner, Slot slot, Reference value) {
    withSlotFormat(layout, [&]<class Slots>(Slots) {
        meter.fuel -= storeReference<Slots>(memory, collector, owner, slot, value, watcher);
    });
    meter.charge(Work::Barrier, 1);
}

void Runtime::copyValue(Reference owner, Address to, Address from, const Shape& shape) {
    withSlotFormat(layout, [&]<class Slots>(Slots) {
        meter.fuel -= storeValue<Slots>(memory, collector, owner, to, from, shape, watcher);
    });
    meter.charge(Work::Barrier, shape.referenceOffsets.size());
    meter.charge(Work::LibraryByte, shape.size.count());
}

void Runtime::readReferent(Reference referent) {
    if (heap.collectedArea().contains(referent))
        collector.recordWeakRead(referent);
}

void Runtime::writeOutput(std::u16string_view characters) {
    for (std::size_t start = 0; start < characters.size(); start += longestOutputEvent) {
        heap.pollForStop();
        heldBackOutput_ += characters.substr(start, longestOutputEvent);
        const std::size_t whole = heldBackOutput_.size() - (isHighSurrogate(heldBackOutput_.back()) ? 1 : 0);
        listener_.on(OutputWritten{toUtf8(std::u16string_view{heldBackOutput_}.substr(0, whole))});
        heldBackOutput_.erase(0, whole);
    }
}

}  // namespace gclab::vm
