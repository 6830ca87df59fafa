#include <algorithm>
#include <chrono>
#include <map>
#include <memory>
#include <regex>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/collectors/catalogue.h"
#include "core/files/gc_log.h"
#include "core/files/reference_log.h"
#include "tests/core/files/logging_timeline.h"
#include "tests/core/simulation/simulating.h"

namespace gclab::hotspot_log_test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using Lines = std::vector<std::string>;

/// A run whose events a test may make up.
struct StagedRun : LoggingTimeline {
    void start(std::string_view collector) {
        const CollectorTerms& terms = std::ranges::find(collectors(), collector, &CollectorInfo::name)->terms;
        on(RunStarted{std::make_shared<const RunDescription>(
            RunDescription{.terms = terms, .settings = {{"max-tenuring", "15"}}})});
    }

    /// A pause of G1's, a millisecond long.
    void pause(ModelTime start, Reach reach, std::string_view kind) {
        const std::vector<Term>& kinds = description().terms.kinds;
        Pause pause{
            .start = start,
            .duration = 1ms,
            .reach = reach,
            .kind = static_cast<std::uint8_t>(std::ranges::find(kinds, kind, &Term::name) - kinds.begin())};
        pause.figures[Figure::RegionBytes] = (1_MiB).count();
        pause.figures[Figure::CyclesStarted] = kind == "Young (Concurrent Start)" ? 1 : 0;
        on(PauseEnded{pause});
    }
};

/// The lines whose tags match, without their decorations.
Lines messagesIn(const std::string& log, const std::string& tags) {
    const std::regex decorated{R"(\[\d+\.\d{3}s\]\[\w+ *\]\[([a-z,]+) *\] (.*))"};
    const std::regex wanted{tags};
    Lines messages;
    std::istringstream lines{log};
    for (std::string line; std::getline(lines, line);) {
        std::smatch parts;
        EXPECT_TRUE(std::regex_match(line, parts, decorated)) << line;
        if (std::regex_match(parts.str(1), wanted))
            messages.push_back(parts[2]);
    }
    return messages;
}

TEST(HotSpotLog, ATextbookPauseIsOneLineThatATinyHeapShowsIn) {
    StagedRun run;
    Simulation{requestFor(programWith("for (int i = 0; i < 7; i++) new P();"),
                          {{"collector", "mark-sweep"}, {"heap", "64"}, {"incremental", "on"}}),
               run}
        .runToEnd();
    EXPECT_THAT(messagesIn(run.text, ".*"),
                ElementsAre("Using mark-sweep", "Version: simulated by gclab (model time)",
                            MatchesRegex(R"(GC\(0\) Pause Mark \(Threshold\) 48B->48B\(64B\) .*ms)"),
                            MatchesRegex(R"(GC\(0\) Pause Full \(Increment\) 64B->16B\(64B\) .*ms)"),
                            HasSubstr("GC(1) Pause Mark")));
}

TEST(HotSpotLog, ASerialPauseShowsItsAgesAndSpaces) {
    Pause pause{.start = 156ms,
                .duration = 2738us,
                .before = {SpaceUsage{17472_KiB, 17472_KiB}, {2175_KiB, 4352_KiB}, {347_KiB, 43712_KiB}},
                .after = {SpaceUsage{0_B, 17472_KiB}, {2102_KiB, 4352_KiB}, {2413_KiB, 43712_KiB}},
                .survivorsByAge = {2000_KiB, 0_B, 102_KiB}};
    pause.figures[Figure::CapacityBytes] = (63360_KiB).count();
    pause.figures[Figure::TenuringThreshold] = 1;
    StagedRun run;
    run.start("serial");
    run.on(PauseEnded{pause});
    EXPECT_EQ(run.text,
              "[0.000s][info ][gc           ] Using Serial\n"
              "[0.000s][info ][gc,init      ] Version: simulated by gclab (model time)\n"
              "[0.156s][info ][gc,start     ] GC(0) Pause Young (Allocation Failure)\n"
              "[0.159s][trace][gc,age       ] GC(0) Age table with threshold 1 (max threshold 15)\n"
              "[0.159s][trace][gc,age       ] GC(0) - age   1:    2048000 bytes,    2048000 total\n"
              "[0.159s][trace][gc,age       ] GC(0) - age   3:     104448 bytes,    2152448 total\n"
              "[0.159s][info ][gc,heap      ] GC(0) DefNew: 19647K(19648K)->2102K(19648K) "
              "Eden: 17472K(17472K)->0K(17472K) From: 2175K(2176K)->2102K(2176K)\n"
              "[0.159s][info ][gc,heap      ] GC(0) Tenured: 347K(43712K)->2413K(43712K)\n"
              "[0.159s][info ][gc           ] GC(0) Pause Young (Allocation Failure) 19M->4M(61M) 2.738ms\n");

    pause.figures[Figure::StrandedBytes] = 16;
    EXPECT_THAT(run.log.linesFor(PauseEnded{pause}), HasSubstr("GC(1) Promotion failed\n"));
}

