#include <QJsonArray>
#include <csignal>
#include <filesystem>
#include <fstream>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class TuningCommands : public CommandLine {
protected:
    /// On a short run of the service.
    Result onService(const QString& command, const QStringList& more) {
        return gclab(QStringList{command, "service", "--set", "requests=12000", "--set", "live=3", "--set",
                                 "lifetime=500"} +
                     more);
    }

    bool catchesInterrupt() const {
        std::ifstream status{"/proc/" + std::to_string(process.processId()) + "/status"};
        for (std::string word; status >> word && word != "SigCgt:";) {
        }
        std::uint64_t caught = 0;
        status >> std::hex >> caught;
        return (caught & (1U << (SIGINT - 1))) != 0;
    }

    static QJsonObject withoutHost(QJsonObject summary) {
        summary.remove("host");
        return summary;
    }
};

TEST_F(TuningCommands, ASweepsSummariesEqualSingleRuns) {
    const QStringList sizes{"4m", "1m", "2m"};
    const Result result = onService(
        "sweep", {"--collector", "serial", "--vary", "young=" + sizes.join(','), "--json", "run.json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, AllOf(HasSubstr("throughput"), HasSubstr("4 MiB"), Not(HasSubstr("Served"))));
    const QJsonArray swept = document().array();
    ASSERT_EQ(swept.size(), sizes.size());
    for (int index = 0; index < sizes.size(); ++index) {
        onService("run", {"--collector", "serial", "--set", "young=" + sizes[index], "--json", "run.json"});
        EXPECT_EQ(withoutHost(swept[index].toObject()), withoutHost(summary()));
    }
}

TEST_F(TuningCommands, FailedPointsAreRows) {
    const Result result =
        onService("sweep", {"--collector", "serial", "--set", "young=2m", "--set", "live=6", "--vary",
                            "heap=2m,4m,16m", "--csv", "-", "--json", "run.json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, StartsWith("heap,outcome,heap_bytes,"));
    EXPECT_THAT(result.out, testing::ContainsRegex(
                                "\n2 MiB,invalid,,.*\n4 MiB,out-of-memory,4194304,.*\n16 MiB,finished,"));
    EXPECT_THAT(document()[0]["message"].toString().toStdString(), HasSubstr("does not fit"));
    EXPECT_THAT(result.err, HasSubstr("out-of-memory"));
}

TEST_F(TuningCommands, BadInputWritesNoFile) {
    const std::vector<std::pair<QStringList, std::string>> cases{
        {{"sweep", "--vary", "yuong=1m"}, "young"},
        {{"sweep", "--vary", "young=1m,banana"}, "banana"},
        {{"sweep", "--vary", "young=1m", "--goal", "p99 under five"}, "p99 under 5 ms"},
        {{"sweep", "--vary", "young=1m", "--memory", "lots"}, "lots"},
        {{"sweep", "--vary", "young=1m", "--csv", "run.json"}, "named twice"},
        {{"sweep"}, "--vary"},
        {{"tune", "--least-heap", "--goal", "p99<5ms"}, "excludes"},
        {{"tune", "--goal", ""}, "blank"},
        {{"tune", "--collectors", "all"}, "--least-heap"},
        {{"tune", "--goal", "p99<5ms", "--change", "nursery"}, "young"},
        {{"run", "--flags", "-Xmx1k"}, "-Xmx1k"}};
    for (const auto& [words, says] : cases) {
        const Result result = onService(words.front(), words.mid(1) + QStringList{"--json", "run.json"});
        EXPECT_EQ(result.status, 2) << says;
        EXPECT_THAT(result.err, HasSubstr(says));
        EXPECT_FALSE(std::filesystem::exists(std::filesystem::path{folder.path()} / "run.json")) << says;
    }
}

TEST_F(TuningCommands, AGoalGivesSettingsAndFlagsOrTheNearestMiss) {
    const Result met = onService("tune", {"--collector", "serial", "--goal", "throughput over 50%", "--json",
                                          "run.json", "--save", "goal.gclab"});
    EXPECT_EQ(met.status, 0);
    EXPECT_THAT(met.out, AllOf(HasSubstr("Goal met"), HasSubstr("-XX:+UseSerialGC -Xms")));
    EXPECT_GE(document()["best"]["throughput"].toDouble(), 0.5);
    EXPECT_FALSE(folder.read("goal.gclab").empty());

    const Result missed = onService("sweep", {"--vary", "young=4m,8m", "--goal", "p99<1us"});
    EXPECT_EQ(missed.status, 1);
    EXPECT_THAT(missed.out, AllOf(HasSubstr("nearest"), HasSubstr("the longest stands in for p99")));
}

TEST_F(TuningCommands, FindsTheLeastHeapOfEachCollector) {
    const Result result =
        onService("tune", {"--least-heap", "--collectors", "serial,g1", "--json", "run.json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, AllOf(HasSubstr("Least heap under g1"), HasSubstr("multiple")));
    const qint64 least = document()[0]["least_heap_bytes"].toInteger();
    EXPECT_EQ(onService("run", {"--collector", "serial", "--heap", QString::number(least)}).status, 0);
    EXPECT_EQ(
        onService("run", {"--collector", "serial", "--heap", QString::number(least - (2 << 20))}).status, 1);
}

TEST_F(TuningCommands, Advises) {
    const Result result = onService("tune", {"--set", "young=1m", "--set", "live=1", "--set", "churn=0"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, AllOf(HasSubstr("Early promotion"), HasSubstr("nursery-size=4m")));
}

TEST_F(TuningCommands, FlagsAreSettingsAndTheRestAreListed) {
    const Result result = onService("run", {"--flags", "-Xmx32m -Xmn8m -XX:+UseSerialGC -Xss1m", "--set",
                                            "young=4m", "--json", "run.json"});
    EXPECT_THAT(result.err, HasSubstr("'-Xss1m' is not modelled"));
    EXPECT_EQ(document()["collector"], "serial");
    EXPECT_EQ(document()["settings"]["heap"], "32 MiB");
    EXPECT_EQ(document()["settings"]["young"], "4 MiB");
}

TEST_F(TuningCommands, AnInterruptedSweepStillWritesItsFile) {
    writeMain("for (;;) {}");
    start({"sweep", "p.cs", "--vary", "young=1m,2m,4m", "--csv", "points.csv"});
    ASSERT_TRUE(process.waitForStarted());
    while (!catchesInterrupt())
        ASSERT_FALSE(process.waitForFinished(10));
    interrupt();
    EXPECT_EQ(finish().status, 130);
    EXPECT_THAT(folder.read("points.csv"), HasSubstr("4 MiB,cancelled"));
}

TEST_F(TuningCommands, SavedAdviceCanBeInspectedAndReported) {
    onService("tune", {"--set", "young=1m", "--set", "live=1", "--set", "churn=0", "--save", "a.gclab"});
    EXPECT_THAT(gclab({"inspect", "a.gclab"}).out, HasSubstr("Early promotion"));
    EXPECT_EQ(gclab({"export", "a.gclab", "--report", "-o", "a.html"}).status, 0);
    EXPECT_THAT(folder.read("a.html"), HasSubstr("<h2>Early promotion</h2>"));
    EXPECT_THAT(gclab({"export", "a.gclab", "--chart", "least-heap", "-o", "a.png"}).err,
                HasSubstr("Advice has no chart"));
}

TEST_F(TuningCommands, ALeadChartThatDoesNotExistIsRefused) {
    folder.write("p.cs", "// @chart pauess\nclass P { static void Main() {} }");
    const Result result = gclab({"run", "p.cs"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("'// @chart' of p.cs"), HasSubstr("Did you mean 'pauses'?")));
}

TEST_F(TuningCommands, AShortRunIsShownNoP99) {
    EXPECT_THAT(onService("sweep", {"--vary", "young=8m"}).out, testing::ContainsRegex("% +– "));
    EXPECT_THAT(onService("run", {}).err, AllOf(HasSubstr(" in all, longest "), Not(HasSubstr("p99"))));
}

}  // namespace
}  // namespace gclab
