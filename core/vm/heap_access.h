#pragma once

#include <cstdint>
#include <string_view>

#include "core/heap/collector.h"
#include "core/heap/object_header.h"
#include "core/heap/slot_format.h"
#include "core/vm/watcher.h"

// How the program touches objects. The interpreter inlines these, and the natives share them.

namespace gclab::vm {

struct CallDirectly {
    ModelTime operator()(auto service) const { return service(); }
};

/// The one write barrier. The caller pays `Work::Barrier`, and the time that this returns. `call` runs the
/// part in which the collector hears of the store.
template <class Slots, class Caller = CallDirectly>
[[gnu::always_inline]] inline ModelTime storeReference(Memory memory, Collector& collector, Reference owner,
                                                       Slot slot, Reference value, Watcher* watcher,
                                                       Caller call = {}) {
    const Reference old = memory.load<Slots>(slot);
    memory.store<Slots>(slot, value);
    if (watcher)
        watcher->stored(slot, old, value);
    if (!collector.barrier.passes(slot, value)) [[likely]]
        return {};
    return call(
        [&collector, owner, slot, old, value] { return collector.recordStore(owner, slot, old, value); });
}

/// Copies a value of any type into `owner`. The two places are the same or do not overlap.
template <class Slots>
ModelTime storeValue(Memory memory, Collector& collector, Reference owner, Address to, Address from,
                     const Shape& shape, Watcher* watcher) {
    ModelTime time{};
    for (const Bytes offset : shape.referenceOffsets)
        time += storeReference<Slots>(memory, collector, owner, slotAt(to + offset),
                                      memory.load<Slots>(slotAt(from + offset)), watcher);
    std::memmove(memory.bytesAt(to), memory.bytesAt(from), shape.size.count());
    return time;
}

/// Null if the object does not fit.
[[gnu::always_inline]] inline Reference bumpAllocate(AllocationBuffer& buffer, Bytes size) {
    const Address start = buffer.cursor;
    if (start + size > buffer.limit) [[unlikely]]
        return {};
    buffer.cursor = start + size;
    return objectAt(start);
}

/// Makes zeroed memory an object. The length is ignored unless the type has elements.
[[gnu::always_inline]] inline void formatObject(Memory memory, Reference object, TypeId id,
                                                const ObjectType& type, std::uint64_t length) {
    memory.write(object, newHeaderWord(id));
    if (type.elementSize != 0_B)
        memory.write(addressOf(object) + type.lengthOffset, static_cast<std::uint32_t>(length));
}

inline void writeCharacters(Memory memory, const Layout& layout, Reference string, std::u16string_view text) {
    text.copy(reinterpret_cast<char16_t*>(memory.bytesAt(addressOf(string) + layout.stringCharactersOffset)),
              text.size());
}

}  // namespace gclab::vm
