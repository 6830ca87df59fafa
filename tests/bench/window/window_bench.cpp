// Measures the real window at 1920 by 1080: its frames and its memory while programs run flat out, how soon a
// rerun shows, and the mouse on a million pauses. It needs a display of that size.
// An argument sets the seconds for each endless program, and 0 leaves out all that runs flat out.
// A second one measures only the endless programs whose names hold it.
// `--watching GCLAB` measures something else: each workload flat out, against `GCLAB run`.

#include <QApplication>
#include <QMouseEvent>
#include <QProcess>
#include <QSlider>
#include <QTemporaryFile>
#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "tests/bench/long_run.h"
#include "tests/bench/stopwatch.h"
#include "ui/main_window.h"

namespace gclab::ui {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

long residentMebibytes() {
    long size = 0;
    long resident = 0;
    std::ifstream{"/proc/self/statm"} >> size >> resident;
    return resident * sysconf(_SC_PAGESIZE) >> 20;
}

/// Times every event on the window's thread. A frame ends when the window has been painted and flushed.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const bool endsFrame = receiver == window && event->type() == QEvent::UpdateRequest;
        const Stopwatch stopwatch;
        ++depth_;
        const bool handled = QApplication::notify(receiver, event);
        if (--depth_ == 0)
            busy_ += stopwatch.milliseconds();
        if (endsFrame) {
            work.push_back(std::exchange(busy_, 0));
            intervals.push_back(std::exchange(sinceLastFrame_, {}).milliseconds());
        }
        return handled;
    }

    const QObject* window = nullptr;
    std::vector<double> work;
    std::vector<double> intervals;

private:
    int depth_ = 0;
    double busy_ = 0;
    Stopwatch sinceLastFrame_;
};

void runUntil(const std::function<bool()>& done) {
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void runFor(Seconds time) {
    runUntil([end = Clock::now() + time] { return Clock::now() >= end; });
}

/// Repeats `body` for ever, while `pins` frames each hold an object somewhere in the nursery.
RunRequest endless(const std::string& body, std::vector<Assignment> settings = {}, int pins = 0) {
    constexpr std::string_view source = R"(
        class Node {{ public Node next; public int value; }}
        class Program {{
            static Node[] ring = new Node[50000];
            static object spacer;
            static int Hold(int pins) {{
                var held = new Node();
                spacer = new byte[1500];
                if (pins > 0)
                    return Hold(pins - 1) + held.value;
                for (int i = 0;; i = (i + 1) % ring.Length) {{ {} }}
            }}
            static void Main() {{ Hold({}); }}
        }})";
    return {Workload::from({{"endless.cs", fmt::format(source, body, pins)}}), std::move(settings)};
}

