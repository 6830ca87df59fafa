#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/events/calibration.h"
#include "tests/core/collectors/g1/g1_run.h"

namespace gclab::g1 {
namespace {

const Assignments roomyHeap{"heap=64m", "young=16m"};

/// Stores an old object of another region into each of so many old cards, then lets the thread work for about
/// 30 µs a `rest`, and takes a young pause.
G1Run dirtying(int cards, int rests, int rounds = 1) {
    return G1Run{fmt::format(R"(var old = new Node(); var table = new Node[128 * 5000]; GC.Collect();
        for (int round = 0; round < {}; round++) {{
            for (int i = 0; i < {}; i++) table[128 * i] = old;
            for (int i = 0; i < {}; i++) {{ for (int k = 0; k < 100; k++) Think(); Waste(9); }}
        }}
        GC.Collect(0); GC.KeepAlive(table);)",
                             rounds, cards, rests),
                 roomyHeap, false};
}

std::uint64_t cardsScannedBy(const G1Run& run) {
    EXPECT_EQ(run.letters(), "FN") << run.end.message;
    return run.pauses.back().figures[Figure::CardsScanned];
}

TEST(G1Refinement, LeavesTheNewestCardsForThePause) {
    EXPECT_EQ(cardsScannedBy(dirtying(700, 100)), 700);
    EXPECT_EQ(cardsScannedBy(dirtying(2000, 100)), 2000 - 5 * 256);
}

TEST(G1Refinement, TakesTimeButNeverFallsFarBehind) {
    EXPECT_EQ(cardsScannedBy(dirtying(2000, 0)), 2000);
    EXPECT_THAT(cardsScannedBy(dirtying(5000, 0)), testing::AllOf(testing::Gt(2300), testing::Le(2560)));
}

TEST(G1Refinement, PutsOffTheCardsThatAreDirtiedAgainAndAgain) {
    EXPECT_EQ(cardsScannedBy(dirtying(1500, 50, 12)), 1500);
}

TEST(G1Refinement, ChargesTheProgramOnceForEachCard) {
    const auto timeToStore = [](const std::string& stride) {
        return G1Run{"var table = new Node[128 * 101]; GC.Collect(); var node = new Node(); int stride = " +
                     stride + "; for (int i = 0; i < 101; i++) table[i * stride] = node;"}
            .end.snapshot->time;
    };
    EXPECT_EQ(timeToStore("128") - timeToStore("0"), cardQueuedCost * 100);
}

}  // namespace
}  // namespace gclab::g1
