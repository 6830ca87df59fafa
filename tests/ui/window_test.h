#pragma once

#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <memory>
#include <stdexcept>

#include <gmock/gmock.h>

#include "tests/ui/offscreen_test.h"
#include "ui/main_window.h"

namespace gclab::ui {

/// Old readers point at a pinned topic through some dozens of collections.
inline constexpr const char* pinningProgram = R"(// @set young=64k
class Reader { public object topic; public Reader next; }
class Program {
    // @parameter turns 1..1000000 Turns: How much garbage to make.
    const int Turns = 60000;
    static Reader readers;
    static object last;
    static void Main() {
        object topic = new object();
        for (int i = 0; i < 3000; i++) { var r = new Reader(); r.topic = topic; r.next = readers; readers = r; }
        for (int i = 0; i < Turns; i++) last = new int[4];
        System.Console.WriteLine(topic == readers.topic ? "done" : "lost");
    }
})";

inline std::string programWith(const std::string& statements) {
    return "using System; class Program { static object last; static void Main() { " + statements + " } }";
}

inline const std::string endlessProgram = programWith("for (;;) last = new int[4];");

inline RunRequest requestFor(const std::string& source) {
    return {Workload::from({{"test.cs", source}})};
}

/// Waits in the event loop. The limit is only there so that a failure ends.
template <class Condition>
bool eventually(const Condition& condition) {
    return QTest::qWaitFor(condition, 30'000);
}

/// Drives the real window as a user would, and finds its controls by their accessible names.
class WindowTest : public OffscreenTest {
protected:
    void open(std::optional<RunRequest> request) {
        window = std::make_unique<MainWindow>(std::move(request));
        window->resize(1280, 720);
        window->show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    void runToEnd(const std::string& source) {
        open(requestFor(source));
        press("F");
        awaitEnd();
    }

    /// Ends when the window has shown the end of whatever was last started.
    void awaitEnd() {
        ASSERT_TRUE(eventually([this] { return playback().over(); }));
        awaitFrames();
    }

    static void awaitFrames() { QTest::qWait(120); }

    template <class Widget = QWidget>
    Widget& control(const QString& name) const {
        // The Tune page has controls of the same names.
        for (QWidget* widget :
             window->livePage().findChildren<QWidget*>() + window->findChildren<QWidget*>()) {
            if (auto* found = dynamic_cast<Widget*>(widget); found && found->accessibleName() == name)
                return *found;
        }
        throw std::runtime_error{"no control is named " + name.toStdString()};
    }

    /// What a screen reader would say of a painted panel.
    std::string spoken(const QString& name) const {
        return control(name).accessibleDescription().toStdString();
    }
    std::string pane(const QString& name) const {
        return control<QPlainTextEdit>(name).toPlainText().toStdString();
    }
    void click(const QString& name) const { QTest::mouseClick(&control(name), Qt::LeftButton, {}, {8, 8}); }
    void press(const QString& keys) const { QTest::keySequence(window.get(), QKeySequence{keys}); }

    QString write(const QString& name, const std::string& text) const {
        QFile file{folder.filePath(name)};
        EXPECT_TRUE(file.open(QFile::WriteOnly));
        file.write(text.c_str());
        return file.fileName();
    }

    TimeCursor& cursor() const { return window->livePage().timeCursor(); }
    Playback& playback() const { return window->playback(); }
    const Timeline& timeline() const { return playback().timeline(); }

    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;
};

}  // namespace gclab::ui
