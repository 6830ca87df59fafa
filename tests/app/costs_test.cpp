#include <QDir>
#include <QJsonArray>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

using testing::HasSubstr;

class Costs : public CommandLine {
protected:
    Costs() {
        writeMain("var kept = new object[1]; GC.Collect(); GC.KeepAlive(kept); return 0;");
        folder.write("slow.txt", "\xEF\xBB\xBFunit mono serial\r\npause 9000000 7000000\r\n");
    }

    double pausedUnder(const QStringList& options) {
        EXPECT_EQ(gclab(QStringList{"run", "p.cs", "--json", "run.json"} + options).status, 0);
        return summary().value("pauses")["total_ms"].toDouble();
    }
};

TEST_F(Costs, AFileAndAChoiceOfTableSetTheCosts) {
    EXPECT_LT(pausedUnder({}), 1);
    EXPECT_NEAR(pausedUnder({"--costs", "slow.txt"}), 9, 0.1);
    EXPECT_EQ(summary().value("settings")["cost-file"], "slow.txt");
    EXPECT_NEAR(pausedUnder({"--costs", "slow.txt", "--set", "costs=serial"}), 7, 0.1);

    gclab({"sweep", "p.cs", "--costs", "slow.txt", "--vary", "costs=own,serial", "--json", "sweep.json"});
    const auto points = document("sweep.json").array();
    ASSERT_EQ(points.size(), 2);
    EXPECT_NEAR(points[0]["pauses"]["total_ms"].toDouble(), 9, 0.1);
    EXPECT_NEAR(points[1]["pauses"]["total_ms"].toDouble(), 7, 0.1);
}

TEST_F(Costs, ASavedRunPlaysAgainWithoutTheFile) {
    pausedUnder({"--costs", "slow.txt", "--save", "run.gclab"});
    ASSERT_TRUE(QDir{QString::fromStdString(folder.path())}.remove("slow.txt"));
    const Result again = gclab({"profile", "run.gclab"});
    EXPECT_EQ(again.status, 0);
    EXPECT_EQ(again.err, "");  // It warns if the run that it repeats turns out differently.
}

TEST_F(Costs, ABadFileIsRefusedByNameAndLine) {
    folder.write("bad.txt", "unit mono\npause soon\n");
    const Result bad = gclab({"run", "p.cs", "--costs", "bad.txt"});
    EXPECT_EQ(bad.status, 2);
    EXPECT_THAT(bad.err, HasSubstr("'bad.txt', line 2: 'pause' cannot cost 'soon'"));
    EXPECT_THAT(gclab({"run", "p.cs", "--costs", "none.txt"}).err, HasSubstr("Cannot read 'none.txt'"));
}

TEST_F(Costs, EveryReportNamesTheFile) {
    const auto namesIt = testing::ContainsRegex("costs +from slow.txt");
    EXPECT_THAT(gclab({"run", "p.cs", "--costs", "slow.txt", "--save", "r.gclab"}).err, namesIt);
    EXPECT_THAT(gclab({"inspect", "r.gclab"}).out, namesIt);
    EXPECT_THAT(
        gclab({"sweep", "p.cs", "--costs", "slow.txt", "--vary", "young=1m", "--save", "s.gclab"}).out,
        namesIt);
    EXPECT_THAT(gclab({"inspect", "s.gclab"}).out, namesIt);
    EXPECT_THAT(gclab({"tune", "p.cs", "--costs", "slow.txt"}).out, namesIt);
    EXPECT_THAT(gclab({"run", "p.cs"}).err, testing::Not(HasSubstr("costs")));
}

TEST_F(Costs, ASweepAcrossRuntimesSaysWhatElseDiffers) {
    const QStringList sweep{"sweep", "p.cs", "--vary", "collector=sgen,serial"};
    EXPECT_THAT(gclab(sweep).out, HasSubstr("their costs and object sizes differ too. --set costs=serial"));
    EXPECT_THAT(gclab(sweep + QStringList{"--set", "costs=serial"}).out,
                HasSubstr("their object sizes differ"));
    EXPECT_THAT(gclab({"sweep", "p.cs", "--vary", "collector=g1,serial"}).out,
                testing::Not(HasSubstr("caution")));
}

TEST_F(Costs, TheTerminalAndAFigureAgreeOnWhetherTheCostsDiffer) {
    for (const bool differ : {true, false}) {
        const std::string said = gclab({"sweep", "p.cs", "--vary", "collector=sgen,serial", "--vary",
                                        differ ? "costs=own,g1" : "costs=serial,g1", "--save", "s.gclab"})
                                     .out;
        ASSERT_EQ(gclab({"export", "s.gclab", "--chart", "sweep", "-o", "s.svg"}).status, 0);
        EXPECT_EQ(testing::Value(said, HasSubstr("their costs and")), differ);
        EXPECT_EQ(testing::Value(folder.read("s.svg"), HasSubstr("own costs")), differ);
    }
}

TEST_F(Costs, AFileMayHaveNoBreakSpacesAndIsNeverOverwritten) {
    const std::string text = "unit\u00a0mono\npause\u202f 9000000\u00a0\n";
    folder.write("pasted.txt", text);
    EXPECT_NEAR(pausedUnder({"--costs", "pasted.txt"}), 9, 0.1);
    EXPECT_EQ(gclab({"run", "p.cs", "--costs", "pasted.txt", "--json", "pasted.txt"}).status, 2);
    EXPECT_EQ(folder.read("pasted.txt"), text);
}

}  // namespace
}  // namespace gclab
