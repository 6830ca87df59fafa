#include <chrono>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "tests/core/profile/profiling.h"

namespace gclab::profile {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string pathToType(const MemoryProfile& profile, const std::string& type) {
    return profile.pathOf(typeNamed(profile, type));
}

std::vector<std::string> outlineOf(const LiveHeap& heap, std::size_t count) {
    std::vector<std::string> rows;
    for (const std::uint32_t index : heap.biggestRetainers(count))
        rows.push_back(std::string(heap.retainers[index].depth - 1, ' ') + heap.retainers[index].name);
    return rows;
}

TEST(LiveHeap, GrowthPointsAtAnEventHandlerLeakUnderEveryCollector) {
    for (const CollectorInfo& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        const auto profile = takeProfile({requestFor(leakingProgram, {{"collector", collector.name}}), 3, 1});
        const Site& grown = *rankedSites(*profile, Measure::Growth).at(0);
        EXPECT_EQ(profile->nameOf(grown.place), "test.cs:4");
        EXPECT_EQ(profile->textOf(grown.place), "byte[] buffer = new byte[1000];");
        EXPECT_EQ(grown.grownObjects(), 40);
        EXPECT_EQ(profile->pathOf(grown), "static Bus.Changed → delegate → Listener.buffer → byte[]");
        const Retainer& biggest = profile->heap.retainers[profile->heap.biggestRetainers(1).at(0)];
        EXPECT_EQ(biggest.name, "static Bus.Changed");
        EXPECT_EQ(biggest.retained, profile->total.live);
    }
}

TEST(LiveHeap, ACallInProgressTakesNothingFromAnEventsOwner) {
    for (const auto& [bus, owner] :
         {std::pair{"Bus.Shared", "static Bus.Shared"}, {"new Bus()", "bus in Main"}}) {
        const std::string source = R"(
            class Bus { public static Bus Shared = new Bus(); public event System.Action Changed; }
            class Listener { byte[] buffer = new byte[200]; Bus bus;
                public Listener(Bus source) { bus = source; bus.Changed += OnChanged; } void OnChanged() {} }
            class P { static void Main() { var bus = )" +
                                   std::string{bus} + R"(;
                for (int i = 0; i < 600; i++) new Listener(bus); } })";
        const RunRequest run = requestFor(source, {{"young", "64k"}});
        for (std::uint64_t at = 4; at <= 16; ++at) {
            const auto profile = takeProfile({run, at});
            const Retainer& biggest = profile->heap.retainers[profile->heap.biggestRetainers(1).at(0)];
            EXPECT_EQ(biggest.name, owner) << "at " << at;
            EXPECT_GT(biggest.retained.bytes.count(), profile->total.live.bytes.count() * 9 / 10)
                << "at " << at;
        }
    }
}

TEST(LiveHeap, VariablesOfOneCallShareWhatBothHold) {
    const std::string source = programWith(
        "var one = new object[] { new char[1] }; var two = new object[] { one[0] }; System.GC.Collect(); "
        "System.GC.KeepAlive(one); System.GC.KeepAlive(two);");
    EXPECT_THAT(outlineOf(takeProfile({requestFor(source), 1})->heap, 10),
                testing::IsSupersetOf({"(several roots)", " char[]"}));
}

TEST(LiveHeap, ADelegateStepIsTheHandlerAndNotTheLatestList) {
    const MemoryProfile profile = profileOf(R"(class P { static event System.Action Changed; void On() {}
        byte[] buffer = new byte[9]; static void Leaver() {} static void Main() {
            for (int i = 0; i < 3; i++) Changed += new P().On;
            Changed += Leaver; Changed -= Leaver; } })");
    const PathStep step = profile.heap.pathTo(typeNamed(profile, "byte[]").example.value()).at(1);
    EXPECT_EQ(step.text, "delegate");
    EXPECT_EQ(profile.sites[profile.heap.objects[step.object].site].place.line, 3);
}

TEST(LiveHeap, IsAllThatAFullCollectionLeaves) {
    Recording run;
    const auto profile =
        takeProfile({requestFor(leakingProgram, {{"collector", "mark-compact"}}), 2}, {}, {.listener = &run});
    EXPECT_EQ(lineWith(*profile, "new Listener").runs, 40);
    EXPECT_EQ(profile->total.live.bytes, run.pauses().at(1).after[0].used);
}

TEST(LiveHeap, AnIndexIntoAnArrayOfArraysDoesNotReadAsALength) {
    const MemoryProfile profile = profileOf(
        "class P { static byte[][] log = new byte[4][]; static void Main() { log[2] = new byte[9]; } }");
    EXPECT_EQ(pathToType(profile, "byte[]"), "static log → (byte[])[2] → byte[]");
}

TEST(LiveHeap, FoldsListsTreesAndCycles) {
    const MemoryProfile profile = profileOf(R"(
        class Node { public Node next; public object item; }
        class Fork { public Fork left, right; public long[] leaf; }
        class Owner { public Owner[] parts; public short[] end; }
        struct Pair { public int key; public char[] value; }
        class P { static Node list; static Fork fork; static Owner owner; static Pair[] pairs = new Pair[9];
        static void Main() {
            list = new Node { item = new int[1] };
            for (int i = 0; i < 50000; i++) list = new Node { next = list };
            fork = new Fork { leaf = new long[1] };
            for (int i = 0; i < 9; i++) fork = i % 2 == 0 ? new Fork { left = fork } : new Fork { right = fork };
            owner = new Owner { end = new short[1] };
            for (int i = 0; i < 5; i++) owner = new Owner { parts = new[] { owner } };
            pairs[7].value = new char[1];
        } })");
    EXPECT_EQ(pathToType(profile, "int[]"), "static list → Node.next ×50,000 → Node.item → int[]");
    EXPECT_EQ(pathToType(profile, "long[]"), "static fork → Fork.left|right ×9 → Fork.leaf → long[]");
    EXPECT_EQ(pathToType(profile, "short[]"),
              "static owner → (Owner.parts → Owner[]) ×5 → Owner.end → short[]");
    EXPECT_EQ(pathToType(profile, "char[]"), "static pairs → Pair[7].value → char[]");
    EXPECT_THAT(outlineOf(profile.heap, 4),
                testing::ElementsAre("static list", " Node", "static fork", " Fork"));
}

