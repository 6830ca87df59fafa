#include <QClipboard>

#include "tests/ui/logs/log_test.h"
#include "ui/charts/figure.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/report.h"

namespace gclab::ui {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Predicting : public LogTest {
protected:
    void SetUp() override {
        LogTest::SetUp();
        openLog({write("before.log", serialLog("24m", "4m"))});
    }
};

TEST_F(Predicting, AJumbledLogIsRefusedUntilARunIsChosen) {
    std::string jumbled = serialLog("24m", "4m");
    for (const std::string number : {"GC(9)", "GC(7)", "GC(5)"})
        jumbled += "[0.001s][info][gc] " + number + " Pause Young (Allocation Failure) 9M->2M(30M) 1.000ms\n";
    openLog({write("two.log", jumbled)});
    ASSERT_TRUE(playback().whatIf().refusal());
    EXPECT_THAT(playback().whatIf().refusal()->why(), HasSubstr("stands for a whole JVM"));
    EXPECT_TRUE(playback().stillRun().isScrap);
    window->logs().chooseRun(0);
    awaitLog();
    EXPECT_TRUE(playback().whatIf().model());
}

TEST_F(Predicting, AChangeDrawsRangesOverTheLogAndEndsInFlags) {
    EXPECT_THAT(words("Replay match"), HasSubstr("replay"));
    EXPECT_FALSE(control("JVM flags").isVisible());
    const Timeline* log = &timeline();
    predict({"young", "6m"});
    predict({"young", "8m"});
    ASSERT_EQ(originOf(timeline()), Origin::Prediction);
    EXPECT_EQ(cursor().scene().previous, log);
    EXPECT_LT(pauses(), log->pauses().count());
    const std::string total = rangeText(timeline(), Ranged::Total).value().toStdString();
    EXPECT_THAT(total, HasSubstr("–"));
    EXPECT_THAT(spoken("Headline figures"), HasSubstr("Predicted total " + total));
    click("Copy the JVM flags");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                AllOf(HasSubstr("-Xmn8m"), HasSubstr("-Xmx24m")));

    for (const char* title : {"Pauses", "Heap in use", "Pause histogram"}) {
        const Exhibit exhibit = chart(title).exhibit();
        EXPECT_THAT(bytesOf(exhibit, {}, FigureFormat::Svg).toStdString(),
                    AllOf(HasSubstr(total), HasSubstr("-Xmn8m"), Not(HasSubstr("model time"))));
        EXPECT_THAT(csvOf(exhibit.table({})), HasSubstr("predicted"));
    }
    EXPECT_THAT(htmlOf(reportOf(playback().comparison())).toStdString(),
                AllOf(HasSubstr(total), HasSubstr("-Xmn8m")));

    click("Back to the log");
    awaitLog();
    EXPECT_EQ(&timeline(), log);
    EXPECT_EQ(playback().previous(), nullptr);
    press("Ctrl+Z");
    awaitLog();
    EXPECT_EQ(playback().settings().text("young"), "8 MiB");
}

TEST_F(Predicting, TheLogOfTheNewRunIsHeldAgainstThePrediction) {
    const QString after = write("after.log", serialLog("24m", "8m"));
    openLog({after});
    EXPECT_EQ(playback().previous(), nullptr) << "nothing has been predicted";

    window->document().openLogs({folder.filePath("before.log")}, {{"young", "8m"}});
    ASSERT_TRUE(eventually([this] { return originOf(timeline()) == Origin::Prediction; }));
    const std::uint64_t predicted = pauses();
    openLog({after});
    ASSERT_EQ(originOf(timeline()), Origin::Log);
    ASSERT_NE(playback().previous(), nullptr);
    EXPECT_EQ(playback().previous()->pauses().count(), predicted);
    EXPECT_THAT(spoken("Headline figures"), HasSubstr(fmt::format("Pauses {} ✓", pauses())));
    EXPECT_THAT(words("Notes on the prediction"), HasSubstr("predicted"));
}

TEST_F(Predicting, AKeptPredictionKeepsItsLogAndGoesOnAfterSaving) {
    predict({"young", "8m"});
    press("K");
    ASSERT_EQ(playback().kept().entries().size(), 2);
    const QString saved = folder.filePath("kept.gclab");
    save({.runs = {playback().stillRun(), playback().kept().entries().front().run}}, saved.toStdString());
    playback().kept().clear();
    playback().choose(*findBuiltInWorkload("cementing"));
    openLog({saved});
    EXPECT_EQ(originOf(timeline()), Origin::Prediction);
    ASSERT_NE(playback().ghost(), nullptr);
    const std::uint64_t before = pauses();
    predict({"young", "12m"});
    EXPECT_LT(pauses(), before);
}

TEST_F(Predicting, AReportHasItsCautionsApartAndOnlyTheChangeAsADifference) {
    predict({"young", "18m"});
    const std::string html = htmlOf(reportOf({playback().stillRun(), *playback().ghost()})).toStdString();
    EXPECT_THAT(html, HasSubstr("<h2>Cautions</h2>\n<p class=\"warning\">"));
    EXPECT_THAT(html,
                HasSubstr("</th></tr>\n<tr><td>young</td><td>18 MiB</td><td>4 MiB</td></tr>\n</table>"));
}

TEST_F(Predicting, SweepsAndGoalsGiveRanges) {
    press("F7");
    vary("First", "young", "4m, 8m");
    runStudy();
    ASSERT_EQ(results().points.size(), 2);
    const std::string total =
        rangeText(results().points.back().prediction.value(), Ranged::Total).toStdString();
    EXPECT_THAT(findings(), AllOf(HasSubstr("as predicted"), HasSubstr(total)));
    clickRun("young=8 MiB");
    awaitLog();
    EXPECT_EQ(rangeText(timeline(), Ranged::Total).value().toStdString(), total);

    press("Ctrl+G");
    type("Goal", "longest pause under 1 s, least memory");
    runStudy();
    EXPECT_THAT(findings(), HasSubstr("meets the goal, as predicted"));
}

}  // namespace
}  // namespace gclab::ui
