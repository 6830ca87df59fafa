#include <QJsonArray>
#include <filesystem>
#include <utility>

#include "tests/app/command_line_fixture.h"
#include "tests/core/profile/leaking_program.h"

namespace gclab {
namespace {

using testing::HasSubstr;

class ProfileCommandLine : public CommandLine {
protected:
    void SetUp() override { folder.write("leak.cs", profile::leakingProgram); }
    Result run(const QString& words) { return gclab(words.split(' ')); }
};

TEST_F(ProfileCommandLine, PrintsThePathToALeakAndTheRunsOwnTotals) {
    ASSERT_EQ(run("run leak.cs --json run.json").status, 0);
    const QJsonObject allocated = summary()["allocated"].toObject();
    const Result result = run("profile leak.cs --json run.json");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr("static Bus.Changed → delegate → Listener.buffer → byte[]"));
    EXPECT_THAT(result.out, HasSubstr("Growth since pause 1"));
    EXPECT_EQ(summary()["total"].toObject()["allocated_bytes"], allocated["bytes"]);
    EXPECT_EQ(summary()["sites"].toArray()[0].toObject()["growth_objects"].toInt(), 40);
}

TEST_F(ProfileCommandLine, ASavedRunGivesTheSameChartsAsItsSource) {
    ASSERT_EQ(run("run leak.cs --collector g1 --save a.gclab").status, 0);
    for (const QString chart : {"sites", "live", "retained", "growth"}) {
        const QString options = " --at 3 --since 2 --chart " + chart;
        const Result exported = run("export a.gclab -o a.csv" + options);
        EXPECT_EQ(exported.out + exported.err, "");
        ASSERT_EQ(run("profile leak.cs --collector g1 -o b.csv" + options).status, 0);
        EXPECT_THAT(folder.read("a.csv"), HasSubstr("Listener.buffer"));
        EXPECT_EQ(folder.read("a.csv"), folder.read("b.csv"));
        ASSERT_EQ(run("profile a.gclab -o a.svg" + options).status, 0);
        EXPECT_THAT(folder.read("a.svg"), HasSubstr("After pause 3"));
        EXPECT_THAT(folder.read("a.svg"), HasSubstr("byte[]</text>"));
    }
}

TEST_F(ProfileCommandLine, AReportIsOfTheFullestCollectionUnlessOneIsNamed) {
    const Result result = run("profile leak.cs --report -o a.html");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr("after pause 3"));
    for (const char* words : {"Live data grew", "byte[] from leak.cs:4", "is live after pause 3",
                              "Bus.Changed += OnChanged", "<td>finished</td>"})
        EXPECT_THAT(folder.read("a.html"), HasSubstr(words));

    ASSERT_EQ(run("run leak.cs --save a.gclab").status, 0);
    ASSERT_EQ(run("profile a.gclab --report -o b.html").status, 0);
    EXPECT_EQ(folder.read("a.html"), folder.read("b.html"));
    ASSERT_EQ(run("profile leak.cs --at 2 --report -o a.html").status, 0);
    EXPECT_THAT(folder.read("a.html"), HasSubstr("is live after pause 2"));
}

TEST_F(ProfileCommandLine, AReportAtACollectionStopsAnEndlessProgramThere) {
    folder.write("endless.cs",
                 "class P { static object all; static void Main() { while (true) all = new byte[1000]; } }");
    ASSERT_EQ(run("profile endless.cs --at 2 --report -o a.html").status, 0);
    EXPECT_THAT(folder.read("a.html"), HasSubstr("The run was stopped after pause 2"));
}

TEST_F(ProfileCommandLine, NamesTheNurseryThatWouldShowASmallLeak) {
    folder.write("small.cs",
                 "var all = new System.Collections.Generic.List<byte[]>(); for (int i = 0; i < 1100; i++) "
                 "all.Add(new byte[1000]);");
    EXPECT_THAT(run("profile small.cs").err, HasSubstr("--set young=128KiB,"));
    const Result again = run("profile small.cs --set young=128KiB --report -o a.html");
    EXPECT_EQ(again.err, "");
    EXPECT_THAT(folder.read("a.html"), HasSubstr("Live data grew"));
}

TEST_F(ProfileCommandLine, NamesWhatIsWrongAndWritesNothing) {
    ASSERT_EQ(run("run leak.cs --save a.gclab").status, 0);
    for (const auto& [words, says] : {std::pair{"leak.cs --at 9", "no pause 9"},
                                      {"leak.cs --at -1", "-1"},
                                      {"leak.cs --chart grwth -o a.png", "growth"},
                                      {"leak.cs --chart live -o a.bmp", "bmp"},
                                      {"leak.cs --dark", "--chart"},
                                      {"leak.cs -o a.pdf", "--chart or --report"},
                                      {"leak.cs --report", "--output"},
                                      {"leak.cs --report -o a.png", ".pdf or .html"},
                                      {"leak.cs --report --chart live -o a.pdf", "excludes"},
                                      {"a.gclab --heap 8m", "settings"}}) {
        const Result result = run(QString{"profile --json out.json "} + words);
        EXPECT_EQ(result.status, 2) << words;
        EXPECT_THAT(result.err, HasSubstr(says));
        EXPECT_FALSE(std::filesystem::exists(folder.path() + "/out.json"));
    }
}

}  // namespace
}  // namespace gclab
