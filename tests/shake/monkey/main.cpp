// usage: monkey ACTIONS SEED
//
// Fails on a crash, on a freeze, or if the memory that the window needs at rest keeps growing. The seed fixes
// the choices, but what they hit also depends on how far the threads have got. MONKEY_TRACE=1 prints each
// action.

#include <QApplication>
#include <QElapsedTimer>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <map>
#include <vector>

#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include "tests/shake/monkey/monkey.h"
#include "ui/main_window.h"

namespace gclab::shake {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds longestWait{2000};
constexpr unsigned secondsUntilHung = 60;
constexpr int stretches = 10;
constexpr std::size_t mostGrowthInMiB = 32;

/// The simulated heaps are mapped apart from this, and come and go with the runs.
std::size_t allocatedMiB() {
    const struct mallinfo2 heap = mallinfo2();
    return (heap.uordblks + heap.hblkhd) >> 20;
}

/// A leak raises even the least that is in use, which a large run or a kept one does not do for long.
bool growsSteadily(const std::vector<std::size_t>& least) {
    const auto half = least.begin() + stretches / 2;
    return std::is_sorted(half, least.end()) && least.back() > *half + mostGrowthInMiB;
}

void reportUnlessFromOffscreen(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                               const QString& text) {
    if (!text.startsWith("This plugin does not support") && !text.contains("outside target window"))
        fmt::print(stderr, "Qt: {}\n", text.toStdString());
}

int shake(QMainWindow& window, Monkey& monkey, int actions) {
    const bool trace = qEnvironmentVariableIsSet("MONKEY_TRACE");
    std::vector<std::size_t> least(stretches, std::numeric_limits<std::size_t>::max());
    std::multimap<milliseconds, QString, std::greater<>> waits;
    QElapsedTimer clock;
    for (int action = 0; action < actions && window.isVisible(); ++action) {
        alarm(secondsUntilHung);
        clock.start();
        const QString done = monkey.act();
        if (trace)
            fmt::print(stderr, "{} {}\n", action, done.toStdString());
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        waits.emplace(milliseconds{clock.elapsed()}, done);
        if (waits.size() > 5)
            waits.erase(std::prev(waits.end()));
        if (action % 50 == 0) {
            std::size_t& ofStretch = least[std::int64_t{action} * stretches / actions];
            ofStretch = std::min(ofStretch, allocatedMiB());
        }
    }
    for (const auto& [wait, done] : waits)
        fmt::print("{:>6} ms  {}\n", wait.count(), done.toStdString());
    fmt::print("Least memory allocated in each tenth, in MiB: {}\n", fmt::join(least, " "));

    const char* fault = nullptr;
    if (!window.isVisible())
        fault = "the window closed";
    else if (waits.begin()->first > longestWait)
        fault = "the window froze";
    else if (growsSteadily(least))
        fault = "memory grows steadily";
    fmt::print("{} actions: {}.\n", actions, fault != nullptr ? fault : "no crash, freeze or steady growth");
    return fault != nullptr ? 1 : 0;
}

}  // namespace
}  // namespace gclab::shake

int main(int argc, char** argv) {
    const int actions = argc == 3 ? QByteArray{argv[1]}.toInt() : 0;
    if (actions < 1000) {
        std::fputs("usage: monkey ACTIONS SEED, with 1000 actions or more\n", stderr);
        return 2;
    }
    const gclab::shake::Playground playground;
    qInstallMessageHandler(gclab::shake::reportUnlessFromOffscreen);
    const QApplication application{argc, argv};
    QApplication::setStyle("Fusion");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    gclab::ui::MainWindow window{std::nullopt};
    window.resize(1280, 720);
    window.show();
    gclab::shake::Monkey monkey{window, playground, QByteArray{argv[2]}.toUInt()};
    return gclab::shake::shake(window, monkey, actions);
}
