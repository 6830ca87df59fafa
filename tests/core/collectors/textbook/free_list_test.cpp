#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "core/collectors/catalogue.h"
#include "core/collectors/parts/free_list_space.h"
#include "core/events/timeline.h"
#include "core/heap/heap.h"

namespace gclab {
namespace {

/// The list as the textbook has it, walked from end to end.
class PlainFreeList {
public:
    PlainFreeList(AddressRange range, Fit fit) : blocks{range}, fit_{fit}, rover_{range.start} {}

    Address take(Bytes size) {
        AddressRange* chosen = nullptr;
        for (AddressRange& block : blocks)
            if (block.size >= size && (!chosen || isBetter(block, *chosen)))
                chosen = &block;
        if (!chosen)
            return {};
        const Address start = chosen->start;
        rover_ = start + size;
        *chosen = {start + size, chosen->size - size};
        std::erase_if(blocks, [](AddressRange block) { return block.size == 0_B; });
        return start;
    }

    void give(AddressRange range) {
        auto block =
            blocks.insert(std::ranges::lower_bound(blocks, range.start, {}, &AddressRange::start), range);
        if (block != blocks.begin() && block[-1].end() == block->start) {
            block[-1].size += block->size;
            block = blocks.erase(block) - 1;
        }
        if (block + 1 != blocks.end() && block[1].start == block->end()) {
            block->size += block[1].size;
            blocks.erase(block + 1);
        }
        if (block->contains(rover_))
            rover_ = block->start;
    }

    std::vector<AddressRange> blocks;

private:
    bool isBetter(AddressRange later, AddressRange earlier) const {
        return (fit_ == Fit::Next && earlier.start < rover_ && later.start >= rover_) ||
               (fit_ == Fit::Best && later.size < earlier.size) ||
               (fit_ == Fit::Worst && later.size > earlier.size);
    }

    Fit fit_;
    Address rover_;
};

/// A space of byte arrays, beside the list that it should agree with.
class FreeListUnder : public testing::TestWithParam<Fit>, RootSource {
public:
    FreeListUnder() { heap.attach(*this); }
    void listRoots(Roots& /*roots*/) const override {}

    void allocate(Bytes size) {
        const Reference object = space.allocate(size);
        ASSERT_EQ(addressOf(object), plain.take(size));
        if (!object)
            return;
        std::byte* const bytes = heap.memory().bytesAt(object);
        ASSERT_EQ(std::count(bytes, bytes + size.count(), std::byte{}), size.count());
        std::fill_n(bytes, size.count(), std::byte{0xFF});
        heap.memory().write(object, newHeaderWord(array));
        heap.memory().write(addressOf(object) + hotSpotLayout.arrayLengthOffset,
                            static_cast<std::uint32_t>((size - hotSpotLayout.arrayElementsOffset).count()));
        objects.push_back({addressOf(object), size});
    }

    void freeSome() {
        Collection collection{heap, Reach::Full, 0};
        std::erase_if(objects, [&](AddressRange object) {
            const bool dies = random() % 3 == 0;
            if (dies) {
                space.free(objectAt(object.start), Why::None);
                plain.give(object);
            }
            return dies;
        });
        space.finishFreeing(collection);
    }

    static Settings settingsOf(const CollectorInfo& collector) {
        Settings settings{collector.parameters};
        settings.assign({"heap", "5000"});
        return settings;
    }

    CollectorInfo info = [] {
        CollectorInfo none = *std::ranges::find(collectors(), "none", &CollectorInfo::name);
        none.parameters.push_back(stressMode.info());
        return none;
    }();
    ModelClock clock{shippedCosts()[info.costTable]};
    Timeline timeline;
    Heap heap{info, settingsOf(info), clock, timeline, {}};
    TypeId array = heap.types().addArray("byte[]", {1_B, 1_B, {}}, 1);
    FreeListSpace space{heap, GetParam()};
    PlainFreeList plain{heap.collectedArea(), GetParam()};
    std::vector<AddressRange> objects;
    std::minstd_rand random;
};

TEST_P(FreeListUnder, ChoosesAndMergesAsAWalkAlongAListWould) {
    for (int round = 0; round < 300; ++round) {
        for (int count = 0; count < 40; ++count)
            ASSERT_NO_FATAL_FAILURE(allocate(16_B + 8_B * (random() % (round % 5 == 0 ? 90 : 6))));
        freeSome();
        ASSERT_TRUE(std::ranges::equal(
            space.workings().ranges.front().ranges, plain.blocks,
            [](AddressRange a, AddressRange b) { return a.start == b.start && a.size == b.size; }));
    }
}

INSTANTIATE_TEST_SUITE_P(EachFit, FreeListUnder,
                         testing::Values(Fit::First, Fit::Next, Fit::Best, Fit::Worst));

}  // namespace
}  // namespace gclab
