#include "core/collectors/parts/compactor.h"

#include <array>

#include <gtest/gtest.h>

#include "core/collectors/serial/serial.h"
#include "tests/core/collectors/mutator.h"

namespace gclab::test {
namespace {

/// Four regions of 1 KiB, which the test fills by hand.
class CompactedRegions : public testing::Test {
protected:
    CompactedRegions() {
        for (std::size_t index = 0; index < regions.size(); ++index)
            regions.at(index) = {.space = {{program.heap.collectedArea().start + 1_KiB * index, 1_KiB}},
                                 .starts = &starts};
    }

    /// An array of references.
    Reference put(std::size_t region, Bytes size, bool marked = true) {
        const Reference object = regions.at(region).space.allocate(size);
        program.memory.write(object, newHeaderWord(program.objects));
        program.memory.write(addressOf(object) + 12_B, static_cast<std::uint32_t>((size - 16_B) / 4_B));
        starts.add(object, size);
        if (marked)
            marks.set(object);
        return object;
    }

    void compact() {
        Collection collection{program.heap, Reach::Full, 0};
        Compactor compactor{program.heap, collection, marks, regions};
        compactor.plan();
        compactor.adjust();
        compactor.slide();
    }

    Reference startOf(std::size_t region) const { return objectAt(regions.at(region).space.range.start); }
    Bytes usedIn(std::size_t region) const { return regions.at(region).space.used().size; }

    Mutator program{{"heap=2m"}, {}, serial::info()};
    ObjectBitmap marks{program.heap.collectedArea().end()};
    ObjectStarts starts{program.heap.collectedArea().end()};
    std::array<CompactedSpace, 4> regions;
};

TEST_F(CompactedRegions, NoObjectStraddlesTheEndOfOne) {
    put(0, 200_B, false);
    const Slot first = program.newStatic(put(0, 600_B));
    const Slot second = program.newStatic(put(3, 600_B));
    compact();
    EXPECT_EQ(program.load(first), startOf(0));
    EXPECT_EQ(program.load(second), startOf(1));
    EXPECT_EQ(usedIn(3), 0_B);
    EXPECT_EQ(starts.contentsOf({addressOf(startOf(1)) + 512_B, 512_B}).straddler, startOf(1));
    EXPECT_FALSE(starts.contains(startOf(3)));
    EXPECT_FALSE(marks.test(startOf(3)));
}

TEST_F(CompactedRegions, AnImmovableOneIsPassedOverButItsSlotsAreAdjusted) {
    regions[0].movable = false;
    const Reference dead = put(0, 64_B, false);
    const Reference fixed = put(0, 24_B);
    const Slot root = program.newStatic(fixed);
    const Slot field = slotAt(addressOf(fixed) + 16_B);
    program.store(field, put(2, 24_B));
    compact();
    EXPECT_EQ(program.load(root), fixed);
    EXPECT_EQ(program.load(field), startOf(1));
    EXPECT_EQ(usedIn(0), 88_B);
    EXPECT_FALSE(starts.contains(dead));
}

}  // namespace
}  // namespace gclab::test
