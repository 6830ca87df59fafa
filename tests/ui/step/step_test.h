#pragma once

#include <QFileDialog>
#include <QMessageBox>

#include "tests/ui/window_test.h"

namespace gclab::ui {

/// Two screens of a run with one collection, and a question between them.
inline constexpr const char* shortLesson = R"(# A short lesson

About *one* object.

```settings
collector=mark-sweep
```

```csharp
class Node { public Node next; }
class Program {
  static void Main() {
    Node a = new Node();
    a = null;
    System.GC.Collect();
    a = new Node();
  }
}
```

## Here is an object

Only `a` holds it. <b>Really.</b>

```step
until line is 5
select Node 1
```

## Will it survive?

Think.

## It is gone

Nothing held it.

```step
until line is 7
check heap is none
```
)";

/// The window on the Step page, with the example recorded.
class StepTest : public WindowTest {
protected:
    void SetUp() override {
        open(requestFor(programWith("")));
        pressAndSettle("F8");
    }

    StepSession& session() const { return window->stepPage().session(); }
    Stepper& stepper() const { return session().stepper(); }
    const Step& step() const { return stepper().leadingStep(); }
    const Moment& moment(std::size_t side = 0) const { return stepper().scene(side).moment(); }
    SourceEditor& editor() const { return window->stepPage().program().editor(); }

    void settle() const {
        ASSERT_TRUE(eventually([this] { return !session().recording(); }));
    }
    void pressAndSettle(const QString& keys) const {
        // Through the platform, so that the key goes to whatever has the focus.
        QTest::keySequence(window->windowHandle(), QKeySequence{keys});
        settle();
    }
    void type(const QString& text) const {
        pressAndSettle("F2");
        QTest::keyClicks(window->focusWidget(), text);
    }
    void openFile(const QString& path) const {
        window->document().open({path});
        settle();
    }

    template <class Dialog>
    Dialog& dialog() const {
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
        chooser.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(chooser).accept();
        comeBack();
    }
    void comeBack() const {
        QTest::qWait(1);
        if (!QApplication::activeModalWidget()) {
            window->activateWindow();
            ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        }
        settle();
    }
    static std::string contentsOf(const QString& path) {
        QFile file{path};
        EXPECT_TRUE(file.open(QFile::ReadOnly)) << path.toStdString();
        return file.readAll().toStdString();
    }
};

}  // namespace gclab::ui
