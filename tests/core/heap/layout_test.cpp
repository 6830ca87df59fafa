#include "core/heap/layout.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/heap/type_table.h"

// The sizes are those of Mono 6.8 and of HotSpot 17, on x86-64.

namespace gclab::test {
namespace {

using testing::ElementsAre;

const Shape byteField{1_B, 1_B};
const Shape intField{4_B, 4_B};
const Shape longField{8_B, 8_B};
const Shape referenceField = monoLayout.referenceShape();

Placement classOf(const std::vector<Shape>& fields, const Shape& parent = monoLayout.headerShape()) {
    return monoLayout.placeClass(parent, fields);
}

TEST(Layout, AStructKeepsItsDeclaredOrder) {
    const Placement placed =
        Layout::placeStruct(std::vector{intField, referenceField, intField, referenceField, byteField});
    EXPECT_THAT(placed.fieldOffsets, ElementsAre(0_B, 8_B, 16_B, 24_B, 32_B));
    EXPECT_THAT(placed.shape.referenceOffsets, ElementsAre(8_B, 24_B));
    EXPECT_EQ(placed.shape.size, 40_B);
}

TEST(Layout, AnEmptyStructTakesOneByte) {
    EXPECT_EQ(Layout::placeStruct({}).shape.size, 1_B);
}

TEST(Layout, AClassPutsWhatHoldsReferencesFirst) {
    const Shape mixed = Layout::placeStruct(std::vector{intField, referenceField}).shape;
    const Placement placed = classOf({byteField, mixed, intField, referenceField});
    EXPECT_THAT(placed.fieldOffsets, ElementsAre(40_B, 16_B, 44_B, 32_B));
    EXPECT_THAT(placed.shape.referenceOffsets, ElementsAre(24_B, 32_B));
}

TEST(Layout, ASubclassStartsAtItsParentsAlignment) {
    EXPECT_THAT(classOf({byteField}, classOf({byteField}).shape).fieldOffsets, ElementsAre(17_B));
    EXPECT_THAT(classOf({byteField}, classOf({intField, byteField}).shape).fieldOffsets, ElementsAre(24_B));
    EXPECT_THAT(classOf({byteField}, classOf({longField, byteField}).shape).fieldOffsets, ElementsAre(32_B));
}

TEST(TypeTable, SizesAreMonos) {
    TypeTable types{monoLayout};
    const auto sizeOf = [&](TypeId type, std::uint64_t length) { return types[type].sizeFor(length); };
    EXPECT_EQ(sizeOf(types.addObject("object", monoLayout.headerShape()), 0), 16_B);
    EXPECT_EQ(sizeOf(types.addObject("boxed byte", classOf({byteField}).shape), 0), 24_B);
    EXPECT_EQ(sizeOf(types.addArray("object[]", referenceField, 1), 12), 128_B);
    EXPECT_EQ(sizeOf(types.addArray("int[]", intField, 1), 6), 56_B);
    EXPECT_EQ(sizeOf(types.addArray("int[,]", intField, 2), 6), 72_B);
    EXPECT_EQ(sizeOf(types.addArray("byte[,,]", byteField, 3), 1), 64_B);
    EXPECT_EQ(sizeOf(types.addString("string"), 5), 32_B);
    EXPECT_EQ(sizeOf(types.addString("string"), 6), 40_B);
}

TEST(TypeTable, DescribesEachTypeUnderItsId) {
    TypeTable types{monoLayout};
    const TypeId id = types.addArray("object[]", referenceField, 1);
    const TypeDescription description = types.describe().at(static_cast<std::size_t>(id));
    EXPECT_EQ(description.name, "object[]");
    EXPECT_EQ(description.descriptor, "vector of references");
    EXPECT_EQ(description.size, 32_B);
    EXPECT_EQ(description.elementSize, 8_B);
}

TEST(HotSpotLayout, FieldsGoWidestFirstAndFillTheHoleAfterTheHeader) {
    const Shape reference = hotSpotLayout.referenceShape();
    const Shape header = hotSpotLayout.headerShape();
    const Placement mixed =
        hotSpotLayout.placeClass(header, std::vector{byteField, reference, intField, longField});
    EXPECT_THAT(mixed.fieldOffsets, ElementsAre(24_B, 28_B, 12_B, 16_B));
    EXPECT_THAT(hotSpotLayout.placeClass(header, std::vector{longField, reference}).fieldOffsets,
                ElementsAre(16_B, 12_B));
}

TEST(HotSpotLayout, ASubclassFillsItsParentsHoles) {
    const Shape reference = hotSpotLayout.referenceShape();
    const Shape parent = hotSpotLayout.placeClass(hotSpotLayout.headerShape(), std::vector{longField}).shape;
    const Shape child = hotSpotLayout.placeClass(parent, std::vector{longField}).shape;
    const Placement last = hotSpotLayout.placeClass(child, std::vector{reference, reference});
    EXPECT_THAT(last.shape.referenceOffsets, ElementsAre(12_B, 32_B));
    EXPECT_EQ(hotSpotLayout.placeClass(parent, std::vector(4, byteField)).shape.size, 24_B);
}

TEST(HotSpotLayout, ObjectsHaveJavasSizes) {
    TypeTable types{hotSpotLayout};
    const auto boxOf = [&](const Shape& field) {
        return types.addObject(
            "", hotSpotLayout.placeClass(hotSpotLayout.headerShape(), std::vector{field}).shape);
    };
    const auto sizeOf = [&](TypeId type, std::uint64_t length = 0) { return types[type].sizeFor(length); };
    EXPECT_EQ(sizeOf(types.addObject("", hotSpotLayout.headerShape())), 16_B);
    EXPECT_EQ(sizeOf(boxOf(intField)), 16_B);
    EXPECT_EQ(sizeOf(boxOf(longField)), 24_B);
    EXPECT_EQ(sizeOf(types.addArray("", byteField, 1), 0), 16_B);
    EXPECT_EQ(sizeOf(types.addArray("", byteField, 1), 1), 24_B);
    EXPECT_EQ(sizeOf(types.addArray("", hotSpotLayout.referenceShape(), 1), 3), 32_B);
    EXPECT_EQ(sizeOf(types.addString(""), 10), 24_B + 40_B);
}

}  // namespace
}  // namespace gclab::test
