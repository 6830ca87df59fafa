#include <QJsonArray>
#include <filesystem>
#include <utility>
#include <vector>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class PredictCommandLine : public CommandLine {
protected:
    void writeLog(const QString& name, const QStringList& settings) {
        const QStringList run{"run",    "service", "--set",        "requests=40000", "--set",
                              "live=3", "--set",   "lifetime=500", "--gc-log",       name};
        ASSERT_EQ(gclab(run + settings).status, 0);
    }

    void SetUp() override {
        writeLog("gc.log", {"--collector", "serial", "--heap", "12m", "--set", "young=2m"});
    }
};

TEST_F(PredictCommandLine, GivesTheReplayThenRangesThenFlags) {
    const Result result =
        gclab({"predict", "gc.log", "--flags", "-Xmx24m -Xmn4m", "--json", "run.json", "--save", "p.gclab"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out,
                testing::ContainsRegex(
                    "young=2 MiB.*The replay.*Prediction for.*total pause.* to .*-Xms24m -Xmx24m -Xmn4m"));
    const QJsonObject pauses = summary()["pauses"].toObject();
    EXPECT_LT(pauses["total_ms_range"].toArray().at(0).toDouble(), pauses["total_ms"].toDouble());
    EXPECT_GT(pauses["total_ms_range"].toArray().at(1).toDouble(), pauses["total_ms"].toDouble());
    EXPECT_EQ(summary()["predicted"], true);
    EXPECT_THAT(gclab({"inspect", "p.gclab"}).out,
                HasSubstr(result.out.substr(result.out.find("Prediction for"))));

    writeLog("new.log", {"--flags", summary()["flags"].toString()});
    EXPECT_THAT(gclab({"predict", "gc.log", "--actual", "new.log"}).out,
                AllOf(HasSubstr("heap=24 MiB, young=4 MiB"), HasSubstr("actual"), HasSubstr("yes")));
}

TEST_F(PredictCommandLine, GoesOnFromTheLogThatWasSavedWithAPrediction) {
    ASSERT_EQ(gclab({"predict", "gc.log", "--set", "young=1m", "--save", "p.gclab"}).status, 0);
    EXPECT_EQ(gclab({"predict", "p.gclab", "--heap", "24m"}).out,
              gclab({"predict", "gc.log", "--heap", "24m"}).out);
}

TEST_F(PredictCommandLine, RefusesWithAReasonAndWritesNothing) {
    writeLog("mono.log", {"--collector", "sgen"});
    for (const auto& [words, reason] : std::vector<std::pair<QStringList, const char*>>{
             {{"predict", "mono.log"}, "only Serial and G1"},
             {{"predict", "gc.log", "--collector", "g1"}, "The log is of serial"},
             {{"predict", "gc.log", "--flags", "-Xmx24m -XX:+UseZGC"}, "nothing of what -XX:+UseZGC"},
             {{"predict", "gc.log", "--set", "young=1g"}, "does not fit"},
             {{"tune", "gc.log"}, "--goal or --least-heap"}}) {
        const Result result = gclab(words + QStringList{"--json", "run.json"});
        EXPECT_EQ(result.status, 2) << reason;
        EXPECT_THAT(result.err, HasSubstr(reason));
    }
    EXPECT_FALSE(std::filesystem::exists(folder.path() + "/run.json"));
}

TEST_F(PredictCommandLine, SweepsAndSearchesALogAndSavesTheRanges) {
    const Result swept =
        gclab({"sweep", "gc.log", "--vary", "young=1m,4m", "--csv", "s.csv", "--save", "s.gclab"});
    EXPECT_THAT(swept.out, AllOf(HasSubstr("The replay"), HasSubstr("predicted total pause")));
    EXPECT_THAT(folder.read("s.csv"), HasSubstr("predicted_pause_total_ms_high"));
    EXPECT_THAT(gclab({"inspect", "s.gclab"}).out, HasSubstr(swept.out.substr(swept.out.find("\n\n") + 2)));
    EXPECT_THAT(gclab({"tune", "gc.log", "--goal", "longest pause under 1 s"}).out,
                AllOf(HasSubstr("Goal met"), HasSubstr("-XX:+UseSerialGC")));
}

TEST_F(PredictCommandLine, RefusesAJumbledLogUnlessARunIsChosen) {
    const std::string text = folder.read("gc.log");
    std::string jumbled = text;
    for (const std::string number : {"GC(9)", "GC(7)", "GC(5)"})
        jumbled += "[0.001s][info][gc] " + number + " Pause Young (Allocation Failure) 9M->2M(30M) 1.000ms\n";
    folder.write("two.log", jumbled);
    ASSERT_EQ(gclab({"inspect", "two.log", "--save", "two.gclab"}).status, 0);
    for (const char* file : {"two.log", "two.gclab"}) {
        const Result result = gclab({"predict", file, "--heap", "24m"});
        EXPECT_EQ(result.status, 2) << file;
        EXPECT_THAT(result.err, HasSubstr("none of its runs stands for a whole JVM"));
        EXPECT_EQ(gclab({"predict", file, "--heap", "24m", "--run", "1"}).status, 0) << file;
        gclab({"inspect", file, "--run", "1", "--save", "chosen.gclab"});
        EXPECT_EQ(gclab({"predict", "chosen.gclab", "--heap", "24m"}).status, 0) << file;
    }
}

TEST_F(PredictCommandLine, CautionsThatCollectionsAreMissing) {
    std::string text = folder.read("gc.log");
    const auto startOf = [&](const char* number) { return text.rfind('\n', text.find(number)); };
    text.erase(startOf("GC(5)"), startOf("GC(10)") - startOf("GC(5)"));
    folder.write("gap.log", text);
    EXPECT_THAT(gclab({"predict", "gap.log"}).out, HasSubstr("collections jump"));
    EXPECT_THAT(gclab({"predict", "gc.log"}).out, testing::Not(HasSubstr("collections jump")));
}

}  // namespace
}  // namespace gclab
