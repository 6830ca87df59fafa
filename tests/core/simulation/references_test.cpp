#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/collectors/catalogue.h"
#include "tests/core/simulation/simulating.h"
#include "tests/core/simulation/test_programs.h"

namespace gclab {
namespace {

using testing::HasSubstr;

struct ReferenceRun : Listener {
    void on(const Event& event) override {
        if (const auto* paused = std::get_if<PauseEnded>(&event))
            pauses.push_back(paused->pause);
        else if (const auto* written = std::get_if<OutputWritten>(&event))
            printed += written->text;
        else if (const auto* started = std::get_if<RunStarted>(&event))
            types = started->description->types;
        else if (const auto* ended = std::get_if<RunEnded>(&event))
            end = *ended;
    }

    explicit ReferenceRun(const RunRequest& request, ModelTime budget = ModelTime::max()) {
        for (Simulation simulation{request, *this}; !simulation.ended();)
            simulation.advance(budget);
    }

    std::uint64_t notified(Strength strength) const {
        std::uint64_t total = 0;
        for (const Pause& pause : pauses)
            total += pause.references.counts[strength].notified();
        return total;
    }

    std::vector<Pause> pauses;
    std::vector<TypeDescription> types;
    std::string printed;
    RunEnded end;
};

RunRequest randomGraphWith(std::vector<Assignment> settings, int seed) {
    settings.insert(settings.end(),
                    {{"soft-ms-per-mb", "0"}, {"ref-scheme", seed % 2 == 0 ? "four-phase" : "per-type"}});
    RunRequest graph = requestFor(readTestSource("random_references.cs"), settings);
    graph.arguments = {std::to_string(seed)};
    return graph;
}

/// Runs each test under each collector.
class ReferencesUnder : public testing::TestWithParam<std::string> {
public:
    static RunRequest request(const std::string& source, std::vector<Assignment> settings = {}) {
        settings.push_back({"collector", GetParam()});
        return requestFor(source, settings);
    }

