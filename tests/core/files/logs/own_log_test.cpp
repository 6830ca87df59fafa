#include <chrono>

#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "tests/core/files/logging_timeline.h"
#include "tests/core/files/logs/parsing.h"
#include "tests/core/simulation/simulating.h"

namespace gclab::own_log_test {

using namespace std::chrono_literals;

struct SimulatedLog : LoggingTimeline {
    explicit SimulatedLog(std::vector<Assignment> settings) {
        const std::string program = programWith(R"(
            var kept = new object[900];
            var weak = new WeakReference[50];
            for (int i = 0; i < 12000; i++) {
                var block = new byte[4000];
                if (i % 3 == 0) kept[i / 3 % 900] = block;
                if (i % 11 == 0) weak[i % 50] = new WeakReference(block);
                if (i == 9000) GC.Collect();
            })");
        Simulation{requestFor(program, std::move(settings)), *this}.runToEnd();
    }
};

void expectWithin(Bytes read, Bytes written, Bytes unit) {
    EXPECT_LE(read, written + unit);
    EXPECT_LE(written, read + unit);
}

void expectSameHotSpotFigures(const Pause& read, const Pause& written) {
    EXPECT_LE(std::chrono::abs(read.end() - written.end()), 1ms);
    expectWithin(totalUsed(read.before), totalUsed(written.before), 1_MiB);
    expectWithin(totalUsed(read.after), totalUsed(written.after), 1_MiB);
    EXPECT_EQ(read.figures[Figure::RegionBytes], written.figures[Figure::RegionBytes]);
    EXPECT_EQ(read.figures[Figure::CyclesStarted], written.figures[Figure::CyclesStarted]);
}

/// To the digits that the log has.
void expectSameFigures(const SimulatedLog& run) {
    const ParsedLog log{run.text};
    const CollectorTerms& terms = run.description().terms;
    ASSERT_EQ(log.runs.size(), 1);
    EXPECT_EQ(log.description().collector, run.description().collector);
    EXPECT_EQ(log.lines(LineFate::NotUnderstood), 0);
    ASSERT_EQ(log.run().pauses().count(), run.pauses().count());
    for (std::uint64_t index = 0; index < run.pauses().count(); ++index) {
        SCOPED_TRACE(index);
        const Pause read = log.pause(index);
        const Pause written = run.pauses().at(index);
        EXPECT_EQ(read.reach, written.reach);
        EXPECT_LE(std::chrono::abs(read.duration - written.duration),
                  terms.logFormat == LogFormat::Mono ? 5000ns : 500ns);
        EXPECT_THAT(log.causeOf(index).name, testing::StartsWith(terms.causes.at(written.cause).name));
        if (terms.logFormat == LogFormat::Mono) {
            expectWithin(read.after[1].used, written.after[1].used, 2_KiB);
            expectWithin(Bytes{read.figures[Figure::PromotedBytes]},
                         Bytes{written.reach == Reach::Young ? written.figures[Figure::PromotedBytes] : 0},
                         1_KiB);
        } else {
            expectSameHotSpotFigures(read, written);
        }
        if (terms.logFormat == LogFormat::HotSpot) {
            EXPECT_EQ(read.references.counts, written.references.counts);
            EXPECT_TRUE(written.reach != Reach::Young || read.survivorsByAge == written.survivorsByAge);
        }
    }
}

TEST(OwnLog, IsReadBackToTheSameFiguresUnderEveryCollector) {
    for (const CollectorInfo& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        const SimulatedLog run{
            {{"collector", collector.name}, {"heap", collector.name == "sgen" ? "64m" : "12m"}}};
        EXPECT_TRUE(run.pauses().count() > 0 || collector.name == "none");
        expectSameFigures(run);
    }
}

TEST(OwnLog, KeepsEveryStepOfIncrementalMarking) {
    const SimulatedLog run{{{"collector", "mark-sweep"}, {"heap", "12m"}, {"incremental", "on"}}};
    EXPECT_GT(run.pauses().totals().byReach[Reach::Marking], 0);
    expectSameFigures(run);
}

TEST(OwnLog, SaysThatItIsSimulatedAndHowLargeItsHeapIs) {
    const SimulatedLog run{
        {{"collector", "g1"}, {"heap", "12m"}, {"ref-scheme", "per-type"}, {"parallel-refs", "on"}}};
    expectSameFigures(run);
    const ParsedLog log{run.text};
    EXPECT_EQ(runtimeNameOf(log.origin()), "HotSpot simulated by gclab");
    EXPECT_EQ(log.origin().maximumHeap, 12_MiB);
    EXPECT_GT(run.pauses().totals().figures[Figure::CyclesStarted], 0);
}

}  // namespace gclab::own_log_test
