#include <gmock/gmock.h>

#include "tests/core/replay/replaying.h"

namespace gclab {
namespace {

using testing::Contains;
using testing::ElementsAre;

const std::string listProgram = nodeProgram(
    "new Node();\nNode list = new Node();\nlist.next = new Node();\nlist.next.next = "
    "list;\nGC.Collect();\nlist.next = null;");

TEST(Sentences, TellWhatTheProgramDoes) {
    const auto replay = replayFor(scenarioFor(listProgram, "mark-sweep"));
    const std::vector<std::string> statements = sentencesOf(*replay, Action::Statement);
    EXPECT_EQ(statements[0], "Line 2 is about to run `new Node();`.");
    EXPECT_EQ(statements[1], "Node 1 is now garbage; line 3 is about to run `Node list = new Node()`.");
    EXPECT_EQ(statements[6],
              "Node 3 is now garbage; `Main` is about to return, and its variables will stop being roots.");
    EXPECT_EQ(sentencesOf(*replay, Action::Allocated)[1], "Node 2 is allocated at 0x18, and takes 24 bytes.");
    EXPECT_THAT(sentencesOf(*replay, Action::Stored),
                ElementsAre("`list.next` now points to Node 3.", "`list.next.next` now points to Node 2.",
                            "`list.next` no longer points to Node 3."));
    EXPECT_THAT(sentencesOf(*replay, Action::Ended),
                ElementsAre("The program has finished after 1 pause, and leaves 2 objects in the heap."));
}

TEST(Sentences, CanLeaveTheAnswerToTheClass) {
    const auto replay = replayFor(scenarioFor(listProgram, "mark-sweep"));
    EXPECT_EQ(sentenceFor(*replay, stepsThat(*replay, Action::Statement)[1], Answers::Withheld),
              "Line 3 is about to run `Node list = new Node()`.");
}

TEST(Sentences, ExplainADeadVariable) {
    const auto replay =
        replayFor(scenarioFor(nodeProgram("Node a = new Node();\na.value = 1;\nif (args.Length > 0) {}"),
                              "mark-sweep", {{"roots", "last-use"}}));
    EXPECT_EQ(sentencesOf(*replay, Action::Statement)[2],
              "`a` is no longer a root, since its value is never read again, and Node 1 is now garbage; line "
              "4 is about to test `args.Length > 0`.");
}

TEST(Sentences, TellWhatEachCollectorDoesAndWhy) {
    const auto expectSaid = [](const std::string& collector,
                               const std::vector<std::pair<Action, std::string>>& sentences) {
        const auto replay = replayFor(scenarioFor(listProgram, collector));
        for (const auto& [action, sentence] : sentences)
            EXPECT_THAT(sentencesOf(*replay, action), Contains(sentence));
    };
    using enum Action;
    expectSaid(
        "mark-sweep",
        {{Marked, "Node 3 is marked grey and pushed on the mark stack, because `list.next` points to it."},
         {Scanning, "Node 2 turns black and is scanned: it points to Node 3."},
         {SeenBefore, "Node 2 has been reached before, so there is nothing to do for `list.next.next`."},
         {Freed, "Node 1 is freed, because the trace never reached it."},
         {PauseEnded, "The pause ends: it freed Node 1 (24 bytes), and 2 objects are left."}});
    expectSaid(
        "semispace",
        {{Copied, "Node 3 is copied to 0xD8, because `list.next` points to it."},
         {Redirected,
          "The address in `list.next.next` is changed to 0xC0, because Node 2 has already been copied "
          "there."},
         {Abandoned,
          "The 192 bytes at 0x00 are reclaimed at once, along with Node 1, which the trace never reached."}});
    expectSaid(
        "mark-compact",
        {{Redirected, "The address in `list` is changed to 0x00, because Node 2 is going to slide there."},
         {Slid, "Node 3 slides from 0x30 to 0x18, where its references already point."}});
    expectSaid(
        "refcount",
        {{CountRaised, "Node 3's count rises to 1, because `list.next` now points to it."},
         {CountRaised, "Node 2's count rises to 2, because `list.next.next` now points to it."},
         {CountLowered, "Node 2's count falls to 1, because Node 3, which points to it, is being freed."},
         {Freed, "Node 1 is freed, because its count is zero: nothing points to it."}});
}

TEST(Sentences, NameTheHolderWhenItsPathIsLongOrInAnotherFrame) {
    const auto replay = replayFor(scenarioFor(
        nodeProgram("Node a = null;\nfor (int i = 0; i < 5; i++) a = new Node { next = a };\nCollect(1);",
                    "static void Collect(int n) { GC.Collect(); }"),
        "mark-sweep"));
    const std::vector<std::string> marks = sentencesOf(*replay, Action::Marked);
    EXPECT_THAT(marks.at(1), testing::EndsWith("because `a.next` in `Main` points to it."));
    EXPECT_THAT(marks.at(4), testing::EndsWith("because Node 2's `next` points to it."));
}

TEST(Sentences, BlameTheStoreThatTheBarrierMissed) {
    const auto replay = replayFor(scenarioFor(nodeProgram("Node old = new Node();\nGC.Collect();\nold.next = "
                                                          "new Node();\nGC.Collect(0);\nold.next.value = 1;"),
                                              "serial", {{"barrier", "off"}}));
    ASSERT_EQ(replay->ending().outcome, Outcome::HeapCorrupt);
    EXPECT_THAT(replay->ending().message,
                testing::AllOf(testing::HasSubstr("test.cs:4"), testing::HasSubstr("next")));
    EXPECT_EQ(sentenceFor(*replay, replay->ending().missedStore.value()),
              "`old.next` now points to Node 2, but the write barrier is off, so the collector is not told.");
    EXPECT_THAT(sentencesOf(*replay, Action::Ended),
                ElementsAre("The heap is corrupt: Node 2 was freed while `old.next` still points to it, "
                            "because no write barrier saw the store on line 4."));
}

TEST(Sentences, FollowACountThroughVariables) {
    const auto replay = replayFor(
        scenarioFor(nodeProgram("Node a = new Node();\nNode b = a;\na = null;\nb = null;"), "refcount"));
    EXPECT_EQ(sentencesOf(*replay, Action::Statement)[2],
              "Node 1's count is now 2; line 4 is about to run `a = null;`.");
    EXPECT_THAT(sentencesOf(*replay, Action::PauseBegan),
                ElementsAre(testing::StartsWith("The collector steps in to free Node 1, because")));
}

TEST(Sentences, TellOfAgeingAndPromotion) {
    const auto replay = replayFor(scenarioFor(
        nodeProgram("Node a = new Node();\nfor (int i = 0; i < 16; i++) GC.Collect(0);"), "serial"));
    const std::vector<std::string> copies = sentencesOf(*replay, Action::Copied);
    EXPECT_THAT(copies.front(), testing::EndsWith("(to-space) at age 1, because `a` points to it."));
    EXPECT_THAT(copies.back(),
                testing::AllOf(
                    testing::StartsWith("Node 1 is promoted to"),
                    testing::HasSubstr("after surviving " + std::to_string(copies.size()) + " collections")));
}

TEST(Sentences, NameAHandleThatLetsGo) {
    const auto replay = replayFor(scenarioFor(
        nodeProgram("System.Runtime.InteropServices.GCHandle.Alloc(new Node()).Free();"), "mark-sweep"));
    EXPECT_THAT(sentencesOf(*replay, Action::Stored),
                ElementsAre("A handle now points to Node 1.", "A handle no longer points to Node 1."));
}

TEST(Sentences, ShowARootThatALostObjectLeavesDangling) {
    const std::string source = nodeProgram(R"(for (int i = 0; i < 12; i++) first = new Node { next = first };
        GC.Collect(); GC.Collect(0);
        Node before = first.next.next.next.next.next.next.next.next.next.next;
        second = before.next;
        before.next = null;
        for (int i = 0; i < 40; i++) before = new Node();)",
                                           "static Node first, second;");
    EXPECT_THAT(sentencesOf(*replayFor(scenarioFor(source, "g1", {{"barrier", "off"}})), Action::Ended),
                ElementsAre(testing::HasSubstr("Node 1 was freed while `second` still points to it")));
}

TEST(Sentences, ExistForEveryStepUnderEveryCollector) {
    for (const Scenario& scenario : churningScenarios("last-use")) {
        const auto replay = replayFor(scenario);
        for (StepIndex index = 0; index < replay->steps().size(); ++index) {
            const std::string sentence = sentenceFor(*replay, index);
            ASSERT_TRUE(sentence.ends_with('.') && std::ranges::count(sentence, '`') % 2 == 0 &&
                        sentence.find("``") == std::string::npos && !sentence.starts_with("null"))
                << describe(scenario) << sentence;
        }
    }
}

TEST(Paths, AreShortestAndStrong) {
    const auto replay =
        replayFor(scenarioFor(nodeProgram("var all = new Node[2];\nall[1] = new Node { next = new Node() "
                                          "};\nvar weak = new WeakReference(new Node());"),
                              "none"));
    const Moment moment = replay->momentAt(stepsThat(*replay, Action::Statement).back());
    EXPECT_EQ(expressionFor(pathTo(moment, ObjectId{3})), "all[1].next");
    EXPECT_THAT(pathTo(moment, ObjectId{4}), testing::IsEmpty());
    EXPECT_THAT(reachableIn(moment), ElementsAre(ObjectId{1}, ObjectId{2}, ObjectId{3}, ObjectId{5}));
}

}  // namespace
}  // namespace gclab
