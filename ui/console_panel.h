#pragma once

#include <QTabWidget>

#include "ui/log_pane.h"
#include "ui/playback.h"

namespace gclab::ui {

/// The program's output, the GC log and, when there is one, the whole text of a problem.
class ConsolePanel : public QTabWidget {
public:
    enum Tab { OutputTab, GcLogTab, ProblemTab };

    explicit ConsolePanel(const Playback& playback);

    void refresh();
    /// For a new run.
    void rewind();

private:
    const Playback& playback_;
    LogPane* output_;
    LogPane* gcLog_;
    QPlainTextEdit* problem_;
    std::string shownProblem_;
};

}  // namespace gclab::ui
