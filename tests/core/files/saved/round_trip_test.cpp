#include <csignal>
#include <filesystem>

#include <sys/resource.h>

#include "core/collectors/catalogue.h"
#include "core/files/gc_log.h"
#include "core/files/summary_json.h"
#include "tests/core/files/saved/saved_test.h"

namespace gclab {
namespace {

using RoundTrip = SavedTest;

void expectSamePauses(const PauseRecord& opened, const PauseRecord& saved) {
    EXPECT_EQ(opened.totals(), saved.totals());
    EXPECT_EQ(opened.durationCounts(), saved.durationCounts());
    EXPECT_TRUE(std::ranges::equal(opened.folded(), saved.folded()));
    ASSERT_EQ(opened.firstKept(), saved.firstKept());
    for (std::uint64_t index = saved.firstKept(); index < saved.count(); ++index)
        ASSERT_EQ(opened.at(index), saved.at(index)) << "pause " << index;
}

void expectSameRecord(const Timeline& opened, const Timeline& saved) {
    const auto target = [](const auto& pointer) { return *pointer; };
    const auto entry = [](const BreakdownRecord::Entry& one) { return std::pair{one.pause, *one.breakdown}; };
    expectSamePauses(opened.pauses(), saved.pauses());
    EXPECT_TRUE(
        std::ranges::equal(opened.breakdowns().entries(), saved.breakdowns().entries(), {}, entry, entry));
    EXPECT_TRUE(std::ranges::equal(opened.concurrentWork(), saved.concurrentWork()));
    EXPECT_TRUE(std::ranges::equal(opened.samples(), saved.samples()));
    EXPECT_TRUE(std::ranges::equal(opened.snapshots(), saved.snapshots(), {}, target, target));
    EXPECT_EQ(opened.latest(), saved.latest());
    EXPECT_EQ(opened.output().text(), saved.output().text());
    EXPECT_EQ(opened.output().written(), saved.output().written());
    EXPECT_EQ(opened.elapsed(), saved.elapsed());
    EXPECT_EQ(GcLog::ofPauses(opened, 0), GcLog::ofPauses(saved, 0));
}

void expectSameRun(const Timeline& opened, const Timeline& saved) {
    expectSameRecord(opened, saved);
    EXPECT_EQ(summaryJson(opened), summaryJson(saved));
    EXPECT_EQ(opened.ending()->message, saved.ending()->message);
}

TEST_F(RoundTrip, KeepsEveryWorkloadAndEveryCollector) {
    bool sawBreakdowns = false;
    for (const CollectorInfo& collector : collectors()) {
        for (const Workload& workload : builtInWorkloads()) {
            if (!collector.traits.generational &&
                workload.name != "tour")  // One shows all that these record.
                continue;
            SCOPED_TRACE(workload.name + " under " + collector.name);
            const SavedRun run = runOf(
                requestFor({.workload = workload}, {{"collector", collector.name}, {"time-limit", "30ms"}}));
            expectSameRun(*reopened({.runs = {run}}).runs.at(0).timeline, *run.timeline);
            sawBreakdowns = sawBreakdowns || run.timeline->breakdowns().latestPause();
        }
    }
    EXPECT_TRUE(sawBreakdowns);
}

TEST_F(RoundTrip, KeepsConcurrentWork) {
    const SavedRun run = runOf({.workload = Workload::from({{"large.cs", R"(class P { static void Main() {
        var kept = new object[8];
        for (int i = 0; i < 200; i++) kept[i % 8] = new byte[600000];
    } })"}}),
                                .settings = {{"collector", "g1"}, {"heap", "16m"}}});
    ASSERT_FALSE(run.timeline->concurrentWork().empty());
    expectSameRun(*reopened({.runs = {run}}).runs.at(0).timeline, *run.timeline);
}

TEST_F(RoundTrip, KeepsFoldedPauses) {
    const SavedRun run = runOf(churning({{"stress", "on"}, {"rounds", "70000"}}), 100);
    ASSERT_GT(run.timeline->pauses().folded().front().count, PauseRecord::blockSize);  // Buckets have merged.
    expectSameRun(*reopened({.runs = {run}}).runs.at(0).timeline, *run.timeline);
}

TEST_F(RoundTrip, KeepsTheEndOfLongOutputAndWhyTheProgramDied) {
    const SavedRun run = runOf({.workload = Workload::from({{"loud.cs", R"(class P { static void Main() {
        for (int i = 0; i < 200000; i++) System.Console.WriteLine(i);
        object nothing = null;
        nothing.GetHashCode();
    } })"}})});
    ASSERT_GT(run.timeline->output().written(), run.timeline->output().text().size());
    ASSERT_EQ(run.timeline->ending()->outcome, Outcome::Exception);
    expectSameRun(*reopened({.runs = {run}}).runs.at(0).timeline, *run.timeline);
}

TEST_F(RoundTrip, KeepsARunThatHasNotEnded) {
    const RunRequest request = churning({{"young", "16k"}});
    const auto timeline = std::make_shared<Timeline>();
    Simulation{request, *timeline}.advance(ModelTime::max());
    const SavedRun opened = reopened({.runs = {{"playing", request, timeline}}}).runs.at(0);
    EXPECT_FALSE(opened.timeline->ending());
    expectSameRecord(*opened.timeline, *timeline);
}

TEST_F(RoundTrip, GivesARequestThatRunsTheSameAgain) {
    RunRequest request = churning({{"young", "16k"}, {"rounds", "3000"}});
    request.arguments = {"one", "two"};
    const SavedRun opened = reopened({.runs = {runOf(request)}}).runs.at(0);
    EXPECT_THAT(opened.timeline->output().text(), testing::EndsWith(" é 2\n"));
    expectSameRecord(*runOf(opened.request).timeline, *opened.timeline);
}

TEST_F(RoundTrip, KeepsAComparisonBesideASweep) {
    SavedFile file{.runs = {runOf(churning({{"young", "16k"}})), runOf(churning({{"collector", "serial"}}))},
                   .studies = {smallSweep(), smallSweep()}};
    file.runs[0].name = "=\"small\" <é>\n";
    file.studies.at(1).leastHeaps = {{.size = 2_MiB, .curve = file.studies.at(1).points}, {}};
    ASSERT_FALSE(file.studies.at(1).points.back().outcome);

    const SavedFile opened = reopened(file);
    EXPECT_EQ(summariesJson(opened.runs), summariesJson(file.runs));
    EXPECT_EQ(opened.runs.at(0).name, file.runs[0].name);
    EXPECT_EQ(opened.studies.at(1).axes, file.studies.at(1).axes);
    EXPECT_EQ(opened.studies.at(1).points, file.studies.at(1).points);
    EXPECT_EQ(opened.studies.at(1).goal, file.studies.at(1).goal);
    EXPECT_EQ(opened.studies.at(1).leastHeaps, file.studies.at(1).leastHeaps);
    Runner again{opened.studies.at(1).base, {}};
    EXPECT_EQ(sweep(again, opened.studies.at(1).axes), file.studies.at(1).points);
}

/// Saves with room for half the file. What happens at that limit is up to `onSignal`.
void saveWithLittleRoom(const SavedFile& file, const std::string& path, void (*onSignal)(int)) {
    const rlim_t room = std::filesystem::file_size(path) / 2;
    const rlimit limit{room, room};
    std::signal(SIGXFSZ, onSignal);
    setrlimit(RLIMIT_FSIZE, &limit);
    try {
        save(file, path);
    } catch (const FileError& error) {
        std::fputs(error.what(), stderr);
        std::_Exit(2);
    }
}

TEST_F(RoundTrip, LeavesTheOldFileWholeAfterAFullDiskOrAKill) {
    const SavedFile file{.runs = {runOf(churning({{"stress", "on"}, {"rounds", "5000"}}))}};
    save(file, path);
    const std::string old = folder.read("run.gclab");

    EXPECT_EXIT(saveWithLittleRoom(file, path, SIG_IGN), testing::ExitedWithCode(2),
                "Cannot write.*run.gclab");
    EXPECT_EQ(folder.read("run.gclab"), old);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);

    EXPECT_EXIT(saveWithLittleRoom(file, path, [](int) { std::raise(SIGKILL); }),
                testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(folder.read("run.gclab"), old);
}

}  // namespace
}  // namespace gclab
