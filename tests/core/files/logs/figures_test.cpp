#include <algorithm>
#include <chrono>
#include <map>
#include <numeric>

#include <gmock/gmock.h>

#include "core/analysis/allocation_clock.h"
#include "core/analysis/range_figures.h"
#include "core/analysis/usage_columns.h"
#include "tests/core/files/logs/parsing.h"

namespace gclab::log_figures_test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::UnorderedElementsAre;

std::map<std::string, ModelTime> phasesOf(const ParsedLog& log, std::uint64_t index) {
    std::map<std::string, ModelTime> phases;
    const std::vector<Term>& terms = log.description().terms.phases;
    for (std::size_t phase = 0; phase < terms.size(); ++phase) {
        if (const ModelTime time = log.pause(index).phases.at(phase); time > ModelTime{})
            phases[terms[phase].name] = time;
    }
    return phases;
}

std::map<std::string, std::string> settingsOf(const ParsedLog& log) {
    std::map<std::string, std::string> settings;
    for (const auto& [key, value] : log.description().settings)
        settings[key] = value;
    return settings;
}

TEST(LogFigures, EverySampleGivesItsPauses) {
    // Summed from the lines that match "GC(n) Pause ... ms", leaving out each Full that a Young encloses.
    struct Expected {
        std::string sample;
        std::string collector;
        std::uint64_t count;
        ModelTime total;
    };
    for (const auto& [sample, collector, count, total] :
         std::vector<Expected>{{"jdk9-g1", "g1", 16, 25450us},
                               {"jdk10-g1-references", "g1", 4, 6521us},
                               {"jdk11-cms", "cms", 16, 33176us},
                               {"jdk11-serial", "serial", 13, 27791us},
                               {"jdk11-serial-plain", "serial", 13, 27791us},
                               {"jdk17-g1", "g1", 11, 18172us},
                               {"jdk17-g1-bare", "g1", 11, 18172us},
                               {"jdk17-g1-debug", "g1", 11, 18172us},
                               {"jdk17-g1-decorated", "g1", 11, 18172us},
                               {"jdk17-g1-plain", "g1", 11, 18172us},
                               {"jdk17-serial-ages", "serial", 7, 12425us},
                               {"jdk17-zgc", "zgc", 9, 58us},
                               {"jdk17-zgc-plain", "zgc", 0, 0us},
                               {"jdk21-parallel", "parallel", 9, 10884us},
                               {"jdk21-shenandoah", "shenandoah", 36, 943us},
                               {"jdk25-g1", "g1", 14, 17359us},
                               {"jdk25-shenandoah-generational", "shenandoah", 95, 11689us},
                               {"jdk25-zgc-generational", "zgc", 34, 95us},
                               {"mono", "sgen", 26, 21460us},
                               {"mono-concurrent", "sgen", 26, 20640us}}) {
        SCOPED_TRACE(sample);
        const std::string text = sampleLog(sample);
        const ParsedLog log{text};
        ASSERT_EQ(log.runs.size(), 1);
        EXPECT_EQ(log.description().collector, collector);
        EXPECT_EQ(log.run().pauses().count(), count);
        EXPECT_EQ(log.run().pauses().totals().total, total);
        EXPECT_EQ(log.parser.account().total(), std::ranges::count(text, '\n'));
        EXPECT_EQ(log.lines(LineFate::NotUnderstood), 0);
        EXPECT_EQ(log.lines(LineFate::Repeated), 0);
        for (const Pause& pause : log.pauses())
            EXPECT_EQ(std::accumulate(pause.phases.begin(), pause.phases.end(), ModelTime{}), pause.duration);
    }
}

