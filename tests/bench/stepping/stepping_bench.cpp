// Measures one step of the real window, from the command until the window is painted, in both directions. It
// needs a display of 1920 by 1080.

#include <QApplication>
#include <QWindow>
#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "tests/bench/stopwatch.h"
#include "ui/main_window.h"
#include "ui/step/setups.h"

namespace gclab::ui {
namespace {

constexpr std::size_t mostStepsTimed = 400;

/// A list of so many objects, of which half become garbage.
RunRequest listOf(int objects) {
    constexpr std::string_view source = R"(// @set heap=16k
class Node {{ public Node next; public int value; }}
class Program {{
  static void Main() {{
    Node list = null;
    for (int i = 0; i < {}; i++) {{
      Node node = new Node();
      node.next = list;
      if (i % 2 == 0) list = node;
    }}
    System.GC.Collect();
  }}
}})";
    return classroomRequest({{"list.cs", fmt::format(source, objects)}});
}

/// Of the last steps of the record, where the heap is fullest.
void measureSteps(StepSession& session, std::string_view name) {
    while (session.recording())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    Stepper& stepper = session.stepper();
    const std::size_t steps = std::min(mostStepsTimed, stepper.run()->size() - 1);
    stepper.goTo(stepper.run()->size() - 1);
    QApplication::processEvents();
    fmt::print("{:<44}", name);
    for (const Direction direction : {Direction::Backwards, Direction::Forwards}) {
        const std::vector<double> times = millisecondsOfRounds(steps, [&] {
            stepper.move(Stride::Action, direction);
            QApplication::sendPostedEvents();
        });
        fmt::print("{:>10.1f}{:>7.1f}{:>7.1f}", quantileOf(times, 0.5), quantileOf(times, 0.99),
                   quantileOf(times, 1));
    }
    fmt::print("\n");
}

void measureStepping() {
    MainWindow window{classroomRequest(exampleProgram())};
    window.resize(1920, 1080);
    window.showPage(WindowPage::Step);
    window.show();
    while (!window.windowHandle()->isExposed())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    StepSession& session = window.stepPage().session();
    fmt::print("{:<44}{:>24}{:>24}\n", "One step, in ms: median, p99, longest", "backwards", "forwards");
    measureSteps(session, "the example");
    session.addSide("g1");
    measureSteps(session, "the example, mark-sweep beside g1");
    for (const int objects : {30, 200}) {
        session.open(listOf(objects));
        measureSteps(session, fmt::format("{} objects", objects));
        session.addSide("semispace");
        measureSteps(session, fmt::format("{} objects, mark-sweep beside semispace", objects));
    }
}

}  // namespace
}  // namespace gclab::ui

int main(int argc, char** argv) {
    const QApplication application{argc, argv};
    QApplication::setStyle("Fusion");
    gclab::ui::measureStepping();
}
