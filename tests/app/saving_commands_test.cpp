#include <QJsonArray>
#include <filesystem>

#include <gmock/gmock.h>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, InspectSaysWhatRunSaid) {
    writeMain("GC.Collect(); Console.WriteLine(1); return 3;");
    const Result run = gclab({"run", "p.cs", "--save", "run.gclab", "--json", "run.json"});
    std::filesystem::remove(folder.path("p.cs"));
    const Result inspect = gclab({"inspect", "run.gclab", "--json", "again.json"});
    EXPECT_EQ(run.status, 3);
    EXPECT_EQ(inspect.status, 0);
    EXPECT_EQ(inspect.out, run.err);
    EXPECT_EQ(folder.read("again.json"), folder.read("run.json"));
    EXPECT_EQ(gclab({"inspect", "run.gclab", "--json", "-"}).out, folder.read("run.json"));
}

TEST_F(CommandLine, InspectListsASavedSweep) {
    writeMain("GC.Collect(); return 0;");
    gclab({"sweep", "p.cs", "--vary", "young=1m,2m", "--save", "sweep.gclab"});
    EXPECT_THAT(gclab({"inspect", "sweep.gclab", "--json", "points.json"}).out, HasSubstr("2 MiB"));
    EXPECT_EQ(document("points.json").array().size(), 2);
}

TEST_F(CommandLine, AMomentIsDescribedAndHasNoFiguresOrCharts) {
    const char* moment = GCLAB_SOURCE_DIR "/tests/core/files/saved/version1/moment.gclab";
    EXPECT_THAT(gclab({"inspect", moment}).out, HasSubstr("A moment of program.cs, at statement 34."));
    EXPECT_THAT(gclab({"inspect", moment, "--json", "figures.json"}).err, HasSubstr("has no figures"));
    EXPECT_THAT(gclab({"export", moment, "--chart", "heap", "-o", "heap.png"}).err,
                HasSubstr("gclab slides"));
}

TEST_F(CommandLine, TheWindowRefusesAMissingLessonInTheTerminal) {
    const Result result = gclab({"missing.md"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("missing.md"));
}

TEST_F(CommandLine, NeverSavesOverItsOwnInput) {
    writeMain("return 0;");
    EXPECT_THAT(gclab({"run", "p.cs", "--save", "p.cs"}).err, HasSubstr("would be overwritten"));
    gclab({"run", "p.cs", "--save", "run.gclab"});
    EXPECT_EQ(gclab({"inspect", "run.gclab", "--json", "run.gclab"}).status, 2);
    EXPECT_EQ(gclab({"inspect", "run.gclab"}).status, 0);
}

TEST_F(CommandLine, InspectRefusesWhatIsNoSavedRunAndWritesNothing) {
    writeMain("return 0;");
    const Result result = gclab({"inspect", "p.cs", "--json", "run.json"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("'p.cs' is not a saved run"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("run.json")));
}

}  // namespace
}  // namespace gclab