TEST(LogFigures, ASerialPauseHasItsSpacesAgesAndReferences) {
    const ParsedLog log{sampleLog("jdk17-serial-ages")};
    const Pause pause = log.pause(1);
    EXPECT_EQ(pause.duration, 2584us);
    EXPECT_EQ(pause.before, (HeapUsage{{{8704_KiB, 8704_KiB}, {1088_KiB, 2176_KiB}, {3129_KiB, 21888_KiB}}}));
    EXPECT_EQ(pause.after, (HeapUsage{{{0_B, 8704_KiB}, {1088_KiB, 2176_KiB}, {6510_KiB, 21888_KiB}}}));
    EXPECT_EQ(Bytes{pause.figures[Figure::PromotedBytes]}, 3381_KiB);
    EXPECT_EQ(Bytes{pause.figures[Figure::AllocatedBytes]}, 17408_KiB);
    EXPECT_EQ(pause.figures[Figure::TenuringThreshold], 1);
    EXPECT_EQ(pause.survivorsByAge[0], 1114112_B);
    EXPECT_EQ(pause.references.counts[Strength::Weak].discovered, 18);
    EXPECT_EQ(log.description().referencePhases.at(1).name, "Notify Soft/WeakReferences");
    EXPECT_THAT(settingsOf(log), UnorderedElementsAre(Pair("heap", "32 MiB"), Pair("young", "10880 KiB"),
                                                      Pair("max-tenuring", "15")));
    EXPECT_THAT(runtimeNameOf(log.origin()), HasSubstr("HotSpot 17.0."));
}

TEST(LogFigures, PhasesAreListedInTheOrderOfAPause) {
    const auto listedIn = [](const std::string& sample) {
        const ParsedLog log{sampleLog(sample)};
        std::string names;
        for (const Term& phase : log.description().terms.phases)
            names += phase.name + ' ';
        return names;
    };
    EXPECT_EQ(listedIn("jdk17-g1"),
              "pause prepare cards copy mark references plan adjust slide finish other ");
    EXPECT_EQ(listedIn("jdk21-parallel"), "pause mark references plan adjust slide finish other ");
    EXPECT_EQ(listedIn("jdk17-g1-plain"), "pause ");
    EXPECT_EQ(listedIn("mono"), "stop pause ");
}

TEST(LogFigures, AG1PauseHasItsPhasesAndRegions) {
    const ParsedLog log{sampleLog("jdk17-g1")};
    const Pause pause = log.pause(1);
    EXPECT_EQ(pause.end(), 30ms);
    EXPECT_THAT(phasesOf(log, 1),
                ElementsAre(Pair("copy", 800us), Pair("finish", 100us), Pair("other", 477us)));
    EXPECT_EQ(pause.before, (HeapUsage{{{4_MiB, 4_MiB}, {1_MiB, 1_MiB}, {2_MiB, 4_MiB}, {2_MiB, 2_MiB}}}));
    EXPECT_EQ(pause.after, (HeapUsage{{{0_B, 7_MiB}, {1_MiB, 1_MiB}, {3_MiB, 5_MiB}, {2_MiB, 2_MiB}}}));
    EXPECT_EQ(pause.logged.workers, 2);
    EXPECT_EQ(log.kindOf(9), "Remark");
    EXPECT_EQ(log.pause(9).logged.id, 8);
    EXPECT_EQ(totalUsed(log.pause(9).after), 20_MiB);
    EXPECT_EQ(log.run().pauses().totals().byReach.values, (std::array<std::uint64_t, 3>{8, 1, 2}));
    EXPECT_EQ(log.origin().concurrentCycles, 1);
    EXPECT_EQ(totalUsed(log.run().latest().usage), 21363_KiB);
    EXPECT_EQ(allocatedAt(log.run(), log.run().elapsed()),
              Bytes{log.pause(10).figures[Figure::AllocatedBytes]} + 21363_KiB - 20_MiB);
}

