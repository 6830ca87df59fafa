#include <algorithm>
#include <string>

#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "tests/core/profile/profiling.h"

namespace gclab::profile {
namespace {

// Objects die young, in middle age and never; some are large, finalizable or weakly held.
constexpr const char* churningProgram = R"(using System;
class Node { public Node next; public int[] data; }
class Mortal { public static int runs; ~Mortal() { runs += ("run " + runs).Length; } }
class P {
    static Node kept;
    static Node[] ring = new Node[3000];
    static byte[] large;
    static void Main() {
        for (int i = 0; i < ROUNDS; i++) {
            ring[i * 7 % ring.Length] = new Node { data = new int[20 + i % 90] };
            if (i % 50 == 0)
                kept = new Node { next = kept };
            if (i % 500 == 0) new WeakReference(new Mortal());
            if (i % 4000 == 0)
                large = new byte[600000];
        }
        GC.Collect();
        Console.WriteLine(GC.CollectionCount(0) + " " + Mortal.runs + " " + kept.GetHashCode());
    }
})";

RunRequest churning(int rounds, std::vector<Assignment> settings) {
    std::string source = churningProgram;
    source.replace(source.find("ROUNDS"), 6, std::to_string(rounds));
    return requestFor(source, std::move(settings));
}

/// Keeps every pause whole.
struct PauseList : Recording {
    void on(const Event& event) override {
        if (const auto* ended = std::get_if<PauseEnded>(&event))
            all.push_back(ended->pause);
        Recording::on(event);
    }