    static RunRequest randomGraph(int seed) {
        RunRequest graph = randomGraphWith({{"collector", GetParam()}}, seed);
        if (collectorFor(graph).traits.generational)
            graph.settings.insert(graph.settings.end(), {{"heap", "32m"}, {"young", "2m"}});
        else
            graph.settings.push_back({"heap", "16m"});
        if (settingsFor(graph).has("ihop"))  // So that marking is nearly always under way.
            graph.settings.insert(graph.settings.end(), {{"ihop", "0"}, {"adaptive-ihop", "off"}});
        return graph;
    }
};

TEST_P(ReferencesUnder, RandomGraphsLoseNothingAndNotifyOnce) {
    EnumArray<Strength, std::uint64_t> notified;
    const int seeds = collectorFor(randomGraph(1)).traits.generational ? 6 : 3;
    for (int seed = 1; seed <= seeds; ++seed) {
        SCOPED_TRACE(seed);
        RunRequest graph = randomGraph(seed);
        graph.verify = true;
        const ReferenceRun run{graph};
        ASSERT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
        for (const Strength strength : {Strength::Soft, Strength::Weak, Strength::Final, Strength::Phantom})
            notified[strength] += run.notified(strength);
        EXPECT_EQ(std::ranges::count(run.pauses, Reach::Marking, &Pause::reach) > 0,
                  !collectorFor(graph).terms.concurrentTasks.empty());
    }
    EXPECT_THAT(notified.values, testing::Each(testing::Gt(100)));
}

// Some of these heaps are too small, but the program and the verifier check every pause up to then.
TEST(References, RandomGraphsSurviveHavingNoRoomToCopy) {
    for (const std::vector<Assignment>& tight :
         {std::vector<Assignment>{{"collector", "serial"}, {"heap", "6m"}, {"young", "4m"}},
          std::vector<Assignment>{
              {"collector", "g1"}, {"heap", "4m"}, {"young", "2m"}, {"region-size", "64k"}}}) {
        std::uint64_t stranded = 0;
        for (int seed = 1; seed <= 6; ++seed) {
            RunRequest graph = randomGraphWith(tight, seed);
            graph.verify = true;
            const ReferenceRun run{graph};
            EXPECT_THAT(run.end.outcome, testing::AnyOf(Outcome::Finished, Outcome::OutOfMemory))
                << run.end.message;
            for (const Pause& pause : run.pauses)
                stranded += pause.figures[Figure::StrandedBytes];
        }
        EXPECT_GT(stranded, 0) << tight.front().value;
    }
}

TEST_P(ReferencesUnder, NoBudgetChangesWhenFinalizersRun) {
    const ReferenceRun whole{randomGraph(1)};
    const ReferenceRun watched{randomGraph(1), std::chrono::nanoseconds{37}};
    EXPECT_EQ(watched.pauses, whole.pauses);
    EXPECT_EQ(*watched.end.snapshot, *whole.end.snapshot);
}

TEST_P(ReferencesUnder, ReferencesHaveHotSpotsSizes) {
    const ReferenceRun run{request(
        programWith("new GcLab.SoftReference(new WeakReference(new GcLab.PhantomReference(new P(), null)));",
                    "~P() { }"))};
    for (const auto& [name, size] : {std::pair{"SoftReference", 40_B},
                                     {"WeakReference", 32_B},
                                     {"FinalReference", 40_B},
                                     {"PhantomReference", 32_B}}) {
        const auto type = std::ranges::find(run.types, name, &TypeDescription::name);
        ASSERT_NE(type, run.types.end()) << name;
        EXPECT_EQ(type->size, size) << name;
    }
}

TEST_P(ReferencesUnder, SoftReferentsGoBeforeMemoryRunsOut) {
    const ReferenceRun run{
        request(programWith("var held = new GcLab.SoftReference[1000];"
                            "for (int i = 0; i < held.Length; i++)"
                            "  held[i] = new GcLab.SoftReference(new byte[i % 2 * 99000 + 999]);"
                            "Console.Write(held[0].IsCleared + \" \" + held[999].IsCleared);"),
                {{"heap", "24m"}})};
    EXPECT_EQ(run.printed, "True False") << run.end.message;
}

TEST_P(ReferencesUnder, FinalizersKeepUpWithoutBeingWaitedFor) {
    const ReferenceRun run{request(programWith("for (int i = 0; i < 200000; i++) new P();",
                                               "byte[] load = new byte[300]; ~P() { load[0]++; }"),
                                   {{"heap", "32m"}})};
    EXPECT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
}

TEST_P(ReferencesUnder, AFinalizerThatLeaksRunsOutOfMemory) {
    const ReferenceRun run{request(
        programWith("new P();", "static object all; ~P() { for (;;) all = new[] { all, new byte[5000] }; }"),
        {{"heap", "16m"}})};
    EXPECT_EQ(run.end.outcome, Outcome::OutOfMemory);
    EXPECT_THAT(run.end.message, HasSubstr("System.OutOfMemoryException in a finalizer"));
}

INSTANTIATE_TEST_SUITE_P(Each, ReferencesUnder, testing::ValuesIn([] {
                             std::vector<std::string> names;
                             for (const CollectorInfo& collector : collectors())
                                 if (collector.traits.freesMemory)
                                     names.push_back(collector.name);
                             return names;
                         }()));

TEST(Finalizers, OneThatNeverEndsIsNamed) {
    for (const std::string loop : {"for (;;) { }", "for (;;) GC.Collect();"}) {
        for (const std::string then :
             {"", "GC.Collect(); GC.WaitForPendingFinalizers();", "GC.Collect(); for (;;) { }"}) {
            const ReferenceRun run{requestFor(programWith("new P(); " + then, "~P() { " + loop + " }"),
                                              {{"finalizer-limit", "1ms"}})};
            EXPECT_EQ(run.end.outcome, Outcome::TimeLimit);
            EXPECT_THAT(run.end.message, testing::AllOf(HasSubstr("raise finalizer-limit"),
                                                        HasSubstr("at P.Finalize in test.cs:1")));
        }
    }
}

TEST(Finalizers, TheLimitIsForEachAlone) {
    const ReferenceRun run{
        requestFor(programWith("for (int i = 0; i < 100; i++) new P();", "~P() { GC.Collect(); }"),
                   {{"finalizer-limit", "1ms"}})};
    EXPECT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
    EXPECT_GT(run.end.snapshot->time, std::chrono::milliseconds{5});
}

TEST(Finalizers, ThatBreedForEverDoNotHoldUpTheProgram) {
    const ReferenceRun run{
        requestFor(programWith("new P(); GC.Collect(); GC.WaitForPendingFinalizers(); Console.Write(1);",
                               "~P() { new P(); GC.Collect(); }"))};
    EXPECT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
    EXPECT_EQ(run.printed, "1");
}

TEST(Finalizers, HaveTheirNodesCountedExactlyAcrossTurns) {
    const Recording run =
        recordingOf(programWith("new P(); GC.Collect(); for (int i = 0; i < 2000000; i++) a = a * 3;",
                                "static int a, b; ~P() { for (int i = 0; i < 5000000; i++) b = b + 1; }"));
    KindCounts counts = countsByKind(run.description(), run.latest());
    EXPECT_EQ(counts["Multiply"], 2'000'000);
    EXPECT_EQ(counts["Add"], 5'000'000);
}

}  // namespace
}  // namespace gclab