TEST(LogFigures, ALogSaysWhatItLacks) {
    const ParsedLog plain{sampleLog("jdk17-g1-plain")};
    for (const LogData data : {LogData::Spaces, LogData::Phases, LogData::References, LogData::Ages}) {
        EXPECT_TRUE(plain.description().lacks(data));
        EXPECT_THAT(std::string{optionThatLogs(data, LoggedRuntime::HotSpot, "g1")}, HasSubstr("-Xlog:gc*"));
    }
    EXPECT_EQ(plain.description().terms.spaces.size(), 1);
    EXPECT_EQ(plain.pause(1).before[0], (SpaceUsage{9_MiB, 32_MiB}));
    EXPECT_THAT(phasesOf(plain, 1), ElementsAre(Pair("pause", 1377us)));
    EXPECT_TRUE(plain.description().settings.empty());
    ASSERT_EQ(plain.run().concurrentWork().size(), 1);
    EXPECT_EQ(plain.run().concurrentWork()[0].busy, 7381us);

    const ParsedLog bare{sampleLog("jdk17-g1-bare")};
    EXPECT_TRUE(bare.description().lacks(LogData::Clock));
    EXPECT_EQ(bare.run().elapsed(), bare.run().pauses().totals().total);
    EXPECT_TRUE(ParsedLog{sampleLog("jdk17-zgc-plain")}.description().lacks(LogData::Pauses));
}

TEST(LogFigures, AFullCollectionInsideAYoungPauseIsOnePause) {
    const ParsedLog log{sampleLog("jdk11-serial")};
    EXPECT_EQ(log.kindOf(8), "Full");
    EXPECT_EQ(log.pause(8).duration, 3664us);
    EXPECT_EQ(log.pause(8).logged.spaces, 3);
    EXPECT_TRUE(phasesOf(log, 8).contains("slide"));
    EXPECT_EQ(log.pause(1).after[1].committed, 2176_KiB)
        << "the survivor spaces are what the capacities leave";
}

TEST(LogFigures, AYoungCollectionInsideACmsRemarkIsOnePause) {
    const ParsedLog log{
        "GC(4) Pause Young (CMS Final Remark) 19M->18M(58M) 1.754ms\n"
        "GC(4) User=0.00s Sys=0.00s Real=0.00s\n"
        "GC(3) Pause Remark 19M->18M(58M) 2.692ms\n"
        "GC(3) User=0.01s Sys=0.02s Real=0.00s\n"};
    EXPECT_THAT(durationsOf(log), ElementsAre(2692us));
    EXPECT_EQ(log.pause(0).logged.system, 20ms);
}

TEST(LogFigures, OlderNamesOfG1sPausesBecomeTodays) {
    const ParsedLog log{
        "GC(4) Pause Young (System.gc()) 9M->9M(32M) 1.0ms\n"
        "GC(5) Pause Initial Mark (G1 Humongous Allocation) 20M->20M(32M) 1.0ms\n"
        "GC(7) To-space exhausted\n"
        "GC(7) Pause Mixed (G1 Evacuation Pause) 34M->28M(40M) 1.0ms\n"
        "GC(8) Pause Young (Metadata GC Threshold) 34M->28M(40M) 1.0ms\n"
        "GC(9) Pause Young (Normal) (Odd) (Evacuation Failure: Pinned) 34M->28M(40M) 1.0ms\n"};
    EXPECT_EQ(log.description().collector, "g1");
    EXPECT_EQ(log.causeOf(0).name, "System.gc()");
    EXPECT_EQ(log.kindOf(1), "Young (Concurrent Start)");
    EXPECT_EQ(log.pause(1).figures[Figure::CyclesStarted], 1);
    EXPECT_EQ(log.kindOf(2), "Young (Mixed)");
    EXPECT_EQ(log.causeOf(2).name, "G1 Evacuation Pause, evacuation failed");
    EXPECT_THAT(log.causeOf(2).explanation, HasSubstr("eden had reached its target"));
    EXPECT_EQ(log.kindOf(3), "Young (Normal)");
    EXPECT_THAT(log.causeOf(4).explanation, HasSubstr("the log calls \"Odd\", and some survivors"));
}

