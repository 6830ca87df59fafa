#include "core/collectors/parts/cheney_scan.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/collectors/parts/header_word.h"

namespace gclab {

CheneyScan::CheneyScan(const Heap& heap, ReferenceProcessor& references, GapSpace& to,
                       std::span<const AddressRange> leftInToSpace)
    : heap_{heap},
      memory_{heap.memory()},
      collected_{heap.collectedArea()},
      witness_{heap.witness()},
      scanner_{heap, references, *this},
      to_{to},
      leftInToSpace_{leftInToSpace},
      scan_{to.top()},
      unmoved_{heap} {
    if (witness_)
        witness_->point("scan", scan_);
}

void CheneyScan::pin(std::span<const Reference> objects) {
    for (const Reference object : objects) {
        heap_.tell(Action::Pinned, object, {}, Why::HeldByHandle);
        keepInPlace(object, {});
    }
}

void CheneyScan::keepAlive(Slot slot) {
    const Reference object = memory_.load<NarrowSlots>(slot);
    if (!collected_.contains(object))
        return;
    if (const HeaderWord header{memory_, object}; header.isForwarded()) {
        memory_.store<NarrowSlots>(slot, header.forwardee());
        if (witness_)
            witness_->redirected(slot, object);
    } else if (isAlive(object)) {
        if (witness_)
            witness_->seenBefore(object, slot);
    } else if (to_.range().contains(object)) {
        keepInPlace(object, slot);
    } else {
        copy(object, slot);
    }
}

void CheneyScan::copy(Reference object, Slot via) {
    const Bytes size = heap_.sizeOf(object);
    const Reference copy = to_.allocate(size);
    if (!copy) {
        stranded_ += size;
        heap_.tell(Action::Stranded, object, via);
        keepInPlace(object, via);
        return;
    }
    std::memcpy(memory_.bytesAt(copy), memory_.bytesAt(object), size.count());
    HeaderWord::forward(memory_, object, copy);
    memory_.store<NarrowSlots>(via, copy);
    ++work_[Work::ObjectCopied];
    work_[Work::ByteCopied] += size.count();
    if (witness_)
        witness_->copied(object, copy, via, "to scan");
}

void CheneyScan::keepInPlace(Reference object, Slot via) {
    unmoved_.add(object);
    greyInPlace_.push_back(object);
    ++work_[Work::ObjectPinned];
    if (witness_)
        witness_->marked(object, via, "to scan in place");
}

[[gnu::flatten]] void CheneyScan::drain() {
    while (findNextCopy() || !greyInPlace_.empty()) {
        if (greyInPlace_.empty()) {
            const Reference object = objectAt(scan_);
            scan(object);
            scan_ = scan_ + heap_.sizeOf(object);
        } else {
            const Reference object = greyInPlace_.back();
            greyInPlace_.pop_back();
            scan(object);
        }
    }
    if (witness_)
        witness_->point("scan", scan_);
}

bool CheneyScan::findNextCopy() {
    while (scan_ != to_.top() && scan_ == to_.gaps()[scanGap_].top)
        scan_ = to_.gaps()[++scanGap_].range.start;
    return scan_ != to_.top();
}

void CheneyScan::scan(Reference object) {
    if (witness_) {
        witness_->point("scan", scan_);
        witness_->scanning(object);
    }
    scanner_.scan(object, [this](Slot slot) { keepAlive(slot); });
}

bool CheneyScan::isAlive(Reference object) const {
    return !collected_.contains(object) || HeaderWord{memory_, object}.hasSurvived() ||
           (to_.range().contains(object) && !wasLeftInToSpace(object));
}

bool CheneyScan::wasLeftInToSpace(Reference object) const {
    return std::ranges::binary_search(leftInToSpace_, addressOf(object), {}, &AddressRange::start);
}

std::vector<AddressRange> CheneyScan::takeUnmoved() {
    std::vector<AddressRange> extents;
    for (const PinnedObject& object : unmoved_.release())
        extents.push_back(object.extent);
    return extents;
}

void CheneyScan::report(Collection& collection) {
    scanner_.report(collection);
    collection.count(Figure::ObjectsTraced, work_[Work::ObjectCopied] + work_[Work::ObjectPinned]);
    collection.count(Figure::StrandedBytes, std::exchange(stranded_, 0_B).count());
    for (const Work work : {Work::ObjectCopied, Work::ByteCopied, Work::ObjectPinned})
        collection.count(work, std::exchange(work_[work], 0));
}

}  // namespace gclab
