#include "core/vm/natives/elements.h"

#include <cstring>

#include "core/vm/heap_access.h"

namespace gclab::vm {
namespace {

/// Calls `visit` with the offset of each element, in an order that reads every source before it is
/// overwritten.
template <class Visit>
void inCopyingOrder(const ElementRun& target, Address source, Visit visit) {
    const Bytes stride = target.shape.size;
    const std::uint64_t count = target.count;
    if (AddressRange::between(addressOf(target.array), target.start).contains(source)) {
        for (std::uint64_t index = count; index-- > 0;)
            visit(stride * index);
    } else {
        for (std::uint64_t index = 0; index < count; ++index)
            visit(stride * index);
    }
}

template <class Slots>
ModelTime copyThroughBarrier(const Runtime& runtime, const ElementRun target, Address source) {
    const Memory memory = runtime.memory;
    Collector& collector = runtime.collector;
    ModelTime time{};
    if (target.shape.size == Bytes{sizeof(typename Slots::Word)} && !runtime.watcher) {
        inCopyingOrder(target, source, [&](Bytes at) {
            time += storeReference<Slots>(memory, collector, target.array, slotAt(target.start + at),
                                          memory.load<Slots>(slotAt(source + at)), nullptr);
        });
    } else {
        inCopyingOrder(target, source, [&](Bytes at) {
            time += storeValue<Slots>(memory, collector, target.array, target.start + at, source + at,
                                      target.shape, runtime.watcher);
        });
    }
    return time;
}

/// After the bytes are moved: tells the collector of the first reference on each card that passes its filter.
template <class Slots>
void dirtyCards(const Runtime& runtime, const ElementRun target) {
    const Memory memory = runtime.memory;
    Collector& collector = runtime.collector;
    const BarrierFilter filter = collector.barrier;
    const std::uint64_t stride = target.shape.size.count();
    const std::uint64_t end = target.bytes().end().offset();
    for (const Bytes offset : target.shape.referenceOffsets) {
        for (std::uint64_t at = (target.start + offset).offset(); at < end; at += stride) {
            const Reference value = memory.load<Slots>(Slot{at});
            if (filter.passes(Slot{at}, value)) [[unlikely]] {
                collector.recordStore(target.array, Slot{at}, {}, value);
                const std::uint64_t leftOnCard = ~at & (collector.cardSize.count() - 1);
                at += leftOnCard - leftOnCard % stride;
            }
        }
    }
}

void chargeForRun(Runtime& runtime, const ElementRun& target) {
    runtime.meter.charge(Work::Barrier, target.shape.referenceOffsets.size() * target.count);
    runtime.meter.charge(Work::LibraryByte, target.bytes().size.count());
}

}  // namespace

bool storesAreHeard(const Runtime& runtime, AddressRange slots) {
    const AddressRange filtered = runtime.collector.barrier.slots;
    return runtime.watcher != nullptr || filtered.contains(slots.start) || slots.contains(filtered.start);
}

void copyRun(Runtime& runtime, const ElementRun& target, Address source) {
    const bool isHeard = !target.shape.referenceOffsets.empty() && storesAreHeard(runtime, target.bytes());
    withSlotFormat(runtime.layout, [&]<class Slots>(Slots) {
        if (isHeard && (runtime.watcher || runtime.collector.cardSize == 0_B)) {
            runtime.meter.fuel -= copyThroughBarrier<Slots>(runtime, target, source);
            return;
        }
        std::memmove(runtime.memory.bytesAt(target.start), runtime.memory.bytesAt(source),
                     target.bytes().size.count());
        if (isHeard)
            dirtyCards<Slots>(runtime, target);
    });
    chargeForRun(runtime, target);
}

void clearRun(Runtime& runtime, const ElementRun& target) {
    Collector& collector = runtime.collector;
    const bool nullIsHeard = runtime.watcher != nullptr || collector.barrier.values.contains(Reference{});
    if (nullIsHeard && !target.shape.referenceOffsets.empty())
        withSlotFormat(runtime.layout, [&]<class Slots>(Slots) {
            for (Address at = target.start; at < target.bytes().end(); at = at + target.shape.size)
                for (const Bytes offset : target.shape.referenceOffsets)
                    runtime.meter.fuel -= storeReference<Slots>(runtime.memory, collector, target.array,
                                                                slotAt(at + offset), {}, runtime.watcher);
        });
    std::memset(runtime.memory.bytesAt(target.start), 0, target.bytes().size.count());
    chargeForRun(runtime, target);
}

}  // namespace gclab::vm
