#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/collectors/g1/g1_terms.h"
#include "tests/core/collectors/real/small_run.h"

namespace gclab {
namespace {

const std::vector<Assignment> barrierOff{{"barrier", "off"}};

TEST(BarrierOff, StopsAtTheCollectionThatLosesAnObjectAndNamesTheStore) {
    const std::string body = R"(first = new Node(); second = new Node(); GC.Collect();
        first.next = new Node { value = 7 };
        second.next = first.next; second.next = null;
        GC.Collect(0);
        Console.WriteLine(first.next.value);)";
    for (const char* const collector : realCollectors) {
        EXPECT_EQ(SmallRun(collector, body).printed, "7\n");
        const SmallRun run{collector, body, barrierOff};
        EXPECT_EQ(run.end.outcome, Outcome::HeapCorrupt) << collector;
        EXPECT_EQ(run.printed, "");
        EXPECT_EQ(run.pauses.size(), 2);
        EXPECT_THAT(run.end.message,
                    testing::HasSubstr("missed the store at test.cs:3 that put a reference to"));
        EXPECT_THAT(run.end.message, testing::HasSubstr("Node.next."));
    }
}

TEST(BarrierOff, HarmsNothingIfNoMissedStoreMatters) {
    const std::string body = R"(first = new Node(); second = new Node(); GC.Collect();
        first.next = new Node(); first.next = null;
        second.next = new Node(); second = null;
        GC.Collect(0);
        first.next = new Node { value = 7 };
        GC.Collect();
        GC.Collect(0);
        Console.WriteLine(first.next.value);)";
    for (const char* const collector : realCollectors) {
        const SmallRun run{collector, body, barrierOff};
        EXPECT_EQ(run.end.outcome, Outcome::Finished) << collector << run.end.message;
        EXPECT_EQ(run.printed, "7\n");
    }
}

// The dead object's slot dangles into eden, where another object is born. A promotion then dirties its card.
TEST(BarrierOff, FollowsNoReferenceOutOfADeadObject) {
    const std::string body = R"(first = new Node(); GC.Collect();
        second = new Node(); GC.Collect(0);
        first.next = new Node(); first = null;
        second.next = new Node(); GC.Collect(0);
        first = new Node(); first = null; GC.Collect(0);)";
    const SmallRun run{"serial", body, {{"barrier", "off"}, {"heap", "2m"}, {"max-tenuring", "1"}}};
    EXPECT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
    EXPECT_EQ(run.pauses.back().figures[Figure::CardsScanned], 1);
    EXPECT_EQ(run.pauses.back().figures[Figure::ObjectsTraced], 1);
}

// Marking starts from the head of the list. The program takes the tail before marking gets there.
TEST(BarrierOff, G1sMarkingLosesWhatTheSnapshotBarrierWouldHaveLogged) {
    const std::string body = R"(for (int i = 0; i < 12; i++) first = new Node { next = first, value = 7 };
        GC.Collect(); GC.Collect(0);
        Node before = first.next.next.next.next.next.next.next.next.next.next;
        second = before.next;
        before.next = null;
        for (int i = 0; i < 40; i++) before = new Node();
        Console.WriteLine(second.value);)";
    EXPECT_EQ(SmallRun("g1", body).printed, "7\n");
    const SmallRun run{"g1", body, barrierOff};
    EXPECT_EQ(run.end.outcome, Outcome::HeapCorrupt);
    EXPECT_EQ(static_cast<g1::Kind>(run.pauses.back().kind), g1::Kind::Remark);
    EXPECT_THAT(run.end.message,
                testing::HasSubstr("missed the store at test.cs:6 that overwrote a reference to"));
}

}  // namespace
}  // namespace gclab
