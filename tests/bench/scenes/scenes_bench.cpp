// How long one collector's side of the Step page takes to draw, over every step of its first collection.

#include <QApplication>
#include <QImage>
#include <optional>
#include <vector>

#include <fmt/core.h>

#include "core/files/rehearsal.h"
#include "tests/bench/stopwatch.h"
#include "ui/scenes/scene.h"

namespace gclab::ui {
namespace {

/// A list with short cuts, of which a quarter is garbage by the time it is collected.
constexpr const char* crowdProgram = R"(
class Node {{ public Node next; public Node skip; }}
class Program {{
  static void Main() {{
    Node list = null;
    for (int i = 0; i < {0}; i++) {{
      list = new Node {{ next = list }};
      if (i % 5 == 4) list.skip = list.next.next.next;
    }}
    for (int i = 0; i < {0} / 4; i++) list = list.next;
    System.GC.Collect();
  }}
}})";

bool measure(const char* collector, int objects, QSize size, int textSize) {
    Scenario scenario{{.workload = Workload::from({{"crowd.cs", fmt::format(crowdProgram, objects)}}),
                       .settings = classroomSettings(collector)}};
    scenario.request.settings.push_back({"heap", std::to_string(objects * 64)});
    const auto replay = replayOf(scenario);
    std::optional<StepScene> scene;
    const double survey = millisecondsOf([&] { scene.emplace(replay); });

    const Theme theme = Theme::dark();
    QImage image{size, QImage::Format_RGB32};
    std::vector<double> steps;
    std::vector<double> frames;
    for (StepIndex step = 0; step < replay->steps().size(); ++step) {
        if (replay->steps()[step].pause != 1)
            continue;
        steps.push_back(millisecondsOf([&] { scene->goTo(step); }));
        frames.push_back(millisecondsOf([&] {
            Canvas canvas{image, theme, textSize};
            canvas.fill(image.rect(), theme.surface);
            scene->drawSide(canvas, image.rect());
        }));
    }
    fmt::print("{:11} {:7} {:5}x{:<4} {:7.1f} {:7.2f} {:7.1f} {:7.1f} {:7.1f}\n", collector, objects,
               size.width(), size.height(), survey, quantileOf(steps, 0.5), frames.front(),
               quantileOf(frames, 0.5), quantileOf(frames, 0.95));
    return quantileOf(frames, 0.5) < 8;
}

bool measureAll() {
    fmt::print("{:11} objects       size  survey    step   first  median     p95  (ms)\n", "");
    bool met = true;
    for (const char* collector : {"mark-sweep", "semispace"}) {
        for (const int objects : {20, 60, 200}) {
            met &= measure(collector, objects, {900, 560}, 13);
            met &= measure(collector, objects, {1350, 860}, 20);
        }
    }
    return met;
}

}  // namespace
}  // namespace gclab::ui

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application{argc, argv};
    return gclab::ui::measureAll() ? 0 : 1;
}