TEST(HotSpotLog, AG1PauseCountsRegions) {
    Pause pause{.duration = 1406us,
                .before = {SpaceUsage{6_MiB - 100_B, 6_MiB}, {}, {2_MiB, 3_MiB}, {1_MiB, 2_MiB}},
                .after = {SpaceUsage{0_B, 9_MiB}, {10_KiB, 1_MiB}, {2_MiB, 4_MiB}}};
    pause.figures[Figure::CapacityBytes] = (64_MiB).count();
    pause.figures[Figure::RegionBytes] = (1_MiB).count();
    pause.figures[Figure::StrandedBytes] = 16;
    StagedRun run;
    run.start("g1");
    run.on(PauseEnded{pause});
    EXPECT_THAT(messagesIn(run.text, "gc|gc,heap"),
                ElementsAre("Using G1", "GC(0) To-space exhausted", "GC(0) Eden regions: 6->0(9)",
                            "GC(0) Survivor regions: 0->1", "GC(0) Old regions: 3->4",
                            "GC(0) Humongous regions: 2->0",
                            "GC(0) Pause Young (Normal) (G1 Evacuation Pause) 8M->2M(64M) 1.406ms"));
}

/// A whole cycle, one that is undone, and one that a full collection cuts short.
StagedRun runWithThreeCycles() {
    StagedRun run;
    run.start("g1");
    run.pause(0ms, Reach::Young, "Young (Concurrent Start)");
    run.on(ConcurrentWorkDone{.start = 1ms, .end = 5ms});
    run.pause(5ms, Reach::Young, "Young (Normal)");
    run.on(ConcurrentWorkDone{.start = 6ms, .end = 8ms, .finished = true});
    run.pause(8ms, Reach::Marking, "Remark");
    run.on(ConcurrentWorkDone{.start = 9ms, .end = 12ms, .task = 1, .finished = true});
    run.pause(12ms, Reach::Marking, "Cleanup");
    run.pause(20ms, Reach::Young, "Young (Concurrent Start)");
    run.pause(30ms, Reach::Young, "Young (Concurrent Start)");
    run.on(ConcurrentWorkDone{.start = 31ms, .end = 33ms});
    run.pause(33ms, Reach::Full, "Full");
    return run;
}

TEST(HotSpotLog, AMarkingCycleSharesOneNumberWithItsPauses) {
    Lines messages = messagesIn(runWithThreeCycles().text, "gc|gc,marking");
    for (std::string& message : messages)
        message = std::regex_replace(message, std::regex{R"(( \(G1.*)? 0M->.*)"}, "");
    EXPECT_THAT(
        messages,
        ElementsAre("Using G1", "GC(0) Pause Young (Concurrent Start)", "GC(1) Concurrent Mark Cycle",
                    "GC(1) Concurrent Mark", "GC(2) Pause Young (Normal)", "GC(1) Concurrent Mark 7.000ms",
                    "GC(1) Pause Remark", "GC(1) Concurrent Rebuild Remembered Sets",
                    "GC(1) Concurrent Rebuild Remembered Sets 3.000ms", "GC(1) Pause Cleanup",
                    "GC(1) Concurrent Mark Cycle 12.000ms", "GC(3) Pause Young (Concurrent Start)",
                    "GC(5) Pause Young (Concurrent Start)", "GC(6) Concurrent Mark Cycle",
                    "GC(6) Concurrent Mark", "GC(7) Pause Full", "GC(6) Concurrent Mark Abort",
                    "GC(6) Concurrent Mark Cycle 3.000ms"));
}

