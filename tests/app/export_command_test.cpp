#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

class ExportCommandLine : public CommandLine {
protected:
    void SetUp() override {
        writeMain("object kept = null; for (int i = 0; i < 4000; i++) kept = new byte[100]; return 0;");
        ASSERT_EQ(
            gclab({"run", "p.cs", "--set", "young=16k", "--save", "a.gclab", "--json", "run.json"}).status,
            0);
    }

    Result exportWith(const QString& words) { return gclab(("export a.gclab " + words).split(' ')); }
};

TEST_F(ExportCommandLine, WritesARowForEachPauseAndSaysNothing) {
    const Result result = exportWith("--chart pauses -o p.csv");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out + result.err, "");
    EXPECT_EQ(std::ranges::count(folder.read("p.csv"), '\n') - 1,
              summary()["pauses"].toObject()["count"].toInt());
}

TEST_F(ExportCommandLine, HasTheTitleUnlessAPresetOrAFlagTakesItAway) {
    for (const auto& [flags, titled] : {std::pair{"--dark", true},
                                        {"--no-title", false},
                                        {"--preset column", false},
                                        {"--preset column --title", true}}) {
        ASSERT_EQ(exportWith(QString{"--chart heap -o h.svg "} + flags).status, 0);
        EXPECT_EQ(folder.read("h.svg").find(">p.cs</text>") != std::string::npos, titled) << flags;
    }
}

TEST_F(ExportCommandLine, ComparesSeveralFiles) {
    ASSERT_EQ(gclab({"run", "p.cs", "--set", "young=32k", "--save", "b.gclab"}).status, 0);
    ASSERT_EQ(exportWith("b.gclab --report -o r.html").status, 0);
    EXPECT_THAT(folder.read("r.html"), testing::HasSubstr("<th>young=16 KiB</th><th>young=32 KiB</th>"));
}

TEST_F(ExportCommandLine, WarnsOfAnEmptyChartAndOfAFlagWithNoEffect) {
    EXPECT_THAT(exportWith("--chart native -o n.svg").err, testing::HasSubstr("empty"));
    EXPECT_THAT(exportWith("--chart map --to 1ms -o t.svg").err, testing::HasSubstr("--to has no bearing"));
}

TEST_F(ExportCommandLine, DrawsASavedSweep) {
    ASSERT_EQ(gclab({"sweep", "p.cs", "--vary", "young=16k,32k", "--save", "a.gclab"}).status, 0);
    ASSERT_EQ(exportWith("--chart sweep --metric throughput --log-x -o s.svg").status, 0);
    EXPECT_THAT(folder.read("s.svg"), testing::HasSubstr("32 KiB"));
    EXPECT_THAT(exportWith("--chart heap -o h.svg").err, testing::HasSubstr("--chart sweep"));
}

TEST_F(ExportCommandLine, NamesWhatIsWrongAndWritesNothing) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"--chart pawses", "'pauses'"},
        {"--chart heap --size banana", "banana"},
        {"--chart heap --size 0x0", "0x0"},
        {"--chart heap --size 99999x99999", "16384"},
        {"--chart heap --font-size nan", "font size"},
        {"--chart heap --dpi 600", "millimetres"},
        {"--chart heap --preset poster", "poster"},
        {"--chart heap --from 2ms --to 1ms", "empty"},
        {"--chart heap --from soon", "soon"},
        {"--chart heap --hide nursry", "'nursery'"},
        {"--chart heap --run 2", "no run '2'"},
        {"--chart map --log-y", "y axis"},
        {"--chart map --pause 99999", "99,999"},
        {"--report --greyscale", "--greyscale"},
        {"--report", ".html"},
        {"--dark", "--chart"}};
    for (const auto& [words, cause] : faults) {
        const Result result = exportWith(QString{words} + " -o f.png");
        EXPECT_EQ(result.status, 2) << words;
        EXPECT_THAT(result.err, testing::HasSubstr(cause)) << words;
    }
    EXPECT_FALSE(std::filesystem::exists(folder.path("f.png")));
    EXPECT_THAT(exportWith("--chart heap -o f.gif").err, testing::HasSubstr("f.gif"));
}

}  // namespace
}  // namespace gclab
