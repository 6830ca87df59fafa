#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include "tests/ui/window_test.h"

namespace gclab::ui {
namespace {

class NodeCounting : public WindowTest {
protected:
    /// Opens the program, paused once it has run a little, with the tree on screen and under the tester.
    void openTree(const std::string& source) {
        open(requestFor(source));
        tester = std::make_unique<QAbstractItemModelTester>(
            &model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
        press("Space");
        runOn();
        click("Show the syntax tree");
        awaitFrames();
    }

    void runOn() {
        const ModelTime before = timeline().latest().time;
        press("Space");
        ASSERT_TRUE(eventually([&] { return timeline().latest().time > before; }));
        press("Space");
        awaitStandstill();
    }

    QAbstractItemModel& model() const { return *control<QTreeView>("Syntax tree").model(); }

    QModelIndex row(const QString& source) const {
        return model()
            .match(model().index(0, 0), Qt::DisplayRole, source, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

    std::uint64_t countBeside(const QString& source) const {
        EXPECT_TRUE(row(source).isValid()) << source.toStdString();
        return row(source)
            .siblingAtColumn(SyntaxTreeModel::CountColumn)
            .data()
            .toString()
            .remove(',')
            .toULongLong();
    }

    const std::string adding = programWith("for (;;) last = new int[6 + 7];");
    std::unique_ptr<QAbstractItemModelTester> tester;
};

TEST_F(NodeCounting, TheTreeShowsEachCountBesideItsSource) {
    openTree(adding);
    ASSERT_TRUE(control("Syntax tree").isVisible());
    EXPECT_EQ(row("6").parent(), row("6 + 7"));
    EXPECT_EQ(model().index(0, 0).data().toString(), "Program.Main");
    const RunDescription& run = timeline().description();
    const auto add = std::ranges::find(run.nodes, "Add",
                                       [&](const NodeDescription& node) { return run.nodeKinds[node.kind]; });
    EXPECT_GT(countBeside("6 + 7"), 0);
    EXPECT_EQ(countBeside("6 + 7"), timeline().latest().nodeCounts.at(add - run.nodes.begin()));
}

TEST_F(NodeCounting, TheTreeComesWithTheWideColumnWhateverTheWindowsSize) {
    open(requestFor(adding));
    window->resize(3840, 1000);
    awaitFrames();
    EXPECT_FALSE(control("Syntax tree").isVisible());
    window->resize(1024, 720);
    click("Show the syntax tree");
    EXPECT_TRUE(control("Syntax tree").isVisible());
}

TEST_F(NodeCounting, ItCanBeDisabledResetAndEnabledWhileTheProgramRuns) {
    openTree(adding);
    const std::uint64_t held = countBeside("6 + 7");
    click("Count nodes");
    runOn();
    EXPECT_EQ(countBeside("6 + 7"), held);

    const QSignalSpy changes{&model(), &QAbstractItemModel::dataChanged};
    click("Reset node counts");
    EXPECT_FALSE(changes.isEmpty());
    EXPECT_EQ(countBeside("6 + 7"), 0);
    press("C");
    runOn();
    EXPECT_GT(countBeside("6 + 7"), 0);
}

TEST_F(NodeCounting, ATagFiltersTheTreeAndOutlastsARestart) {
    openTree(adding);
    QTest::keyClick(&control("Node tag"), Qt::Key_End);
    EXPECT_FALSE(row("6 + 7").isValid());
    EXPECT_EQ(countBeside("Program.Main"), countBeside("new int[6 + 7]"));

    click("Count nodes");
    press("Ctrl+R");
    EXPECT_TRUE(eventually([this] { return control<QCheckBox>("Count nodes").isChecked(); }));
    EXPECT_FALSE(row("6 + 7").isValid());
    press("Ctrl+T, N");
    EXPECT_TRUE(row("6 + 7").isValid());
}

TEST_F(NodeCounting, AnUpdateOfALargeProgramAnnouncesOnlyTheRowsInView) {
    std::string statements;
    for (int line = 0; line < 5000; ++line)
        statements += "sum += sum ^ " + std::to_string(line) + ";\n";
    open(requestFor("// @chart nodes\n" + programWith("int sum = 1; for (;;) {" + statements + "}")));
    ASSERT_TRUE(eventually([this] { return timeline().elapsed() > ModelTime{}; }));
    press("Space");
    control<QTreeView>("Syntax tree").expandAll();
    runOn();
    const QSignalSpy changes{&model(), &QAbstractItemModel::dataChanged};
    press("Shift+C");
    EXPECT_GT(changes.size(), 0);
    EXPECT_LT(changes.size(), 100);
}

}  // namespace
}  // namespace gclab::ui