TEST(HotSpotLog, RecordedPausesKeepTheirNumbersWhereverReadingStarts) {
    const StagedRun run = runWithThreeCycles();
    const Lines all = messagesIn(run.text, "gc,start");
    for (std::ptrdiff_t first = 0; first <= std::ssize(all); ++first)
        EXPECT_EQ(messagesIn(GcLog::ofPauses(run, first), "gc,start"), Lines(all.begin() + first, all.end()));
}

// The Reference Processing block, held to what HotSpot's TestPrintReferences asks of it.

struct BlockLayout {
    bool fourPhase = false;
    bool parallel = false;
};

/// One pattern for each line, with the indents of a full collection.
Lines patternsFor(BlockLayout layout) {
    const std::string time = R"(: [0-9]+\.[0-9]ms)";
    const std::string spread =
        fmt::format(R"( \(ms\): +Min:{0}Avg:{0}Max:{0}Diff:{0}Sum:{0}Workers: [12])", R"(  [0-9]+\.[0-9], )");
    Lines patterns{"Reference Processing" + time};
    const auto addPhase = [&](const std::string& title, const Lines& parts, const std::string& figures) {
        patterns.push_back("  " + title + time);
        if (layout.parallel)
            patterns.push_back("    Balance queues" + time);
        for (const std::string& part : parts)
            patterns.push_back(fmt::format("    {}{}", part, figures));
    };
    if (layout.fourPhase) {
        const std::string& figures = layout.parallel ? spread : time;
        addPhase("Reconsider SoftReferences", {"SoftRef"}, figures);
        addPhase("Notify Soft/WeakReferences", {"SoftRef", "WeakRef", "FinalRef", "Total"}, figures);
        addPhase("Notify and keep alive finalizable", {"FinalRef"}, figures);
        addPhase("Notify PhantomReferences", {"PhantomRef"}, figures);
    }
    for (const std::string type : {"SoftReference", "WeakReference", "FinalReference", "PhantomReference"}) {
        if (layout.fourPhase)
            patterns.push_back("  " + type + ":");
        else
            addPhase(
                type,
                type == "SoftReference" ? Lines{"Phase1", "Phase2", "Phase3"} : Lines{"Phase2", "Phase3"},
                time);
        patterns.insert(patterns.end(), {"    Discovered: [0-9]+", "    Cleared: [0-9]+"});
    }
    return patterns;
}

/// The phases make up the whole exactly, and the parts of each take no longer than it does. Returns the
/// whole, in tenths of a millisecond.
int expectTimesToAddUp(const Lines& block) {
    const std::regex timed{R"(( *)(?!Total)\S.*: (\d+)\.(\d)ms)"};
    int whole = 0;
    int restOfWhole = 0;
    int restOfPhase = 0;
    for (const std::string& line : block) {
        std::smatch parts;
        if (!std::regex_match(line, parts, timed))
            continue;
        const int time = std::stoi(parts.str(2) + parts.str(3));
        if (parts.length(1) == 0)
            whole = restOfWhole = time;
        else if (parts.length(1) == 2)
            restOfWhole -= restOfPhase = time;
        else
            EXPECT_GE(restOfPhase -= time, 0) << line;
    }
    EXPECT_EQ(restOfWhole, 0);
    return whole;
}

/// Checks every block of a log. Returns the longest time, in tenths of a millisecond, for each indent.
std::map<std::size_t, int> checkBlocks(const std::string& log, BlockLayout layout) {
    const Lines patterns = patternsFor(layout);
    const Lines messages = messagesIn(log, "gc,start|gc,phases,ref");
    std::map<std::size_t, int> longest;
    for (std::size_t first = 1; first < messages.size(); ++first) {
        if (messages[first].find("Reference Processing") == std::string::npos)
            continue;
        const std::string& pause = messages[first - 1];
        const bool isYoungUnderG1 = pause.find(") (") != std::string::npos;  // It has a kind and a cause.
        const std::size_t indent = isYoungUnderG1 ? 4 : 0;
        const std::string margin = pause.substr(0, pause.find("Pause")) + std::string(indent, ' ');
        Lines block;
        for (const std::string& pattern : patterns) {
            const std::string& message = messages.at(first + block.size());
            EXPECT_TRUE(message.starts_with(margin)) << message;
            block.push_back(message.substr(margin.size()));
            EXPECT_THAT(block.back(), MatchesRegex(pattern));
        }
        longest[indent] = std::max(longest[indent], expectTimesToAddUp(block));
    }
    return longest;
}

