#include "core/vm/handle_table.h"

#include "core/vm/runtime.h"

namespace gclab::vm {
namespace {

HandleId handleFor(std::uint32_t index, std::uint32_t use) {
    return HandleId{std::uint64_t{use} << 32 | index};
}

}  // namespace

HandleId HandleTable::open(Reference object, bool pins) {
    if (free_.empty()) {
        if (!runtime_.executable.handleSlots.contains(slotOf(entries_.size())))
            throw FaultRaised{Fault::OutOfMemory};
        free_.push_back(entries_.size());
        entries_.emplace_back();
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    entries_[index] = {entries_[index].use + 1, pins};
    const HandleId handle = handleFor(index, entries_[index].use);
    set(handle, object);
    return handle;
}

bool HandleTable::isOpen(HandleId handle) const {
    const std::uint32_t index = indexOf(handle);
    return index < entries_.size() && entries_[index].use % 2 == 1 &&
           handle == handleFor(index, entries_[index].use);
}

void HandleTable::close(HandleId handle) {
    set(handle, {});
    ++entries_[indexOf(handle)].use;
    free_.push_back(indexOf(handle));
}

Reference HandleTable::get(HandleId handle) const {
    return runtime_.load(slotOf(indexOf(handle)));
}

void HandleTable::set(HandleId handle, Reference object) {
    if (entries_[indexOf(handle)].pins) {
        const AddressRange collected = runtime_.heap.collectedArea();  // Literals never move anyway.
        if (collected.contains(object))
            runtime_.collector.pin(object);
        if (collected.contains(get(handle)))
            runtime_.collector.unpin(get(handle));
    }
    runtime_.store({}, slotOf(indexOf(handle)), object);
}

void HandleTable::listRoots(std::vector<Slot>& roots) const {
    for (std::uint32_t index = 0; index < entries_.size(); ++index)
        if (entries_[index].use % 2 == 1)
            roots.push_back(slotOf(index));
}

Slot HandleTable::slotOf(std::uint32_t index) const {
    return slotAt(runtime_.executable.handleSlots.start + Bytes{registerSize} * index);
}

}  // namespace gclab::vm
