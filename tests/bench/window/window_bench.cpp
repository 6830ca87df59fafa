// Measures the real window at 1920 by 1080: its frames and its memory while programs run flat out, and
// what watching costs. It needs a display of that size. An argument sets the seconds for each endless
// program.

#include <QApplication>
#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "core/simulation/simulation.h"
#include "ui/main_window.h"

namespace gclab::ui {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

double percentile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(fraction * static_cast<double>(values.size() - 1)));
}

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
        const auto start = Clock::now();
        ++depth_;
        const bool handled = QApplication::notify(receiver, event);
        if (--depth_ == 0)
            busy_ += millisecondsSince(start);
        if (endsFrame) {
            work.push_back(std::exchange(busy_, 0));
            intervals.push_back(millisecondsSince(std::exchange(lastFrame_, Clock::now())));
        }
        return handled;
    }

    const QObject* window = nullptr;
    std::vector<double> work;
    std::vector<double> intervals;

private:
    int depth_ = 0;
    double busy_ = 0;
    Clock::time_point lastFrame_ = Clock::now();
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
               percentile(application.intervals, 0.5), percentile(application.intervals, 0.99),
               percentile(application.intervals, 1), percentile(application.work, 0.5),
               percentile(application.work, 0.99), formatCount(window.playback().timeline().pauses().count()),
               fmt::join(memory, " "));
}

void measureWatching(MainWindow& window, const Workload& workload) {
    std::vector<double> bare;
    std::vector<double> watched;
    for (int repeat = 0; repeat < 5; ++repeat) {
        auto start = Clock::now();
        window.playback().play({workload});
        runUntil([&] { return window.playback().over(); });
        watched.push_back(millisecondsSince(start));
        runFor(200ms);

        start = Clock::now();
        Timeline timeline;
        Simulation simulation{{workload}, timeline};
        simulation.runToEnd();
        bare.push_back(millisecondsSince(start));
    }
    fmt::print("{:<16}{:>8.0f}{:>10.0f}{:>+8.0f}%\n", workload.name, percentile(bare, 0.5),
               percentile(watched, 0.5), 100 * (percentile(watched, 0.5) / percentile(bare, 0.5) - 1));
}

void measure(TimedApplication& application, Seconds time) {
    MainWindow window{RunRequest{builtInWorkloads().front()}};
    application.window = &window;
    window.setGeometry(0, 0, 1920, 1080);
    window.playback().setSpeed(Speed::flatOut());
    window.show();
    runFor(500ms);

    fmt::print("Watching flat out, median of 5, in ms\n{:<16}{:>8}{:>10}{:>9}\n", "", "bare", "watched",
               "cost");
    for (const Workload& workload : builtInWorkloads())
        measureWatching(window, workload);

    fmt::print("\nEndless programs, flat out for {} s each, on {} at {}x{}\n", time.count(),
               qPrintable(QApplication::platformName()), window.width(), window.height());
    fmt::print("{:<16}{:>6}{:>21}{:>15}\n", "", "frames", "interval, ms", "work, ms");
    fmt::print("{:<16}{:>6}{:>9}{:>6}{:>6}{:>9}{:>6}{:>12}   resident MiB, over time\n", "", "a sec", "p50",
               "p99", "max", "p50", "p99", "pauses");
    measureEndless(application, window, "allocating", endless("ring[i] = new Node();"), time);
    measureEndless(application, window, "2,000 pins", endless("ring[0] = new Node();", {}, 2000), time);
    measureEndless(application, window, "printing", endless("System.Console.WriteLine(\"line \" + i);"),
                   time);
    measureEndless(application, window, "one long line", endless("System.Console.Write(i);"), time);
    measureEndless(application, window, "references, G1",
                   endless("ring[i] = new Node(); spacer = new System.WeakReference(ring[i]);",
                           {{"collector", "g1"}, {"heap", "16m"}}),
                   time);
    measureEndless(application, window, "large tree", manyNodes(), time);
    measureEndless(application, window, "tiny nursery", endless("ring[0] = new Node();", {{"young", "4k"}}),
                   time);
}

}  // namespace
}  // namespace gclab::ui

int main(int argc, char** argv) {
    gclab::ui::TimedApplication application{argc, argv};
    QApplication::setStyle("Fusion");
    const double seconds = argc > 1 ? QString{argv[1]}.toDouble() : 12;
    if (seconds < 1) {
        fmt::print(stderr, "usage: window_bench [SECONDS, at least 1]\n");
        return 2;
    }
    gclab::ui::measure(application, gclab::ui::Seconds{seconds});
}