/// More softly held objects than fit.
std::string logOfSoftReferences(std::vector<Assignment> settings) {
    StagedRun run;
    Simulation{{.workload = *findBuiltInWorkload("soft-references"), .settings = std::move(settings)}, run}
        .runToEnd();
    EXPECT_EQ(run.ending().value().outcome, Outcome::Finished);
    EXPECT_THAT(GcLog::ofPauses(run, 0), HasSubstr("Reference Processing"));
    return run.text;
}

class ReferenceBlocks : public testing::TestWithParam<std::tuple<bool, bool>> {};

TEST_P(ReferenceBlocks, KeepTheirOrderAndIndentsAndAddUpUnderG1) {
    const auto [fourPhase, parallel] = GetParam();
    const std::string log = logOfSoftReferences({{"collector", "g1"},
                                                 {"heap", "32m"},
                                                 {"ref-scheme", fourPhase ? "four-phase" : "per-type"},
                                                 {"parallel-refs", parallel ? "on" : "off"},
                                                 {"workers", "2"}});
    using testing::Pair;
    EXPECT_THAT(checkBlocks(log, {fourPhase, parallel}),
                ElementsAre(Pair(0, testing::Gt(0)), Pair(4, testing::_)));
}

INSTANTIATE_TEST_SUITE_P(FourLayouts, ReferenceBlocks, testing::Combine(testing::Bool(), testing::Bool()));

TEST(ReferenceBlock, IsNeverIndentedUnderSerial) {
    EXPECT_THAT(
        checkBlocks(logOfSoftReferences({{"collector", "serial"}, {"heap", "28m"}}), {.fourPhase = true}),
        ElementsAre(testing::Pair(0, testing::Gt(0))));
}

using Step = ReferenceBreakdown::Step;

TEST(ReferenceBlock, AddsUpWhenEveryPartWouldRoundUp) {
    ReferenceFigures figures;
    ReferenceBreakdown breakdown;
    for (std::size_t phase = 0; phase < referencePhaseCount; ++phase) {
        for (const Step step : {Step::Reconsider, Step::Drop, Step::Notify}) {
            breakdown.phases.at(phase).passes.push_back(
                {static_cast<Strength>(phase), step, {{.time = 1851us}}});
            figures.phases.at(phase) += 1851us;
        }
    }
    EXPECT_EQ(expectTimesToAddUp(referenceLogLines(figures, breakdown)), 222);
}

TEST(ReferenceBlock, SummarisesTheWorkersAndCallsDroppedReferencesCleared) {
    ReferenceFigures figures{.phases = {0ms, 15ms}};
    figures.counts[Strength::Weak] = {.discovered = 3000, .dropped = 200};
    ReferenceBreakdown breakdown{.parallel = true};
    breakdown.phases[1].passes = {{Strength::Soft, Step::DropOrNotify, {{.time = 12ms}, {.time = 1ms}}},
                                  {Strength::Weak, Step::DropOrNotify, {{.time = 2ms}, {.time = 3ms}}}};
    const std::string block = fmt::format("{}", fmt::join(referenceLogLines(figures, breakdown), "\n"));
    EXPECT_THAT(block, HasSubstr("    SoftRef (ms):                  "
                                 "Min:  1.0, Avg:  6.5, Max:  12.0, Diff:  11.0, Sum:  13.0, Workers: 2\n"));
    EXPECT_THAT(block, HasSubstr("    Total (ms):                    "
                                 "Min:  4.0, Avg:  9.0, Max:  14.0, Diff:  10.0, Sum:  18.0, Workers: 2\n"));
    EXPECT_THAT(block, HasSubstr("  WeakReference:\n    Discovered: 3000\n    Cleared: 200\n"));
}

}  // namespace gclab::hotspot_log_test
