#include "core/profile/retention.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "core/profile/dominators.h"

namespace gclab::profile {
namespace {

constexpr std::uint32_t kindCount = 4;

/// A few roots, and objects of a few sites, each with a type of its own.
struct RandomHeap {
    explicit RandomHeap(std::uint32_t seed) {
        std::mt19937 random{seed};
        const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
        const std::uint32_t roots = 1 + below(3);
        const std::uint32_t count = 2 + roots + below(30);
        std::vector<LiveObject>& objects = profile.heap.objects;
        objects.resize(roots + 1);
        for (std::uint32_t index = roots + 1; index < count; ++index) {
            const std::uint32_t site = below(kindCount);
            const std::uint32_t holder = seed % 2 == 0 ? 1 + below(index - 1) : index - 1;
            objects.push_back(
                {.site = site, .type = site + 1, .holder = holder, .size = 8_B * (2 + below(9))});
        }
        for (std::uint32_t index = 1; index < count; ++index)
            edges.push_back({objects[index].holder, index});
        for (std::uint32_t extra = below(count + 1); extra > 0; --extra)
            edges.push_back({1 + below(count - 1), roots + 1 + below(count - roots - 1)});
        std::ranges::shuffle(edges, random);

        profile.heap.names = {""};
        profile.heap.types.resize(kindCount + 1);
        profile.sites.resize(kindCount);
        analyseRetention(profile, edges, StopPoll{});
    }

    /// What would be unreachable without the object.
    std::vector<bool> lostWithout(std::uint32_t removed) const {
        std::vector<bool> lost(profile.heap.objects.size(), true);
        lost[0] = removed == 0;
        for (std::size_t round = 0; round < lost.size(); ++round)
            for (const Edge edge : edges)
                if (!lost[edge.from] && edge.to != removed)
                    lost[edge.to] = false;
        return lost;
    }

    Bytes sizeOf(const std::vector<bool>& chosen) const {
        Bytes size;
        for (std::size_t index = 0; index < chosen.size(); ++index)
            size += chosen[index] ? profile.heap.objects[index].size : 0_B;
        return size;
    }

    MemoryProfile profile;
    std::vector<Edge> edges;
};

TEST(Retention, AnObjectRetainsWhatWouldBeLostWithoutIt) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const RandomHeap random{seed};
        const std::vector<LiveObject>& objects = random.profile.heap.objects;
        std::vector<std::vector<bool>> lostBySite(kindCount, std::vector<bool>(objects.size()));
        std::vector<std::uint32_t> nearest(objects.size());
        for (std::uint32_t index = 0; index < objects.size(); ++index) {
            const std::vector<bool> lost = random.lostWithout(index);
            ASSERT_EQ(objects[index].retained, random.sizeOf(lost))
                << "seed " << seed << ", object " << index;
            for (std::uint32_t other = 0; other < objects.size(); ++other) {
                if (lost[other] && other != index)
                    nearest[other] = index;  // A nearer dominator always has a higher index.
                if (lost[other] && objects[index].site != LiveObject::none)
                    lostBySite[objects[index].site][other] = true;
            }
        }
        for (std::uint32_t index = 0; index < objects.size(); ++index)
            ASSERT_EQ(objects[index].dominator, nearest[index]) << "seed " << seed;
        for (std::uint32_t site = 0; site < kindCount; ++site)
            ASSERT_EQ(random.profile.sites[site].retained, random.sizeOf(lostBySite[site]))
                << "seed " << seed;
    }
}

TEST(Retention, TheRetainersHoldEachObjectOnceAndEachRootsShareExactly) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const RandomHeap random{seed};
        const LiveHeap& heap = random.profile.heap;
        Bytes own;
        for (const std::uint32_t index : heap.biggestRetainers(heap.retainers.size())) {
            const Retainer& retainer = heap.retainers[index];
            own += retainer.own.bytes;
            if (retainer.depth == 1 && retainer.example != 0) {
                ASSERT_EQ(retainer.retained.bytes, random.sizeOf(random.lostWithout(retainer.example)));
            }
        }
        ASSERT_EQ(own, random.sizeOf(random.lostWithout(0))) << "seed " << seed;
    }
}

// Recursion would overflow the stack, and a quadratic search would not end.
TEST(Dominators, CopeWithALongListWhoseNodesAllPointBack) {
    constexpr std::uint32_t count = 200'000;
    std::vector<Edge> edges;
    for (std::uint32_t node = 1; node < count; ++node)
        edges.insert(edges.end(), {{node - 1, node}, {node, node - 1}, {count - 1, node}});
    std::vector<std::uint32_t> expected(count);
    std::iota(expected.begin() + 1, expected.end(), 0);
    EXPECT_TRUE(immediateDominators(count, edges, StopPoll{}) == expected);
}

}  // namespace
}  // namespace gclab::profile
