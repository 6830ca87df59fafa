#pragma once

#include <QAbstractItemModelTester>
#include <QPushButton>

#include "tests/ui/step/step_test.h"
#include "ui/charts/profile_exhibits.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

/// Line 9 makes the buffers that leak, line 10 subscribes, and line 5 makes far more, all of it garbage.
inline constexpr const char* leakingProgram = R"(// @set young=64k
for (int i = 0; i < 400; i++) {
    new Listener();
    for (int j = 0; j < 10; j++)
        Bus.Last = new int[100];
}
static class Bus { public static event System.Action Changed; public static object Last; }
class Listener {
    byte[] buffer = new byte[500];
    public Listener() { Bus.Changed += OnChanged; }
    void OnChanged() { buffer[0]++; }
}
)";

/// The window on the Code page, with every model under test. Its tests visit the Step page too.
class CodeTest : public StepTest {
protected:
    void SetUp() override {
        open(requestFor(programWith("")));
        hit("Shift+F7");
        for (const ProfileChart& chart : profileCharts) {
            auto* view = &control<QAbstractItemView>(textOf(chart.title));
            new QAbstractItemModelTester{view->model(), QAbstractItemModelTester::FailureReportingMode::Fatal,
                                         view};
        }
    }

    CodePage& page() const { return window->codePage(); }
    CodeDocument& files() const { return page().document(); }
    CodeSession& runner() const { return page().session(); }
    const std::string& source() const { return files().current().text(); }
    std::uint32_t caretLine() const { return page().editor().caretLine(); }

    void enter(const QString& text) const {
        for (const QChar character : text) {
            if (character == '\n')
                QTest::keyClick(window->focusWidget(), Qt::Key_Return);
            else
                QTest::keyClicks(window->focusWidget(), character);
        }
    }
    QString edit(const std::string& text, const QString& name = "a.cs") const {
        QString path = write(name, text);
        window->document().open({path});
        return path;
    }
    void awaitFigures() const {
        ASSERT_TRUE(eventually([this] { return runner().stage() == CodeSession::Stage::Idle; }));
        awaitFrames();
    }
    void runSource(const std::string& text) const {
        edit(text);
        hit("F5");
        awaitFigures();
    }
    void takeOffer(const QString& label) const {
        page().showFrame();
        control<QPushButton>(label).click();
    }

    std::string label(const QString& name) const { return control<QLabel>(name).text().toStdString(); }
    std::string margin(std::uint32_t line) const {
        return page().editing().margin().describeLine(line).toStdString();
    }
    /// A view's top rows, each with its first cells joined by bars.
    std::vector<std::string> rowsOf(const QString& name, int columns = 1) const {
        const QAbstractItemModel& model = *control<QAbstractItemView>(name).model();
        std::vector<std::string> rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < columns; ++column)
                cells << model.index(row, column).data().toString().trimmed();
            rows.push_back(cells.join('|').toStdString());
        }
        return rows;
    }
    void clickRow(const QString& name, int row) const {
        auto& view = control<QAbstractItemView>(name);
        view.scrollTo(view.model()->index(row, 0));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, 0)).center());
    }
};

}  // namespace gclab::ui
