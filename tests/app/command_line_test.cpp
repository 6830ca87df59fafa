#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <filesystem>

#include <gmock/gmock.h>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(CommandLine, GivesStdoutAndTheStatusToTheProgram) {
    writeMain("Console.WriteLine(words[0] + words[1]); return 7;");
    const Result result = gclab({"run", "p.cs", "--", "--heap", "é"});
    EXPECT_EQ(result.status, 7);
    EXPECT_EQ(result.out, "--heapé\n");
    EXPECT_THAT(result.err, AllOf(StartsWith("p.cs under sgen: finished"), HasSubstr("model time")));
}

TEST_F(CommandLine, WritesTheSummaryAndTheLog) {
    writeMain("var kept = new long[4]; GC.Collect(0); GC.Collect(); return kept.Length - 4;");
    EXPECT_EQ(gclab({"run", "--set", "heap=32m", "--heap", "64 MiB", "p.cs", "--json", "run.json", "--gc-log",
                     "gc.log"})
                  .status,
              0);
    const QJsonObject figures = summary();
    EXPECT_EQ(figures["outcome"], "finished");
    EXPECT_EQ(figures["settings"]["heap"], "64 MiB");
    EXPECT_EQ(figures["collections"], (QJsonObject{{"young", 1}, {"full", 1}}));
    EXPECT_EQ(figures["allocated"], (QJsonObject{{"objects", 1}, {"bytes", 64}}));
    EXPECT_EQ(figures["pins"]["pinned"], 2);
    EXPECT_EQ(figures["nodes"]["Subtract"], 1);
    EXPECT_THAT(folder.read("gc.log"), AllOf(ContainsRegex("GC_MINOR: \\(user request\\) time [0-9.]+ms"),
                                             HasSubstr("GC_MAJOR: (user request)")));
}

TEST_F(CommandLine, ExitsWithOneAndStillWritesWhenTheProgramDies) {
    writeMain("return words[0].Length;");
    const Result result = gclab({"run", "p.cs", "--json", "run.json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, StartsWith("Unhandled System.IndexOutOfRangeException"));
    EXPECT_EQ(summary()["outcome"], "exception");
}

TEST_F(CommandLine, ExitsWithTwoAndWritesNothingForBadInput) {
    writeMain("return 0");
    const std::vector<std::pair<QStringList, std::string>> cases{
        {{"p.cs"}, "p.cs:1:"},
        {{"gone.cs"}, "gone.cs"},
        {{"cementing", "--heap", "banana"}, "banana"},
        {{"cementing", "--set", "yong=1m"}, "Did you mean 'young'?"},
        {{"cementing", "--frob"}, "--frob"},
        {{"cementing", "--gc-log", "missing/gc.log"}, "missing/gc.log"},
        {{"p.cs", "5"}, "follow '--'"},
        {{}, "SOURCE"}};
    for (const auto& [words, says] : cases) {
        const Result result = gclab(QStringList{"run", "--json", "run.json"} + words);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr(says));
        EXPECT_FALSE(std::filesystem::exists(folder.path("run.json"))) << says;
    }
}

TEST_F(CommandLine, NeverOverwritesTheSource) {
    writeMain("return 0;");
    const std::string source = folder.read("p.cs");
    EXPECT_EQ(gclab({"run", "p.cs", "--json", "./p.cs"}).status, 2);
    EXPECT_EQ(folder.read("p.cs"), source);
}

TEST_F(CommandLine, AddsToAFileThatIsItsStdout) {
    writeMain("Console.WriteLine(5); return 0;");
    process.setStandardOutputFile(QString::fromStdString(folder.write("all.txt", "old\n")),
                                  QIODevice::Append);
    EXPECT_EQ(gclab({"run", "p.cs", "--json", "-"}).status, 0);
    EXPECT_THAT(folder.read("all.txt"), StartsWith("old\n5\n{"));
}

TEST_F(CommandLine, EndsInOrderWhenInterrupted) {
    writeMain("Console.WriteLine(); for (;;) {}");
    start({"run", "p.cs", "--json", "run.json"});
    ASSERT_TRUE(process.waitForReadyRead(-1));
    interrupt();
    EXPECT_EQ(finish().status, 130);
    EXPECT_EQ(summary()["outcome"], "cancelled");
}

TEST_F(CommandLine, ListsThingsNameFirst) {
    EXPECT_THAT(gclab({"list", "workloads"}).out, HasSubstr("\ndescriptors "));
    EXPECT_THAT(gclab({"list", "collectors"}).out, StartsWith("sgen "));
    EXPECT_THAT(gclab({"list", "parameters"}).out, AllOf(HasSubstr("\nyoung "), HasSubstr("\nroots ")));
    folder.write("own.cs", "// @parameter rows 1..9 Rows: How many.\nconst int Rows = 2;");
    EXPECT_THAT(gclab({"list", "parameters", "own.cs"}).out, HasSubstr("\nrows "));
    EXPECT_THAT(gclab({"list", "charts"}).out, HasSubstr("\npauses "));
    EXPECT_THAT(gclab({"list", "socks"}).err, HasSubstr("socks"));
}

TEST_F(CommandLine, ShowsExamplesInItsHelp) {
    EXPECT_THAT(gclab({"--help"}).out, HasSubstr("Examples:\n  gclab "));
    EXPECT_THAT(gclab({"run", "--help"}).out, HasSubstr("Examples:\n  gclab run "));
}

TEST_F(CommandLine, SaysThatTheWindowNeedsADisplay) {
    const Result result = gclab({});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("no display"));
}

TEST_F(CommandLine, HelpWritesOptionsAsTheyAreTyped) {
    const std::string help = gclab({"export", "--help"}).out;
    EXPECT_THAT(help, HasSubstr("--against time|allocation"));
    EXPECT_THAT(help, testing::Not(testing::AnyOf(HasSubstr("{"), HasSubstr("Excludes"))));
    EXPECT_THAT(gclab({"list", "--help"}).out, testing::Not(HasSubstr("watch the tour")));
}

TEST_F(CommandLine, ExportNamesTheChartThatASweepHas) {
    writeMain("return 0;");
    ASSERT_EQ(gclab({"sweep", "p.cs", "--vary", "young=1m,2m", "--save", "s.gclab"}).status, 0);
    EXPECT_THAT(gclab({"export", "s.gclab", "-o", "s.pdf"}).err, HasSubstr("Try --chart sweep."));
}

}  // namespace
}  // namespace gclab
