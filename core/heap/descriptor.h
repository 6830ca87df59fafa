#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/heap/type_table.h"

namespace gclab {

/// The ways in which SGen says where an object's references are. Those without any come first.
enum class DescriptorKind : std::uint8_t {
    SmallPointerFree,
    ComplexPointerFree,
    VectorPointerFree,
    Bitmap,
    RunLength,
    Complex,
    VectorOfReferences,
    VectorBitmap,
    ComplexArray
};

std::string_view nameOf(DescriptorKind kind);

/// Calls `visit` with the number of each bit that is set, lowest first.
template <class Visit>
void forEachBit(std::uint64_t bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(std::uint64_t{static_cast<unsigned>(std::countr_zero(bits))});
}

/// All that a collector knows of a type: how large its objects are, and which of their words to follow.
/// A word is as wide as a slot.
class alignas(64) Descriptor {
public:
    Descriptor(const ObjectType& type, const Layout& layout);

    DescriptorKind kind() const { return kind_; }
    bool hasReferences() const { return kind_ >= DescriptorKind::Bitmap; }
    bool isArrayWithReferences() const { return kind_ >= DescriptorKind::VectorOfReferences; }
    /// Whether it is a soft, weak, final or phantom reference.
    bool hasReferent() const { return hasReferent_; }
    /// Whether a bitmap says all that a trace needs to know.
    bool isPlainBitmap() const { return kind_ == DescriptorKind::Bitmap && !hasReferent_; }
    /// In one object, or in one element of an array.
    std::uint64_t slotCount() const { return slotCount_; }

    Bytes sizeOf(Memory memory, Reference object) const {
        if (elementSize_ == 0_B)
            return fixedSize_;
        return (fixedSize_ + elementSize_ * lengthOf(memory, object) + Bytes{trailerSize_})
            .roundedUpTo(objectAlignment);
    }

    /// Calls `visit` with each slot of the object, in address order, and returns how many it has.
    template <class Slots, class Visit>
    std::uint64_t forEachSlot(Memory memory, Reference object, Visit& visit) const {
        const Address start = addressOf(object);
        if (kind_ == DescriptorKind::Bitmap)
            visitBitmap<Slots>(start, bitmap_, visit);
        else if (kind_ == DescriptorKind::RunLength)
            visitRun<Slots>(start + wordSize<Slots> * firstWord_, slotCount_, visit);
        else if (kind_ == DescriptorKind::Complex)
            visitSideBitmap<Slots>(start, visit);
        else if (isArrayWithReferences())
            return visitElements<Slots>(start + fixedSize_, lengthOf(memory, object), visit);
        return slotCount_;
    }

    /// The same for a descriptor that is known to be a bitmap.
    template <class Slots, class Visit>
    void forEachSlotByBitmap(Reference object, Visit& visit) const {
        visitBitmap<Slots>(addressOf(object), bitmap_, visit);
    }

    /// The same for only those slots of an array that lie in `window`.
    template <class Slots, class Visit>
    std::uint64_t forEachSlotIn(Memory memory, Reference array, AddressRange window, Visit& visit) const {
        const Address elements = addressOf(array) + fixedSize_;
        const Address start = std::max(window.start, elements);
        const Address end = std::min(window.end(), elements + elementSize_ * lengthOf(memory, array));
        if (start >= end)
            return 0;
        if (kind_ == DescriptorKind::VectorOfReferences)
            return visitRun<Slots>(start, (end - start) / wordSize<Slots>, visit);

        std::uint64_t visited = 0;
        auto visitIfInside = [&](Slot slot) {
            if (window.contains(slot)) {
                visit(slot);
                ++visited;
            }
        };
        const std::uint64_t first = (start - elements) / elementSize_;
        const std::uint64_t last = (end - elements - 1_B) / elementSize_;
        visitElements<Slots>(elements + elementSize_ * first, last - first + 1, visitIfInside);
        return visited;
    }

private:
    template <class Slots>
    static constexpr Bytes wordSize{sizeof(typename Slots::Word)};

    std::uint64_t lengthOf(Memory memory, Reference object) const {
        return memory.read<std::uint32_t>(addressOf(object) + Bytes{lengthOffset_});
    }

    template <class Slots, class Visit>
    static void visitBitmap(Address start, std::uint64_t bitmap, Visit& visit) {
        forEachBit(bitmap, [&](std::uint64_t word) { visit(slotAt(start + wordSize<Slots> * word)); });
    }

    template <class Slots, class Visit>
    static std::uint64_t visitRun(Address start, std::uint64_t count, Visit& visit) {
        for (std::uint64_t word = 0; word < count; ++word)
            visit(slotAt(start + wordSize<Slots> * word));
        return count;
    }

    template <class Slots, class Visit>
    void visitSideBitmap(Address start, Visit& visit) const {
        for (const std::uint64_t bitmap : sideBitmap_) {
            visitBitmap<Slots>(start, bitmap, visit);
            start = start + wordSize<Slots> * 64;
        }
    }

    template <class Slots, class Visit>
    std::uint64_t visitElements(Address start, std::uint64_t count, Visit& visit) const {
        if (kind_ == DescriptorKind::VectorOfReferences)
            return visitRun<Slots>(start, count * slotCount_, visit);
        for (std::uint64_t element = 0; element < count; ++element) {
            if (kind_ == DescriptorKind::VectorBitmap)
                visitBitmap<Slots>(start + elementSize_ * element, bitmap_, visit);
            else
                visitSideBitmap<Slots>(start + elementSize_ * element, visit);
        }
        return count * slotCount_;
    }

    Bytes fixedSize_;
    Bytes elementSize_;
    std::uint64_t bitmap_ = 0;
    /// For the complex kinds, whose bitmap does not fit in one word.
    std::vector<std::uint64_t> sideBitmap_;
    std::uint32_t slotCount_;
    std::uint32_t firstWord_ = 0;
    std::uint16_t trailerSize_;
    std::uint8_t lengthOffset_;
    bool hasReferent_;
    DescriptorKind kind_;
};

}  // namespace gclab