/// Some 100,000 nodes, with their tree on screen.
RunRequest manyNodes() {
    std::string statements;
    for (int line = 0; line < 16'000; ++line)
        statements += fmt::format("pins += pins ^ {};\n", line);
    RunRequest request = endless(statements);
    request.workload.leadChart = "nodes";
    return request;
}

void measureEndless(TimedApplication& application, MainWindow& window, const char* name, RunRequest request,
                    Seconds time) {
    window.playback().play(std::move(request));
    runFor(500ms);
    application.work.clear();
    application.intervals.clear();
    std::vector<long> memory;
    constexpr int readings = 6;
    for (int reading = 0; reading < readings; ++reading) {
        runFor(time / readings);
        memory.push_back(residentMebibytes());
    }
    fmt::print("{:<16}{:>6.1f}{:>9.1f}{:>6.1f}{:>6.1f}{:>9.1f}{:>6.1f}{:>12}   {}\n", name,
               static_cast<double>(application.intervals.size()) / time.count(),
               quantileOf(application.intervals, 0.5), quantileOf(application.intervals, 0.99),
               quantileOf(application.intervals, 1), quantileOf(application.work, 0.5),
               quantileOf(application.work, 0.99), formatCount(window.playback().timeline().pauses().count()),
               fmt::join(memory, " "));
}

double millisecondsToRun(const QString& gclab, const Workload& workload) {
    const Stopwatch stopwatch;
    QProcess process;
    process.start(gclab, {"run", QString::fromStdString(workload.name)});
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error{"cannot run " + workload.name + " with " + gclab.toStdString()};
    return stopwatch.milliseconds();
}

void measureWatching(MainWindow& window, const QString& gclab, const Workload& workload) {
    std::vector<double> bare;
    std::vector<double> watched;
    for (int repeat = 0; repeat < 3; ++repeat) {
        const Stopwatch stopwatch;
        window.playback().play({workload});
        runUntil([&] { return window.playback().over(); });
        watched.push_back(stopwatch.milliseconds());
        runFor(100ms);
        bare.push_back(millisecondsToRun(gclab, workload));
    }
    fmt::print("| `{}` | {:.0f} | {:.0f} | {:+.0f}% |\n", workload.name, quantileOf(bare, 0),
               quantileOf(watched, 0), 100 * (quantileOf(watched, 0) / quantileOf(bare, 0) - 1));
}

QWidget& liveControl(MainWindow& window, const QString& name) {
    const QList<QWidget*> widgets = window.livePage().findChildren<QWidget*>();
    return **std::ranges::find(widgets, name, &QWidget::accessibleName);
}

void printSpread(const char* name, const std::vector<double>& times) {
    fmt::print("{:<24}{:>8.1f}{:>8.1f}{:>8.1f}\n", name, quantileOf(times, 0.5), quantileOf(times, 0.99),
               quantileOf(times, 1));
}

void paintNow(MainWindow& window) {
    QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
}

/// From a slider's step to the end of painting a frame that has heap samples of the new run.
void measureRerun(MainWindow& window, const char* workload) {
    Playback& playback = window.playback();
    playback.play({*findBuiltInWorkload(workload), {{"collector", "sgen"}}});
    runFor(200ms);
    auto& slider = dynamic_cast<QSlider&>(liveControl(window, "Nursery size slider"));
    std::vector<double> times;
    for (int step = 0; step < 20; ++step) {
        // Half of the steps supersede a run, and half wake a window at rest.
        if (step % 2 == 0 && playback.running())
            playback.togglePlaying();
        runFor(110ms);
        const auto before = playback.sharedTimeline();
        const Stopwatch stopwatch;
        slider.setValue(slider.value() + (step % 2 == 0 ? -1 : 1));
        runUntil(
            [&] { return playback.sharedTimeline() != before && playback.timeline().samples().size() > 1; });
        paintNow(window);
        times.push_back(stopwatch.milliseconds());
    }
    printSpread(fmt::format("rerun of {}", workload).c_str(), times);
}

/// From each event to the end of painting all that it changed.
void measureGesture(MainWindow& window, const char* name, const std::function<void(int)>& act) {
    std::vector<double> times;
    for (int step = 0; step < 200; ++step) {
        const Stopwatch stopwatch;
        act(step);
        paintNow(window);
        QApplication::processEvents();
        times.push_back(stopwatch.milliseconds());
    }
    printSpread(name, times);
}

/// Opens three days of G1, with a million pauses, and times the frames meanwhile.
void measureOpeningLog(TimedApplication& application, MainWindow& window) {
    QTemporaryFile file;
    file.open();
    file.write("[0.004s][info][gc] Using G1\n");
    for (int id = 0; id < 1'000'000; ++id)
        file.write(fmt::format("[{:.3f}s][info][gc] GC({}) Pause Young (Normal) (G1 Evacuation Pause) "
                               "{}M->{}M(512M) {}.{:03}ms\n",
                               0.25 * (id + 1), id, 300 + id / 1000 % 100, 100 + id / 1000 % 100, 2 + id % 7,
                               id % 997)
                       .c_str());
    file.close();
    application.work = {0};
    window.document().openLogs({file.fileName()});
    const WhatIf& whatIf = window.playback().whatIf();
    runUntil([&] { return whatIf.model() || whatIf.refusal() || !window.logs().refusal().isEmpty(); });
    printSpread("frames, opening a log", application.work);
}

void measureMouse(TimedApplication& application, MainWindow& window) {
    ChartBoard& board = window.livePage().board();
    for (ChartView* view : board.views()) {
        const std::string_view name = view->definition().name;
        if (name == "histogram" || name == "percentiles" || name == "mmu")
            board.choose(view, true);
    }
    runFor(1s);
    QWidget& chart = liveControl(window, "Pauses");
    const QPointF centre = chart.rect().center();
    const auto send = [&](QEvent::Type type, int offset, Qt::KeyboardModifiers keys = {}) {
        const QPointF place = centre + QPointF(offset, 0);
        QMouseEvent event{type, place, chart.mapToGlobal(place), Qt::LeftButton, {}, keys};
        QApplication::sendEvent(&chart, &event);
    };
    const auto turn = [&](int notches) {
        QWheelEvent wheel{centre, chart.mapToGlobal(centre), {},   {0, 120 * notches}, {},
                          {},     Qt::NoScrollPhase,         false};
        QApplication::sendEvent(&chart, &wheel);
    };
    const auto drag = [&](const char* name, Qt::KeyboardModifiers keys) {
        send(QEvent::MouseButtonPress, -200, keys);
        measureGesture(window, name, [&](int step) { send(QEvent::MouseMove, step - 100, keys); });
        send(QEvent::MouseButtonRelease, 100, keys);
    };
    measureGesture(window, "hover, million pauses", [&](int step) { send(QEvent::MouseMove, step); });
    measureGesture(window, "zoom", [&](int step) { turn(step % 100 < 50 ? 1 : -1); });
    turn(3);
    drag("pan", {});
    drag("select a range", Qt::ShiftModifier);

    application.work = {0};
    runFor(2s);
    printSpread("frames at rest, after", application.work);
}

void showFlatOut(MainWindow& window) {
    window.setGeometry(0, 0, 1920, 1080);
    window.playback().setSpeed(Speed::flatOut());
    window.show();
    runFor(500ms);
}

void measureWatching(const QString& gclab) {
    MainWindow window{RunRequest{builtInWorkloads().front()}};
    showFlatOut(window);
    fmt::print("\n| Workload | `gclab run`, ms | Watched, ms | Cost |\n|---|--:|--:|--:|\n");
    for (const Workload& workload : builtInWorkloads())
        measureWatching(window, gclab, workload);
}

void measureFlatOut(TimedApplication& application, MainWindow& window, Seconds time, std::string_view only) {
    fmt::print("\nEndless programs, flat out for {} s each, on {} at {}x{}\n", time.count(),
               qPrintable(QApplication::platformName()), window.width(), window.height());
    fmt::print("{:<16}{:>6}{:>21}{:>15}\n", "", "frames", "interval, ms", "work, ms");
    fmt::print("{:<16}{:>6}{:>9}{:>6}{:>6}{:>9}{:>6}{:>12}   resident MiB, over time\n", "", "a sec", "p50",
               "p99", "max", "p50", "p99", "pauses");
    const std::vector<std::pair<const char*, RunRequest>> programs{
        {"allocating", endless("ring[i] = new Node();")},
        {"2,000 pins", endless("ring[0] = new Node();", {}, 2000)},
        {"printing", endless("System.Console.WriteLine(\"line \" + i);")},
        {"one long line", endless("System.Console.Write(i);")},
        {"references, G1", endless("ring[i] = new Node(); spacer = new System.WeakReference(ring[i]);",
                                   {{"collector", "g1"}, {"heap", "16m"}})},
        {"large tree", manyNodes()},
        {"tiny nursery", endless("ring[0] = new Node();", {{"young", "4k"}})},
        {"tiny, references",
         endless("ring[0] = new Node(); if (i % 64 == 0) spacer = new System.WeakReference(new Node());",
                 {{"young", "4k"}})}};
    for (const auto& [name, request] : programs) {
        if (std::string_view{name}.find(only) != std::string_view::npos)
            measureEndless(application, window, name, request, time);
    }
}

void measure(TimedApplication& application, Seconds time, std::string_view only) {
    MainWindow window{RunRequest{builtInWorkloads().front()}};
    application.window = &window;
    showFlatOut(window);
    if (time > Seconds{})
        measureFlatOut(application, window, time, only);
    if (!only.empty())
        return;
    fmt::print("\nResponse, in ms\n{:<24}{:>8}{:>8}{:>8}\n", "", "p50", "p99", "max");
    measureRerun(window, "service");
    measureRerun(window, "tour");
    window.playback().show(longRun());
    measureMouse(application, window);
    measureOpeningLog(application, window);
    measureMouse(application, window);
}

}  // namespace
}  // namespace gclab::ui

int main(int argc, char** argv) {
    gclab::ui::TimedApplication application{argc, argv};
    QApplication::setStyle("Fusion");
    if (argc == 3 && std::string_view{argv[1]} == "--watching") {
        gclab::ui::measureWatching(argv[2]);
        return 0;
    }
    bool valid = true;
    const unsigned seconds = argc > 1 ? QString{argv[1]}.toUInt(&valid) : 12;
    if (!valid) {
        fmt::print(stderr, "usage: window_bench [SECONDS [PROGRAM] | --watching GCLAB]\n");
        return 2;
    }
    gclab::ui::measure(application, std::chrono::seconds{seconds}, argc > 2 ? argv[2] : "");
}
