#include <algorithm>
#include <bit>
#include <chrono>

#include "core/language/unicode.h"
#include "core/vm/natives/boxing.h"
#include "core/vm/natives/elements.h"
#include "core/vm/natives/native.h"
#include "core/vm/utf8.h"

namespace gclab::vm {
namespace {

void fail(Runtime& runtime, ObjectArgument message) {
    throw ProgramExited{*message ? toUtf8(runtime.charactersOf(*message)) : ""};
}

void exitProgram(std::int32_t status) {
    throw ProgramExited{status};
}

void askForInput(Runtime& runtime) {
    runtime.hasAskedForInput = true;
}

std::int64_t ticks(Runtime& runtime) {
    runtime.meter.settle(runtime.instruction);
    return runtime.meter.now() / std::chrono::nanoseconds{100};
}

Reference fullTypeName(Runtime& runtime, ObjectArgument value) {
    return runtime.newString(language::toUtf16(runtime.executable[runtime.typeOf(*value)].type->fullName));
}

std::int32_t typeNumber(Runtime& runtime, ObjectArgument value) {
    return static_cast<std::int32_t>(runtime.typeOf(*value));
}

std::int32_t identityHash(Runtime& runtime, ObjectArgument value) {
    runtime.typeOf(*value);  // Faults on null.
    const Address hash = addressOf(*value) + hashCodeOffset;
    if (runtime.memory.read<std::uint32_t>(hash) == 0)
        runtime.memory.write(hash, ++runtime.lastHashCode);
    return runtime.memory.read<std::int32_t>(hash);
}

Reference cloneObject(Runtime& runtime, ObjectArgument original) {
    const TypeId id = runtime.typeOf(*original);
    const ObjectType& type = runtime.types[id];
    const std::uint64_t length = runtime.lengthOrZero(*original);
    const Reference copy = runtime.allocateUnwatched(id, length);
    const Address to = addressOf(copy);
    const Address from = addressOf(*original);
    if (runtime.watcher) {
        // It reads a string's characters and a rectangle's bounds as soon as it hears of the object.
        const Bytes plain = type.fixedSize + (type.rank == 0 ? 0_B : type.elementSize * length);
        std::copy_n(runtime.memory.bytesAt(from + plain), (type.sizeFor(length) - plain).count(),
                    runtime.memory.bytesAt(to + plain));
        runtime.announce(copy);
    }
    if (type.hasReferent())
        runtime.readReferent(runtime.load(type.referenceFields.referentOf(*original)));
    const auto passBarrier = [&](Bytes start) {
        for (const Bytes offset : type.referenceOffsets)
            runtime.store(copy, slotAt(to + start + offset), runtime.load(slotAt(from + start + offset)));
    };
    if (type.elementSize == 0_B)
        passBarrier(0_B);
    else if (type.referenceOffsets.empty() || !storesAreHeard(runtime, {to, type.sizeFor(length)}))
        runtime.meter.charge(Work::Barrier, type.referenceOffsets.size() * length);
    else
        for (std::uint64_t index = 0; index < length; ++index)
            passBarrier(type.fixedSize + type.elementSize * index);
    const Bytes header = runtime.layout.headerSize;
    runtime.copyValue(copy, to + header, from + header, Shape{.size = type.sizeFor(length) - header});
    return copy;
}

std::int32_t fieldCount(Runtime& runtime, ObjectArgument box) {
    return static_cast<std::int32_t>(runtime.executable[runtime.typeOf(*box)].fields.size());
}

Reference fieldAt(Runtime& runtime, ObjectArgument box, std::int32_t index) {
    return boxMember(runtime, box, runtime.executable[runtime.typeOf(*box)].fields.at(index));
}

Reach reachOf(bool full) {
    return full ? Reach::Full : Reach::Young;
}

void collectNow(Runtime& runtime, bool full) {
    runtime.collect(reachOf(full));
}

std::int32_t collectionCount(Runtime& runtime, bool full) {
    return static_cast<std::int32_t>(runtime.heap.collectionCount(reachOf(full)));
}

std::uint64_t bytesInUse(Runtime& runtime) {
    return totalUsed(runtime.collector.usage()).count();
}

std::uint64_t bytesAllocated(Runtime& runtime) {
    Bytes total{};
    for (const Allocated& tally : runtime.allocatedByType)
        total += tally.bytes;
    return total.count();
}

bool isYoung(Runtime& runtime, ObjectArgument value) {
    return runtime.collector.isYoung(*value);
}

template <class To, class From>
To sameBits(From value) {
    return std::bit_cast<To>(value);
}

}  // namespace

std::vector<Native> runtimeNatives() {
    return {native<fail>("GcLab.Internal.Vm.Fail"),
            native<exitProgram>("GcLab.Internal.Vm.Exit"),
            native<askForInput>("GcLab.Internal.Vm.AskForInput"),
            native<ticks>("GcLab.Internal.Vm.Ticks"),
            native<fullTypeName>("GcLab.Internal.Vm.FullTypeName"),
            native<typeNumber>("GcLab.Internal.Vm.TypeNumber"),
            native<identityHash>("GcLab.Internal.Vm.IdentityHash"),
            native<cloneObject>("GcLab.Internal.Vm.Clone"),
            native<fieldCount>("GcLab.Internal.Vm.FieldCount", Boxes::Fields),
            native<fieldAt>("GcLab.Internal.Vm.FieldAt", Boxes::Fields),
            native<enumValue>("GcLab.Internal.Vm.EnumValue"),
            native<sameBits<std::int64_t, double>>("GcLab.Internal.Vm.DoubleToBits"),
            native<sameBits<double, std::int64_t>>("GcLab.Internal.Vm.BitsToDouble"),
            native<collectNow>("GcLab.Internal.Collector.Collect"),
            native<collectionCount>("GcLab.Internal.Collector.CollectionCount"),
            native<bytesInUse>("GcLab.Internal.Collector.BytesInUse"),
            native<bytesAllocated>("GcLab.Internal.Collector.BytesAllocated"),
            native<isYoung>("GcLab.Internal.Collector.IsYoung")};
}

}  // namespace gclab::vm