TEST(LiveHeap, CutsAPathThatNeverRepeats) {
    const MemoryProfile profile = profileOf(R"(
        class A { public object a; } class B { public object b; } class C { public object c; }
        class P { static object head = new int[1]; static void Main() { var random = new System.Random(1);
            for (int i = 0; i < 1000; i++) { int pick = random.Next(3);
                head = pick == 0 ? new A { a = head } : pick == 1 ? new B { b = head } : (object)new C { c = head };
        } } })");
    const ObjectIndex end = typeNamed(profile, "int[]").example.value();
    EXPECT_LE(profile.heap.pathTo(end).size(), 21);
    EXPECT_THAT(profile.heap.pathInWords(end), HasSubstr(" more → "));
}

TEST(LiveHeap, ASoftReferenceHoldsAndAWeakOneDoesNot) {
    const MemoryProfile profile = profileOf(
        programWith("weak = new WeakReference(new int[1]); soft = new GcLab.SoftReference(new long[1]); "
                    "one = two = new char[1];",
                    "static object weak, soft, one, two;"));
    EXPECT_EQ(typeNamed(profile, "int[]").live.objects, 0);
    EXPECT_EQ(pathToType(profile, "long[]"), "static soft → SoftReference.referent → long[]");
    EXPECT_THAT(outlineOf(profile.heap, 10), testing::IsSupersetOf({"(several roots)", " char[]"}));
}

TEST(LiveHeap, ShowsWhatFilledTheHeapEvenThroughAFinally) {
    const char* source = R"(class Node { public Node next; public byte[] data = new byte[500]; }
        class P { static void Fill() { Node all = null; for (;;) all = new Node { next = all }; }
        static void Main() { try { Fill(); } finally { System.Console.WriteLine(); } } })";
    for (const CollectorInfo& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        const MemoryProfile profile = profileOf(source, {{"collector", collector.name}, {"heap", "16m"}});
        EXPECT_EQ(profile.outcome, Outcome::OutOfMemory);
        EXPECT_GT(profile.total.live.bytes, 6_MiB);
        EXPECT_EQ(pathToType(profile, "byte[]"), "all in Fill → Node.data → byte[]");
    }
}

TEST(LiveHeap, ShowsTheFramesOfAnyDeathButNotOfOneThatWasAverted) {
    const auto liveAfter = [](const std::string& call) {
        const MemoryProfile profile = profileOf(
            programWith("var held = new char[9]; " + call + " GC.KeepAlive(held);",
                        "static void Throw() { throw new Exception(); } static int Deep() => Deep() + 1;"),
            {{"heap", "16m"}, {"time-limit", "100ms"}});
        return pathToType(profile, "char[]");
    };
    for (const char* death : {"Throw();", "Deep();", "while (held.Length > 0) { }"})
        EXPECT_EQ(liveAfter(death), "held in Main → char[]") << death;
    EXPECT_EQ(liveAfter("try { GC.KeepAlive(new byte[99000000]); } catch (OutOfMemoryException) { }"), "");
}

TEST(Profiler, RefusesAMomentThatTheRunLacksAndWhatIsPastALimit) {
    const RunRequest run = requestFor(leakingProgram);
    const auto expectRefusal = [](const Request& request, const char* words) {
        EXPECT_THAT([&] { takeProfile(request); }, ThrowsMessage<ProfileError>(HasSubstr(words)));
    };
    expectRefusal({run, 4}, "no pause 4: the run has 3");
    expectRefusal({run, 0}, "counted from 1");
    expectRefusal({.run = run, .since = 9}, "no pause 9");
    expectRefusal({run, 2, 2}, "an earlier one");
    expectRefusal({.run = run, .limits = {.objects = 50}}, "more than 50 objects");
    expectRefusal({.run = run, .limits = {.liveReferences = 50}}, "More than 50 references");
    const std::uint64_t live = takeProfile({run})->total.live.objects;
    expectRefusal({.run = run, .limits = {.liveObjects = live - 1}}, "objects are live");
    EXPECT_NE(takeProfile({.run = run, .limits = {.liveObjects = live}}), nullptr);
}

TEST(Profiler, StopsWhenAskedWhileItRunsOrAnalyses) {
    const RunRequest endless = requestFor(programWith("for (;;) kept = new int[9];", "static object kept;"));
    for (const bool whenAnalysing : {false, true}) {
        std::stop_source stop;
        Recording run;
        const auto ask = [&](ModelTime /*now*/) {
            if (run.ending().has_value() == whenAnalysing)
                stop.request_stop();
        };
        EXPECT_EQ(takeProfile({whenAnalysing ? requestFor(leakingProgram) : endless}, stop.get_token(),
                              {ask, &run}),
                  nullptr);
    }
    const auto cut = takeProfile({.run = endless, .until = std::chrono::milliseconds{3}});
    EXPECT_EQ(cut->outcome, Outcome::Cancelled);
    EXPECT_EQ(cut->total.live.objects, 1);
}

}  // namespace
}  // namespace gclab::profile
