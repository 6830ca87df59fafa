#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/collectors/parts/object_bitmap.h"
#include "core/heap/slot_format.h"

namespace gclab {

/// A set of objects that is quick to change, and to list however large the heap is. A bitmap has the truth;
/// beside it is a list that may also hold former members.
class ObjectSet {
public:
    explicit ObjectSet(Address end) : members_{end} {}

    bool empty() const { return size_ == 0; }
    bool contains(Reference object) const { return members_.test(object); }

    void add(Reference object) {
        if (contains(object))
            return;
        if (listed_.size() > 2 * size_ + slack)
            dropFormerMembers(listed_);
        members_.set(object);
        listed_.push_back(NarrowSlots::encode(object));
        ++size_;
    }

    void remove(Reference object) {
        if (!contains(object))
            return;
        members_.clear(object);
        if (--size_ == 0)
            listed_.clear();
        else if (listed_.back() == NarrowSlots::encode(object))
            listed_.pop_back();
    }

    /// In address order.
    std::vector<Reference> members() const {
        std::vector<NarrowSlots::Word> words = listed_;
        dropFormerMembers(words);
        std::vector<Reference> objects(words.size());
        std::ranges::transform(words, objects.begin(), NarrowSlots::decode);
        return objects;
    }

private:
    static constexpr std::size_t slack = 64;

    void dropFormerMembers(std::vector<NarrowSlots::Word>& words) const {
        std::erase_if(words, [this](NarrowSlots::Word word) { return !contains(NarrowSlots::decode(word)); });
        if (!std::ranges::is_sorted(words))
            std::ranges::stable_sort(words);  // A merge sort suits the long runs that are in order already.
        words.erase(std::unique(words.begin(), words.end()), words.end());
    }

    ObjectBitmap members_;
    std::vector<NarrowSlots::Word> listed_;
    std::size_t size_ = 0;
};

}  // namespace gclab
