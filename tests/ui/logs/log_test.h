#pragma once

#include <string>

#include <fmt/core.h>

#include "core/files/gc_log.h"
#include "core/simulation/simulation.h"
#include "tests/ui/tune/tune_test.h"
#include "ui/charts/origin.h"

namespace gclab::ui {

/// Keeps some 3 MiB alive, and makes 200 MiB of garbage.
inline constexpr const char* loggedProgram = R"(// @set collector=serial
class Program {
    static object[] kept = new object[3000];
    static object last;
    static void Main() {
        for (int i = 0; i < 200000; i++) { last = new byte[1000]; if (i % 4 == 0) kept[i / 4 % 3000] = last; }
    }
})";

/// What `--gc-log` writes for that program under Serial.
inline std::string serialLog(const std::string& heap, const std::string& young) {
    struct Writer : Listener {
        void on(const Event& event) override { text += log.linesFor(event); }
        GcLog log;
        std::string text;
    } writer;
    RunRequest request = requestFor(loggedProgram);
    request.settings = {{"heap", heap}, {"young", young}};
    Simulation{request, writer}.runToEnd();
    return writer.text;
}

/// Plain `-Xlog:gc` lines of Parallel, with a pause each minute.
inline std::string plainLog(int first, int count, int milliseconds = 2) {
    std::string text = first == 0 ? "[0.004s][info][gc] Using Parallel\n" : "";
    for (int id = first; id < first + count; ++id)
        text +=
            fmt::format("[{}.000s][info][gc] GC({}) Pause Young (Allocation Failure) 40M->8M(64M) {}.000ms\n",
                        60 * (id + 1), id, milliseconds);
    return text;
}

class LogTest : public TuneTest {
protected:
    void SetUp() override {
        TuneTest::SetUp();
        open(requestFor(programWith("")));
    }

    /// Ends when the window has shown the log or its refusal, and what can be predicted from it.
    void openLog(const QStringList& paths) {
        window->document().open(paths);
        awaitLog();
    }

    void awaitLog() {
        ASSERT_TRUE(eventually([this] {
            const WhatIf& whatIf = playback().whatIf();
            return window->logs().reading().isEmpty() && !whatIf.isPredicting() &&
                   (!whatIf.log() || whatIf.model() || whatIf.refusal());
        }));
        awaitFrames();
    }

    void predict(const Assignment& setting) {
        ASSERT_TRUE(playback().whatIf().model()) << words("Replay match");
        playback().change(setting);
        awaitLog();
    }

    std::string words(const QString& name) const { return control<QLabel>(name).text().toStdString(); }
    ChartView& chart(const QString& title) const { return control<ChartView>(title); }
    std::uint64_t pauses() const { return timeline().pauses().count(); }
};

}  // namespace gclab::ui