TEST(LogFigures, ARegionsSizeIsWorkedOutWhereTheHeadingIsLost) {
    const ParsedLog log{
        "[900.000s] GC(70) Eden regions: 50->0(50)\n"
        "[900.000s] GC(70) Old regions: 30->31\n"
        "[900.000s] GC(70) Pause Young (Normal) (G1 Evacuation Pause) 311M->115M(8192M) 5.0ms\n"};
    EXPECT_EQ(Bytes{log.pause(0).figures[Figure::RegionBytes]}, 4_MiB);
    EXPECT_EQ(log.pause(0).figures[Figure::AllocatedBytes], 0);
    EXPECT_EQ(log.pause(0).start, 0ms);
    EXPECT_FALSE(log.origin().fromStart);
    EXPECT_EQ(log.origin().uptimeMilliseconds, 899'995);
}

TEST(LogFigures, ReferencesAreReadInEachLayout) {
    const std::string result = "GC(0) Pause Full (System.gc()) 9M->5M(32M) 9.000ms\n";
    const ParsedLog fourPhases{
        "GC(0) Reference Processing: 3.0ms\n"
        "GC(0)   Notify Soft/WeakReferences: 2.5ms\n"
        "GC(0)     Balance queues: 0.2ms\n"
        "GC(0)     WeakRef (ms):     Min: 0.50, Avg: 1.00, Max: 2.25, Diff: 1.75, Sum: 4.00, Workers: 4\n"
        "GC(0)   WeakReference Discovered: 52, Dropped: 6, Processed: 46\n"
        "GC(0) Phase 1: Mark live objects 5.000ms\n" +
        result};
    EXPECT_THAT(fourPhases.pause(0).references.phases, ElementsAre(0us, 2500us, 0us, 0us));
    EXPECT_EQ(fourPhases.pause(0).references.counts[Strength::Weak], (ReferenceCounts{52, 6}));
    EXPECT_THAT(phasesOf(fourPhases, 0),
                ElementsAre(Pair("mark", 2ms), Pair("other", 4ms), Pair("references", 3ms)));
    using Step = ReferenceBreakdown::Step;
    EXPECT_EQ(
        fourPhases.run().breakdowns().of(0)->phases[1],
        (ReferenceBreakdown::Phase{200us, {{Strength::Weak, Step::DropOrNotify, {{2250us}, {500us}}}}}));

    const ParsedLog perType{
        "GC(0) Reference Processing: 1,5ms\n"
        "GC(0)   FinalReference: 1,4ms\n"
        "GC(0)     Phase3: 1,1ms\n"
        "GC(0)     Discovered: 30\n"
        "GC(0)     Cleared: 10\n" +
        result};
    EXPECT_EQ(perType.description().referencePhases.at(2).name, "FinalReference");
    EXPECT_THAT(perType.pause(0).references.phases, ElementsAre(0us, 0us, 1400us, 0us));
    EXPECT_EQ(perType.pause(0).references.counts[Strength::Final], (ReferenceCounts{30, 10}));
    EXPECT_EQ(perType.run().breakdowns().of(0)->phases[2].passes.at(0).step, Step::Notify);
    EXPECT_GT(ParsedLog{sampleLog("jdk9-g1")}.run().pauses().totals().referencesDiscovered, 0);
}

TEST(LogFigures, StallsAreNoPauses) {
    for (const char* const sample : {"jdk17-zgc", "jdk17-zgc-plain"}) {
        const StallSpan stalls = ParsedLog{sampleLog(sample)}.run().stalls().totals();
        EXPECT_EQ(stalls.count, 2);
        EXPECT_EQ(stalls.total, 11010us);
        EXPECT_EQ(stalls.longest, 7701us);
    }
    const StallSpan pacing = ParsedLog{sampleLog("jdk21-shenandoah")}.run().stalls().totals();
    EXPECT_EQ(pacing.total, 232379us);
    EXPECT_EQ(pacing.kind, StallKind::Pacing);
}

TEST(LogFigures, ManyCyclesAndStallsStayWithinTheirBudgets) {
    std::string text;
    for (int cycle = 1; cycle <= 9000; ++cycle) {
        const std::string stamp = '[' + std::to_string(cycle) + ".000s] ";
        text += stamp + "Allocation Stall (main) 2.000ms\n";
        text +=
            stamp + "GC(" + std::to_string(cycle) + ") Major Collection (Timer) 64M(100%)->24M(38%) 0.100s\n";
    }
    const ParsedLog log{text};
    EXPECT_EQ(log.run().stalls().totals().total, 18s);
    EXPECT_LE(log.run().stalls().spans().size(), StallRecord::budget);
    EXPECT_EQ(log.origin().concurrentCycles, 9000);
    const auto isTrough = [](const HeapSampled& sample) { return totalUsed(sample.usage) == 24_MiB; };
    EXPECT_EQ(2 * std::ranges::count_if(log.run().samples(), isTrough), log.run().samples().size());
    EXPECT_EQ(figuresOf(log.run(), {{}, log.run().elapsed()}).liveSize, 24_MiB);
}

TEST(LogFigures, TheHeapOfAConcurrentCollectorIsDrawnFromItsCycles) {
    const ParsedLog log{
        "[0.000s] Using The Z Garbage Collector\n"
        "[1.000s] GC(0) Garbage Collection (Warmup) 30M(75%)->10M(25%)\n"
        "[1.500s] GC(1) Pause Mark Start 0.010ms\n"
        "[2.000s] GC(1) Garbage Collection (Warmup) 20M(50%)->12M(30%)\n"};
    const auto columns = usageColumns(log.run(), {1s, 2s}, 4);
    EXPECT_EQ(sumOf(columns[0].value().most), (30_MiB).count());
    EXPECT_EQ(sumOf(columns[2].value().least), (15_MiB).count());
}

TEST(LogFigures, ALongTaskFillsTheGapsBetweenThoseBesideIt) {
    const ParsedLog log{
        "[0.000s] Using The Z Garbage Collector\n"
        "[0.030s] GC(1) y: Concurrent Relocate 10.000ms\n"
        "[0.050s] GC(0) O: Concurrent Mark 40.000ms\n"};
    EXPECT_THAT(log.run().concurrentWork(),
                ElementsAre(ConcurrentSpan{10ms, 20ms, 10ms, 1}, ConcurrentSpan{20ms, 30ms, 10ms, 0},
                            ConcurrentSpan{30ms, 50ms, 20ms, 1}));
}

TEST(LogFigures, MonosPausesAreItsStops) {
    const ParsedLog log{
        "Mono: GC_MINOR: (Nursery full) time 4.00ms, stw 6.50ms promoted 4062K major size: 8800K in use: "
        "8131K "
        "los size: 0K in use: 0K\n"
        "Mono: GC_MAJOR_SWEEP: major size: 4384K in use: 9000K\n"
        "Mono: GC_MAJOR_OVERFLOW: (Minor overflow) time 2.00ms,  los size: 1024K in use: 97K\n"
        "Mono: GC_MINOR: (Concurrent start) time 1.00ms, stw 1.00ms promoted 100K major size: 4384K in use: "
        "3100K "
        "los size: 1024K in use: 97K\n"
        "Mono: GC_MAJOR_CONCURRENT_START: (Minor allowance)\n"
        "Mono: GC_MAJOR_CONCURRENT_FINISH: (finishing) time 18.55ms, stw 5.19ms los size: 0K in use: 0K\n"};
    EXPECT_THAT(durationsOf(log), ElementsAre(4500us, 2ms, 1ms, 5190us));
    EXPECT_THAT(phasesOf(log, 0), ElementsAre(Pair("pause", 4ms), Pair("stop", 500us)));
    EXPECT_EQ(log.pause(1).after, (HeapUsage{{{}, {3000_KiB, 4384_KiB}, {97_KiB, 1_MiB}}}));
    EXPECT_EQ(log.origin().concurrentCycles, 1);
    EXPECT_TRUE(log.description().lacks(LogData::Clock));
}

}  // namespace gclab::log_figures_test