    std::vector<Pause> all;
};

void expectExactAndHarmless(const RunRequest& request, std::uint64_t rounds) {
    PauseList plain;
    Simulation{request, plain}.runToEnd();
    PauseList watched;
    const MemoryProfile profile = *takeProfile({request}, {}, {.listener = &watched});
    ASSERT_EQ(profile.outcome, Outcome::Finished) << profile.message;
    EXPECT_EQ(watched.printed, plain.printed);
    EXPECT_TRUE(watched.all == plain.all);
    const Snapshot& last = *plain.ending().value().snapshot;
    EXPECT_TRUE(*watched.ending().value().snapshot == last);

    std::vector<Allocated> byType(last.allocatedByType.size());
    for (const Population& type : profile.types)
        byType[type.type] = type.allocated;
    EXPECT_EQ(byType, last.allocatedByType);
    EXPECT_EQ(profile.collections, plain.all.size());

    const Line& kept = lineWith(profile, "kept = new Node");
    EXPECT_EQ(kept.runs, rounds / 50);
    EXPECT_EQ(kept.allocated.objects, rounds / 50);
    EXPECT_EQ(kept.survived, kept.allocated);
    EXPECT_EQ(kept.live, kept.allocated);
    EXPECT_EQ(lineWith(profile, "ring[i * 7").live.objects, 2 * std::min<std::uint64_t>(rounds, 3000));
    const Line& large = lineWith(profile, "large = new");
    EXPECT_EQ(large.live.objects, 1);
    EXPECT_EQ(large.promoted.objects, 0) << "It is born old.";
    if (!collectorFor(request).traits.generational) {
        EXPECT_EQ(profile.total.promoted.objects, 0);
    }
}

TEST(Sites, AreExactAndChangeNothingUnderEveryCollector) {
    for (const CollectorInfo& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        RunRequest request = churning(
            40'000, {{"collector", collector.name}, {"heap", collector.traits.freesMemory ? "16m" : "64m"}});
        if (collector.traits.generational)
            request.settings.push_back({"young", "1m"});
        if (collector.name == "serial")
            request.settings.push_back({"young", "512k"});
        expectExactAndHarmless(request, 40'000);
    }
}

TEST(Sites, AreExactWhileMarkingIsIncrementalAndWhenPausesAreMixed) {
    expectExactAndHarmless(
        churning(40'000, {{"collector", "mark-sweep"}, {"heap", "4m"}, {"incremental", "on"}}), 40'000);
    const RunRequest mixed = churning(
        200'000,
        {{"collector", "g1"}, {"heap", "32m"}, {"young", "2m"}, {"max-tenuring", "0"}, {"ihop", "20"}});
    PauseList pauses;
    Simulation{mixed, pauses}.runToEnd();
    const std::vector<Term>& kinds = pauses.description().terms.kinds;
    EXPECT_TRUE(std::ranges::any_of(
        pauses.all, [&](const Pause& pause) { return kinds[pause.kind].name == "Young (Mixed)"; }));
    expectExactAndHarmless(mixed, 200'000);
}

TEST(Sites, PromotionAddsUpToTheCollectorsOwnFigure) {
    for (const char* collector : {"sgen", "serial", "g1"}) {
        PauseList run;
        const auto profile =
            takeProfile({churning(40'000, {{"collector", collector}, {"heap", "32m"}, {"young", "2m"}})}, {},
                        {.listener = &run});
        Bytes promoted;
        for (const Pause& pause : run.all)
            promoted += Bytes{pause.figures[Figure::PromotedBytes]};
        EXPECT_GT(promoted, 512_KiB) << collector;
        EXPECT_EQ(profile->total.promoted.bytes, promoted) << collector;
    }
}

TEST(Sites, SurvivorsAreThoseThatACollectionKept) {
    const char* source = R"(using System; class P { static object[] held = new object[10];
        static void Main() {
            for (int i = 0; i < 100; i++) held[i % 10] = new int[4];
            GC.Collect(); GC.Collect();
            for (int i = 0; i < 3; i++) held[i] = new long[4];
        } })";
    for (const CollectorInfo& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        const MemoryProfile profile = profileOf(source, {{"collector", collector.name}});
        const Population& early = typeNamed(profile, "int[]");
        EXPECT_EQ(early.survived.objects, 10);
        EXPECT_EQ(early.live.objects, 7);
        EXPECT_EQ(early.grownObjects(), -3);
        EXPECT_EQ(typeNamed(profile, "long[]").survived.objects, 0);
    }
}

TEST(Sites, TheLibrarysAllocationsGoToTheNearestLineOfTheUsers) {
    const MemoryProfile profile = profileOf(R"(using System; using System.Collections.Generic;
        class Mortal { public static string last; ~Mortal() {
            last = new string('m', 3);
        } }
        class P {
            static IEnumerable<string> Words() {
                for (int i = 0; i < 4; i++)
                    yield return new string('w', 2).ToUpper();
            }
            static void Main() {
                Func<int, string> make =
                    n => n.ToString();
                for (int i = 100; i < 105; i++) make(i);
                foreach (string word in Words()) { }
                new Mortal();
                GC.Collect(); GC.WaitForPendingFinalizers();
            }
        })");
    EXPECT_EQ(lineWith(profile, "n.ToString()").allocated.objects, 6) << "The delegate, and five strings.";
    EXPECT_EQ(lineWith(profile, "n.ToString()").runs, 5);
    EXPECT_EQ(lineWith(profile, "yield return").allocated.objects, 8);
    EXPECT_EQ(lineWith(profile, "last = new").live.objects, 1);
    EXPECT_EQ(lineWith(profile, "make(i)").allocated.objects, 0);
    EXPECT_GT(lineWith(profile, "new Mortal").allocated.objects, 1) << "Its entry for the finalizer too.";
    EXPECT_EQ(profile.lineAt({}), nullptr);
}

TEST(Sites, AnEventsListOfHandlersGoesToTheLineThatSubscribes) {
    const MemoryProfile profile = profileOf(leakingProgram);
    EXPECT_EQ(lineWith(profile, "Changed += OnChanged").allocated.objects, 60 + 2 * 59);
}

TEST(Sites, MainsArgumentsAreTheRuntimes) {
    RunRequest request = requestFor("class P { static void Main(string[] words) { } }");
    request.arguments = {"one"};
    const auto profile = takeProfile({request});
    ASSERT_EQ(profile->sites.size(), 1);
    EXPECT_EQ(profile->nameOf(profile->sites.front().place), "(runtime)");
}

}  // namespace
}  // namespace gclab::profile
