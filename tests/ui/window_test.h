#pragma once

#include <QAbstractButton>
#include <QFile>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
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

/// The limit on a wait is only there so that a failure ends.
inline constexpr int longestWaitMilliseconds = 100'000;

/// Waits in the event loop.
template <class Condition>
bool eventually(const Condition& condition) {
    return QTest::qWaitFor(condition, longestWaitMilliseconds);
}

/// Drives the real window as a user would, and finds its controls by their accessible names.
class WindowTest : public OffscreenTest {
protected:
    void open(std::optional<RunRequest> request) {
        window = std::make_unique<MainWindow>(std::move(request));
        window->resize(1280, 720);
        window->show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), longestWaitMilliseconds));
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

    /// Time for two frames of a resting window. It is taken in parts, each with a turn of the event loop, so
    /// that a slow frame cannot use it all up.
    static void awaitFrames() {
        for (int turn = 0; turn < 6; ++turn)
            QTest::qWait(20);
    }

    /// Ends when the window has shown all that a paused run did before it stopped.
    void awaitStandstill() const {
        ASSERT_TRUE(eventually([this] { return !playback().running(); }));
        awaitFrames();
        ASSERT_TRUE(eventually([this] { return timeline().latest().time == timeline().elapsed(); }));
    }

    /// Waits for whatever a command has started.
    virtual void settle() const { awaitFrames(); }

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

    void expectControlsNamedAndExplained() const {
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
                EXPECT_FALSE(widget->accessibleName().isEmpty()) << widget->metaObject()->className();
                EXPECT_FALSE(widget->toolTip().isEmpty()) << widget->metaObject()->className();
            }
        }
    }

    template <class Dialog>
    static Dialog& dialog() {
        Dialog* found = nullptr;
        if (!eventually([&] { return (found = qobject_cast<Dialog*>(QApplication::activeModalWidget())); }))
            throw std::runtime_error{"no dialog opened"};
        return *found;
    }

    /// Gives what the box said.
    std::string answer(QMessageBox::StandardButton button) const {
        auto& box = dialog<QMessageBox>();
        std::string text = box.text().toStdString();
        box.button(button)->click();
        comeBack();
        return text;
    }

    void chooseFile(const QString& path) const {
        auto& chooser = dialog<QFileDialog>();
        // Only a field with the focus overrules a file that is selected in the list.
        auto* field = chooser.findChild<QLineEdit*>("fileNameEdit");
        chooser.activateWindow();
        field->setFocus();
        ASSERT_TRUE(eventually([field] { return field->hasFocus(); }));
        field->setText(path);
        static_cast<QDialog&>(chooser).accept();
        comeBack();
    }

    /// With no window manager, nobody else gives the window the keyboard again.
    void comeBack() const {
        QTest::qWait(1);  // A turn of the event loop, in which one dialog may lead to the next.
        if (window->isVisible() && !QApplication::activeModalWidget()) {
            window->activateWindow();
            ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), longestWaitMilliseconds));
        }
        settle();
    }

    static std::string contentsOf(const QString& path) {
        QFile file{path};
        EXPECT_TRUE(file.open(QFile::ReadOnly)) << path.toStdString();
        return file.readAll().toStdString();
    }

    QString write(const QString& name, const std::string& text) const {
        QFile file{folder.filePath(name)};
        EXPECT_TRUE(file.open(QFile::WriteOnly));
        file.write(QByteArray::fromStdString(text));
        return file.fileName();
    }

    TimeCursor& cursor() const { return window->livePage().timeCursor(); }
    Playback& playback() const { return window->playback(); }
    const Timeline& timeline() const { return playback().timeline(); }

    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;
};

}  // namespace gclab::ui
