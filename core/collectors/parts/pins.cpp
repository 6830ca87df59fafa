#include "core/collectors/parts/pins.h"

#include <algorithm>

#include "core/collectors/parts/header_word.h"

namespace gclab {

void PinnedHandles::add(Reference object) {
    ++counts_[object];
    tell(Action::Pinned, object);
}

void PinnedHandles::remove(Reference object) {
    if (--counts_.at(object) == 0)
        counts_.erase(object);
    tell(Action::Unpinned, object);
}

std::vector<Reference> PinnedHandles::objects() const {
    std::vector<Reference> objects;
    objects.reserve(counts_.size());
    for (const auto& [object, count] : counts_)
        objects.push_back(object);
    return objects;
}

// The witness knows nothing of immortal objects.
void PinnedHandles::tell(Action action, Reference object) const {
    if (heap_.collectedArea().contains(object))
        heap_.tell(action, object, {}, Why::HeldByHandle);
}

bool PinQueue::add(Reference object) {
    if (HeaderWord{heap_.memory(), object}.isPinned())
        return false;
    HeaderWord::setPinned(heap_.memory(), object, true);
    objects_.push_back(object);
    return true;
}

std::vector<PinnedObject> PinQueue::release() {
    const Memory memory = heap_.memory();
    std::ranges::sort(objects_);
    std::vector<PinnedObject> pinned;
    pinned.reserve(objects_.size());
    for (const Reference object : objects_) {
        HeaderWord::setPinned(memory, object, false);
        pinned.push_back({{addressOf(object), heap_.sizeOf(object)}, typeIdOf(memory, object)});
    }
    objects_.clear();
    return pinned;
}

}  // namespace gclab
