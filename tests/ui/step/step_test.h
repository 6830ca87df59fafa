#pragma once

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

    void settle() const override {
        ASSERT_TRUE(eventually([this] { return !session().recording(); }));
    }
    /// Through the platform, so that the key goes to whatever has the focus.
    void hit(const QString& keys) const { QTest::keySequence(window->windowHandle(), QKeySequence{keys}); }

    void pressAndSettle(const QString& keys) const {
        hit(keys);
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
};

}  // namespace gclab::ui
