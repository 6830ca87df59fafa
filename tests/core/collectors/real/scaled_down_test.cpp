#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/collectors/g1/g1_terms.h"
#include "tests/core/collectors/real/small_run.h"

namespace gclab {
namespace {

/// Forty objects. Each stays in a table for a while, so that some grow old and then die.
const std::string fortyObjects = R"(
    var table = new Node[8];
    for (int i = 0; i < 39; i++)
        table[i % 3 == 0 ? i / 3 % 8 : i % 4] = new Node { value = i };
    int sum = 0;
    foreach (Node node in table) sum += node.value;
    Console.WriteLine(sum);)";

TEST(ScaledDown, FortyObjectsSeeYoungCollectionsPromotionAndCards) {
    for (const char* const collector : realCollectors) {
        const SmallRun run{collector, fortyObjects};
        EXPECT_EQ(run.printed, "232\n") << collector << run.end.message;
        EXPECT_GE(std::ranges::count(run.pauses, Reach::Young, &Pause::reach), 4) << collector;
        EXPECT_GT(run.sum(Figure::PromotedBytes), 0) << collector;
        // SGen pins the table, which a frame holds, so there it never grows old.
        EXPECT_TRUE(run.sum(Figure::CardsScanned) > 1 || run.sum(Figure::Pinned) > 1) << collector;
    }
}

TEST(ScaledDown, SerialAgesObjectsBeforeItPromotesThem) {
    const SmallRun run{"serial", fortyObjects};
    EXPECT_TRUE(
        std::ranges::any_of(run.pauses, [](const Pause& pause) { return pause.survivorsByAge[1] > 0_B; }));
}

TEST(ScaledDown, G1GoesRoundItsWholeCycle) {
    const SmallRun run{"g1", fortyObjects};
    std::vector<g1::Kind> kinds;
    for (const Pause& pause : run.pauses)
        kinds.push_back(static_cast<g1::Kind>(pause.kind));
    using enum g1::Kind;
    EXPECT_THAT(kinds,
                testing::IsSupersetOf({Normal, ConcurrentStart, Remark, Cleanup, PrepareMixed, Mixed}));
    EXPECT_THAT(kinds, testing::Not(testing::Contains(Full)));
}

TEST(ScaledDown, ATinySpaceNeedsATinyHeap) {
    const auto refusal = [](const char* collector, const char* setting) {
        try {
            settingsFor(requestFor(programWith(""), {{"collector", collector}, Assignment::parse(setting)}));
        } catch (const SettingError& error) {
            return std::string{error.what()};
        }
        return std::string{};
    };
    EXPECT_EQ(
        refusal("serial", "young=320"),
        "young=320 B is too small for heap=256 MiB: make young at least 192 KiB, or scale the heap down to "
        "16 KiB or less");
    EXPECT_THAT(refusal("sgen", "young=256"), testing::HasSubstr("make young at least 512 B"));
    EXPECT_THAT(refusal("g1", "region-size=128"), testing::HasSubstr("make region-size at least 4 KiB"));
    EXPECT_THAT(refusal("sgen", "heap=1k"), testing::HasSubstr("make young at most 512 B"));
    EXPECT_THAT(refusal("serial", "heap=17k"), testing::HasSubstr("(scaled down, 256 B to 16 KiB)"));
    EXPECT_EQ(refusal("serial", "heap=16k") + refusal("g1", "heap=256"), "");
}

}  // namespace
}  // namespace gclab
