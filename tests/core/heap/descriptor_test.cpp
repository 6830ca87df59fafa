#include "core/heap/descriptor.h"

#include <random>

#include <gtest/gtest.h>

#include "tests/core/collectors/mutator.h"

namespace gclab::test {
namespace {

using Kind = DescriptorKind;

Kind kindOfClass(const Shape& shape) {
    TypeTable types{monoLayout};
    return Descriptor{types[types.addObject("", shape)], monoLayout}.kind();
}

Kind kindOfArrayOf(const Shape& element, int rank = 1) {
    TypeTable types{monoLayout};
    return Descriptor{types[types.addArray("", element, rank)], monoLayout}.kind();
}

TEST(Descriptor, ClassesGetMonosKindsOnBothSidesOfEachLimit) {
    EXPECT_EQ(kindOfClass(objectWith(8000_B, {})), Kind::SmallPointerFree);
    EXPECT_EQ(kindOfClass(objectWith(8008_B, {})), Kind::ComplexPointerFree);
    EXPECT_EQ(kindOfClass(objectWith(8000_B, {2})), Kind::Bitmap);
    EXPECT_EQ(kindOfClass(objectWith(8008_B, {2})), Kind::Complex);
    EXPECT_EQ(kindOfClass(runOfReferences(2, 61)), Kind::Bitmap);
    EXPECT_EQ(kindOfClass(runOfReferences(2, 62)), Kind::RunLength);
    EXPECT_EQ(kindOfClass(runOfReferences(2, 255)), Kind::RunLength);
    EXPECT_EQ(kindOfClass(runOfReferences(2, 256)), Kind::Complex);
    EXPECT_EQ(kindOfClass(runOfReferences(255, 1)), Kind::RunLength);
    EXPECT_EQ(kindOfClass(runOfReferences(256, 1)), Kind::Complex);
    EXPECT_EQ(kindOfClass(objectWith(512_B, {2, 63})), Kind::Complex);
}

TEST(Descriptor, ArraysGetMonosKindsOnBothSidesOfEachLimit) {
    EXPECT_EQ(kindOfArrayOf({1023_B, 1_B}), Kind::VectorPointerFree);
    EXPECT_EQ(kindOfArrayOf({1024_B, 1_B}), Kind::ComplexPointerFree);
    EXPECT_EQ(kindOfArrayOf(runOfReferences(0, 1), 2), Kind::VectorOfReferences);
    EXPECT_EQ(kindOfArrayOf(runOfReferences(0, 127)), Kind::VectorOfReferences);
    EXPECT_EQ(kindOfArrayOf(runOfReferences(0, 128)), Kind::ComplexArray);
    EXPECT_EQ(kindOfArrayOf(objectWith(1016_B, {47})), Kind::VectorBitmap);
    EXPECT_EQ(kindOfArrayOf(objectWith(1016_B, {48})), Kind::ComplexArray);
    EXPECT_EQ(kindOfArrayOf(objectWith(1024_B, {0})), Kind::ComplexArray);
}

TEST(Descriptor, AStringIsComplexPointerFree) {
    TypeTable types{monoLayout};
    EXPECT_EQ(Descriptor(types[types.addString("")], monoLayout).kind(), Kind::ComplexPointerFree);
}

/// Solid, sparse or without references, so that every kind comes up.
Shape randomShape(std::mt19937_64& random, std::uint64_t firstWord, Bytes wordSize) {
    const std::uint64_t words = firstWord + 1 + random() % (random() % 2 == 0 ? 12 : 300);
    const std::uint64_t percent = std::array{0, 10, 60, 100}.at(random() % 4);
    Shape shape{.size = wordSize * words, .alignment = wordSize};
    for (std::uint64_t word = firstWord; word < words; ++word)
        if (random() % 100 < percent)
            shape.referenceOffsets.push_back(wordSize * word);
    return shape;
}

std::vector<Slot> slotsByType(const ObjectType& type, Address object, std::uint32_t length) {
    std::vector<Slot> slots;
    for (std::uint32_t element = 0; element < (type.rank > 0 ? length : 1); ++element)
        for (const Bytes offset : type.referenceOffsets)
            slots.push_back(slotAt(
                object + (type.rank > 0 ? type.fixedSize + type.elementSize * element : 0_B) + offset));
    return slots;
}

template <class Slots>
class DescriptorScan : public testing::Test {};
using SlotFormats = testing::Types<WideSlots, NarrowSlots>;
TYPED_TEST_SUITE(DescriptorScan, SlotFormats);

TYPED_TEST(DescriptorScan, FindsExactlyTheSlotsOfTheTypeWholeOrCardByCard) {
    Layout layout = monoLayout;
    layout.referenceSize = Bytes{sizeof(typename TypeParam::Word)};
    std::array<std::byte, 64> header{};
    const Memory memory{header.data()};
    const Address start{8};
    std::mt19937_64 random{1};

    for (int turn = 0; turn < 600; ++turn) {
        TypeTable types{layout};
        const ObjectType& type =
            types[turn % 2 == 0
                      ? types.addObject("", randomShape(random, 4, layout.referenceSize))
                      : types.addArray("", randomShape(random, 0, layout.referenceSize), 1 + turn % 3)];
        const auto length = static_cast<std::uint32_t>(random() % 20);
        memory.write(start + layout.arrayLengthOffset, length);
        const Descriptor descriptor{type, layout};
        const std::vector<Slot> expected = slotsByType(type, start, length);
        ASSERT_EQ(descriptor.sizeOf(memory, objectAt(start)), type.sizeFor(length));

        std::vector<Slot> found;
        auto note = [&](Slot slot) { found.push_back(slot); };
        ASSERT_EQ(descriptor.forEachSlot<TypeParam>(memory, objectAt(start), note), expected.size());
        ASSERT_EQ(found, expected) << nameOf(descriptor.kind());
        if (!descriptor.isArrayWithReferences())
            continue;

        found.clear();
        for (Address card; card < start + type.sizeFor(length); card = card + 512_B)
            descriptor.forEachSlotIn<TypeParam>(memory, objectAt(start), {card, 512_B}, note);
        ASSERT_EQ(found, expected) << nameOf(descriptor.kind());
    }
}

}  // namespace
}  // namespace gclab::test
