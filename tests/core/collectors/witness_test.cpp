#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "tests/core/collectors/tangler.h"

namespace gclab::test {
namespace {

const std::vector<TangleSetup>& watchedSetups() {
    static const std::vector<TangleSetup> setups{
        {"sgen", {}},
        {"sgen", {"heap=640", "young=128", "cement-threshold=1"}},
        {"sgen", {"heap=16m", "young=16k"}, false},
        {"serial", {}},
        {"serial", {"heap=512", "dead-ratio=20"}},
        {"serial", {"heap=2m", "young=192k"}, false},
        {"g1", {}},
        {"g1", {"heap=640", "region-size=64", "preventive=off"}},
        {"g1",
         {"heap=2m", "region-size=4k", "young-min=0", "young-max=1", "ihop=1", "max-tenuring=1"},
         false}};
    return setups;
}

/// The mirror has every reachable object, each where it really is, and none that the collector has freed.
void expectTrueMirror(Tangler& tangler, const HeapMirror& mirror) {
    for (const Reference object : tangler.reachable())
        ASSERT_TRUE(mirror.objects.contains(object));
    for (const auto& [address, object] : mirror.objects) {
        ASSERT_TRUE(tangler.program.heap.collector().isAllocated(address));
        ASSERT_EQ(tangler.numberIn(address), object.number);
    }
}

void tangleAndCompare(Tangler& tangler, const HeapMirror& mirror, int steps) {
    for (; steps > 0 && !testing::Test::HasFailure(); --steps) {
        const std::size_t pauses = tangler.program.pauses.size();
        tangler.step();
        if (tangler.program.pauses.size() > pauses)
            expectTrueMirror(tangler, mirror);
    }
}

TEST(Witness, HearsOfEveryMoveAndDeathAndOfEachKindOfWork) {
    std::map<std::string_view, std::set<Action>> heard;
    for (const TangleSetup& setup : watchedSetups()) {
        SCOPED_TRACE(testing::Message{} << setup.collector << testing::PrintToString(setup.settings));
        HeapMirror mirror;
        Tangler tangler{setup, 1, &mirror};
        tangleAndCompare(tangler, mirror, setup.scaledDown ? 6000 : 1500);
        tangler.unpin();
        tangler.collect(Reach::Full);
        EXPECT_EQ(mirror.objects.size(), tangler.reachable().size());
        heard[setup.collector].merge(mirror.heard);
    }

    using enum Action;
    for (const auto& [collector, actions] : heard)
        EXPECT_THAT(actions,
                    testing::IsSupersetOf({Marked, Scanning, SeenBefore, Copied, Redirected, Abandoned,
                                           Pinned, Unpinned, CardDirtied, CardScanned, Remembered, Stranded,
                                           Discovered, ReferentKept, ReferentCleared, Enqueued}))
            << collector;
    EXPECT_THAT(heard["sgen"], testing::IsSupersetOf({Cemented, Spared, Freed}));
    EXPECT_THAT(heard["serial"], testing::IsSupersetOf({Planned, Slid}));
    EXPECT_THAT(heard["g1"],
                testing::IsSupersetOf({Planned, Slid, Chosen, MarkingBegan, MarkingEnded, Logged, Freed}));
}

TEST(Witness, ChangesNothing) {
    for (const TangleSetup& setup : watchedSetups()) {
        HeapMirror mirror;
        Tangler watched{setup, 2, &mirror};
        Tangler unwatched{setup, 2};
        for (int step = 0; step < 1500; ++step) {
            watched.step();
            unwatched.step();
        }
        EXPECT_EQ(watched.reachable(), unwatched.reachable()) << setup.collector;
        EXPECT_TRUE(std::ranges::equal(watched.program.pauses, unwatched.program.pauses, {}, &Pause::phases,
                                       &Pause::phases))
            << setup.collector;
    }
}

// Without a barrier, the program must never get to see an object that was freed or moved behind its back.
TEST(MissedStores, StopARandomProgramBeforeItCanTouchWhatWasLost) {
    for (TangleSetup setup : watchedSetups()) {
        SCOPED_TRACE(testing::Message{} << setup.collector << testing::PrintToString(setup.settings));
        setup.settings.emplace_back("barrier=off");
        int stopped = 0;
        for (std::uint32_t seed = 0; seed < (setup.scaledDown ? 20 : 4); ++seed) {
            HeapMirror mirror;
            Tangler tangler{setup, seed, &mirror};
            try {
                tangleAndCompare(tangler, mirror, 1500);
            } catch (const HeapCorrupt& fault) {
                ++stopped;
                EXPECT_TRUE(fault.missedStore) << fault.what();
                EXPECT_THAT(mirror.heard, testing::Contains(Action::StoreMissed));
            }
        }
        EXPECT_GT(stopped, 0);
    }
}

}  // namespace
}  // namespace gclab::test
