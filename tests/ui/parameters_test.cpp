#include <QCheckBox>
#include <QLineEdit>

#include "core/collectors/catalogue.h"
#include "tests/ui/window_test.h"
#include "ui/charts/lead_chart.h"

namespace gclab::ui {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Parameters : public WindowTest {
protected:
    void type(const QString& name, const QString& text) {
        auto& field = control<QLineEdit>(name);
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    bool runsWith(const Assignment& setting) const {
        return eventually([&] { return std::ranges::count(timeline().description().settings, setting) > 0; });
    }
};

TEST_F(Parameters, EachHasAnEditor) {
    open(requestFor(pinningProgram));
    for (const ParameterInfo& parameter : playback().settings().parameters())
        EXPECT_NO_THROW(control(QString::fromStdString(parameter.label))) << parameter.key;
    EXPECT_FALSE(control("Stress").isVisible());
    click("More parameters");
    EXPECT_TRUE(control("Stress").isVisible());
    awaitFrames();
    EXPECT_GE(control("Roots").width(), control("Roots").sizeHint().width());
}

TEST_F(Parameters, AChangeInMidRunRestartsFlatOut) {
    open(requestFor(endlessProgram));
    ASSERT_TRUE(eventually([this] { return timeline().pauses().count() > 0; }));
    type("Nursery size", "256k");
    ASSERT_TRUE(runsWith({"young", "256 KiB"}));
    ASSERT_TRUE(eventually([this] { return timeline().pauses().count() > 0; }));
    EXPECT_EQ(timeline().pauses().at(0).before[0].committed, 256_KiB);
    EXPECT_EQ(playback().speed(), Speed::flatOut());

    QTest::keyClick(&control("Nursery size slider"), Qt::Key_Right);
    EXPECT_TRUE(runsWith({"young", "512 KiB"}));
    press("Ctrl+Shift+R");
    EXPECT_TRUE(runsWith({"young", "4 MiB"}));
    EXPECT_EQ(control<QLineEdit>("Nursery size").text(), "4 MiB");
}

TEST_F(Parameters, SwitchingCementingOffShowsWhatItCost) {
    runToEnd(pinningProgram);
    const std::string before = formatTime(timeline().pauses().totals().total);
    click("Cementing");
    awaitEnd();
    EXPECT_THAT(spoken("Caption"), HasSubstr("cementing = on"));
    EXPECT_THAT(spoken("Headline figures"), ContainsRegex("Total pause [^\n]*▲[^\n]* was " + before));
}

TEST_F(Parameters, AWrongValueIsExplainedBesideItsControlAndChangesNothing) {
    open(requestFor(endlessProgram));
    const std::uint64_t revision = playback().revision();
    const auto& error = control<QLabel>("Nursery size error");
    type("Nursery size", "<b>3");
    EXPECT_TRUE(error.isVisible());
    EXPECT_THAT(error.text().toStdString(), HasSubstr("<b>3"));
    EXPECT_EQ(playback().revision(), revision);

    type("Nursery size", "4m");
    EXPECT_FALSE(error.isVisible());
    EXPECT_EQ(playback().revision(), revision);
}

TEST_F(Parameters, ValuesThatDoNotFitTogetherAreRefusedToo) {
    open(RunRequest{requestFor(endlessProgram).workload, {{"heap", "32m"}}});
    type("Nursery size", "64m");
    EXPECT_TRUE(control("Nursery size error").isVisible());
    EXPECT_EQ(playback().settings().text("young"), "4 MiB");
}

TEST(SliderStops, AreAllAllowedValues) {
    std::vector<ParameterInfo> parameters = runParameters();
    for (const CollectorInfo& collector : collectors())
        parameters.insert(parameters.end(), collector.parameters.begin(), collector.parameters.end());
    for (const ParameterInfo& parameter : parameters) {
        if (parameter.unit == Unit::Switch || parameter.unit == Unit::Choice)
            continue;
        for (const std::int64_t stop : sliderStops(parameter))
            EXPECT_EQ(parameter.parse(parameter.format(stop)), stop) << parameter.key;
    }
}

TEST_F(Parameters, AnotherCollectorKeepsTheSettingsThatItAllows) {
    open(RunRequest{requestFor(endlessProgram).workload,
                    {{"cementing", "off"}, {"young", "4k"}, {"heap", "64m"}}});
    press("Ctrl+K, 3");
    ASSERT_TRUE(eventually([this] { return timeline().description().collector == "g1"; }));
    EXPECT_EQ(playback().request().settings, (std::vector<Assignment>{{"heap", "64m"}, {"collector", "g1"}}));
    awaitFrames();
    EXPECT_EQ(control<QComboBox>("Collector").currentText().toStdString(), collectors()[2].title);
    EXPECT_THAT(control("Young size").toolTip().toStdString(), HasSubstr("-Xmn"));
}

TEST_F(Parameters, AComparisonAcrossRuntimesSaysSo) {
    runToEnd(programWith("GC.Collect();"));
    press("Ctrl+K, 2");
    awaitEnd();
    EXPECT_THAT(spoken("Caption"), HasSubstr("(collector = sgen), which models another runtime"));
    press("Ctrl+K, 3");
    awaitEnd();
    EXPECT_THAT(spoken("Caption"), HasSubstr("(collector = serial), at the same point"));
}

TEST_F(Parameters, AComparisonAcrossRuntimesOffersOneTableForBoth) {
    runToEnd(programWith("GC.Collect();"));
    press("Ctrl+K, 2");
    awaitEnd();
    EXPECT_THAT(spoken("Caption"), HasSubstr("its costs and object sizes differ"));
    auto& offer = control<QPushButton>("Use one table");
    ASSERT_TRUE(offer.isVisible());
    offer.click();
    awaitEnd();
    EXPECT_EQ(playback().settings().text("costs"), "mono");
    EXPECT_THAT(spoken("Caption"),
                HasSubstr("(collector = sgen), which models another runtime: its object sizes"));
    EXPECT_FALSE(offer.isVisible());
}

TEST_F(Parameters, LoadedCostsStayWhenTheWorkloadChanges) {
    RunRequest request = requestFor(pinningProgram);
    request.calibration.name = "mine.txt";
    request.calibration.tables[CostTableId::Mono][gclab::Work::Pause] *= 2;
    open(request);
    playback().choose(openingWorkload());
    EXPECT_EQ(playback().request().calibration, request.calibration);
}

TEST_F(Parameters, AFileOfCostsIsNamedWhileItIsInUse) {
    RunRequest request = requestFor(endlessProgram);
    request.calibration.name = "costs/R&D.txt";
    open(request);
    const auto& link = control<QPushButton>("Cost file");
    EXPECT_TRUE(link.isVisible());
    EXPECT_EQ(link.text(), "Costs from R&&D.txt");
    playback().play(requestFor(endlessProgram));
    EXPECT_TRUE(eventually([&] { return !link.isVisible(); }));
}

TEST_F(Parameters, AWorkloadBringsItsOwnCollectorAndSettingsAndKeepsTheUsersOthers) {
    open(RunRequest{requestFor(pinningProgram).workload,
                    {{"collector", "serial"}, {"young", "2m"}, {"heap", "1g"}, {"turns", "5"}}});
    auto& chooser = control<QComboBox>("Workload");
    Q_EMIT chooser.activated(chooser.findText("soft-references"));
    ASSERT_TRUE(runsWith({"heap", "32 MiB"}));
    EXPECT_EQ(timeline().description().collector, "g1");
    EXPECT_EQ(playback().request().settings, (std::vector<Assignment>{{"young", "2m"}}));
}

TEST_F(Parameters, EnterHandsTheKeysBackUnlessTheValueIsWrong) {
    open(requestFor(endlessProgram));
    control("Nursery size").setFocus();
    type("Nursery size", "3");
    awaitFrames();
    EXPECT_TRUE(control("Nursery size").hasFocus());
    EXPECT_THAT(control<QLabel>("Nursery size error").text().toStdString(),
                HasSubstr("Nursery size (young)"));
    type("Nursery size", "1m");
    awaitFrames();
    EXPECT_FALSE(control("Nursery size").hasFocus());
}

TEST_F(Parameters, ASliderNeverRestsOnARefusedValue) {
    open(RunRequest{requestFor(endlessProgram).workload, {{"heap", "32m"}}});
    auto& slider = control<QSlider>("Nursery size slider");
    const int inForce = slider.value();
    const auto expectBack = [&] {
        EXPECT_EQ(slider.value(), inForce);
        EXPECT_EQ(control<QLineEdit>("Nursery size").text(), "4 MiB");
        EXPECT_THAT(control<QLabel>("Nursery size error").text().toStdString(),
                    HasSubstr("The run still has 4 MiB."));
    };
    QTest::keyClick(&slider, Qt::Key_End);
    expectBack();

    slider.setSliderDown(true);
    slider.setSliderPosition(slider.maximum());
    EXPECT_EQ(slider.value(), slider.maximum());
    slider.setSliderDown(false);
    expectBack();
}

TEST_F(Parameters, TheCollectorBoxLeavesOffWholeClauses) {
    open(RunRequest{requestFor(endlessProgram).workload, {{"collector", "serial"}}});
    awaitFrames();
    auto& box = control<CollectorBox>("Collector");
    for (const char* title : {"Serial, after HotSpot 17", "Serial"}) {
        box.setFixedWidth(box.fontMetrics().horizontalAdvance(title) + 60);
        EXPECT_EQ(box.fittedTitle(), title);
    }
}

TEST_F(Parameters, ALeadChartThatDoesNotExistIsRefused) {
    open(requestFor(endlessProgram));
    playback().open({write("p.cs", "// @chart nosuch\n" + endlessProgram).toStdString()});
    EXPECT_THAT(playback().problem(), HasSubstr("no chart 'nosuch'"));
    for (const Workload& workload : builtInWorkloads())
        EXPECT_NO_THROW(checkLeadChart(workload)) << workload.name;
}

}  // namespace
}  // namespace gclab::ui
