#include "core/heap/descriptor.h"

#include <array>

namespace gclab {
namespace {

// SGen packs a descriptor into one word, and these limits are the widths of its fields.
constexpr Bytes largestSizeInDescriptor = 8000_B;
constexpr Bytes largestVectorElement = 1023_B;
constexpr std::uint64_t lastBitmapWord = 62;
constexpr std::uint64_t lastVectorBitmapWord = 47;
constexpr std::uint64_t runLimit = 256;

using WordNumbers = std::vector<std::uint64_t>;

DescriptorKind kindOfObject(Bytes size, const WordNumbers& words) {
    const bool small = size <= largestSizeInDescriptor;
    if (words.empty())
        return small ? DescriptorKind::SmallPointerFree : DescriptorKind::ComplexPointerFree;
    if (small && words.back() <= lastBitmapWord)
        return DescriptorKind::Bitmap;
    const bool unbroken = words.back() - words.front() + 1 == words.size();
    if (small && unbroken && words.front() < runLimit && words.size() < runLimit)
        return DescriptorKind::RunLength;
    return DescriptorKind::Complex;
}

DescriptorKind kindOfArray(Bytes elementSize, Bytes wordSize, const WordNumbers& words) {
    const bool small = elementSize <= largestVectorElement;
    if (words.empty())
        return small ? DescriptorKind::VectorPointerFree : DescriptorKind::ComplexPointerFree;
    if (small && wordSize * words.size() == elementSize)
        return DescriptorKind::VectorOfReferences;
    if (small && words.back() <= lastVectorBitmapWord)
        return DescriptorKind::VectorBitmap;
    return DescriptorKind::ComplexArray;
}

}  // namespace

std::string_view nameOf(DescriptorKind kind) {
    static constexpr std::array<std::string_view, 9> names{"small pointer-free",
                                                           "complex pointer-free",
                                                           "pointer-free vector",  //
                                                           "bitmap",
                                                           "run-length",
                                                           "complex",  //
                                                           "vector of references",
                                                           "vector with bitmap",
                                                           "complex array"};
    return names.at(static_cast<std::size_t>(kind));
}

Descriptor::Descriptor(const ObjectType& type, const Layout& layout)
    : fixedSize_{type.fixedSize},
      elementSize_{type.elementSize},
      slotCount_{static_cast<std::uint32_t>(type.referenceOffsets.size())},
      trailerSize_{static_cast<std::uint16_t>(type.trailerSize.count())},
      lengthOffset_{static_cast<std::uint8_t>(type.lengthOffset.count())},
      hasReferent_{type.hasReferent()} {
    WordNumbers words;
    for (const Bytes offset : type.referenceOffsets)
        words.push_back(offset / layout.referenceSize);

    if (type.rank > 0)
        kind_ = kindOfArray(type.elementSize, layout.referenceSize, words);
    else if (type.elementSize > 0_B)
        kind_ = DescriptorKind::ComplexPointerFree;  // A string.
    else
        kind_ = kindOfObject(type.fixedSize, words);

    if (kind_ == DescriptorKind::RunLength) {
        firstWord_ = static_cast<std::uint32_t>(words.front());
    } else if (kind_ == DescriptorKind::Bitmap || kind_ == DescriptorKind::VectorBitmap) {
        for (const std::uint64_t word : words)
            bitmap_ |= std::uint64_t{1} << word;
    } else if (kind_ == DescriptorKind::Complex || kind_ == DescriptorKind::ComplexArray) {
        sideBitmap_.resize(words.back() / 64 + 1);
        for (const std::uint64_t word : words)
            sideBitmap_[word / 64] |= std::uint64_t{1} << (word % 64);
    }
}

}  // namespace gclab
