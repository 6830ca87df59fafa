#pragma once

#include <QPushButton>
#include <QTabWidget>

#include "ui/comparison_table.h"
#include "ui/log_pane.h"
#include "ui/playback.h"

namespace gclab::ui {

/// For a pane of what the program has printed.
LogSource programOutput();

/// The program's output, the GC log, the table of runs and, when there is one, the whole text of a problem.
class ConsolePanel : public QTabWidget {
public:
    enum Tab { OutputTab, GcLogTab, ProblemTab, RunsTab };

    ConsolePanel(Playback& playback, const TimeCursor& cursor);

    void refresh();
    /// For a new run.
    void rewind();
    /// How many lines the table of runs needs, if it is the tab on show.
    int linesOfRuns() const;

private:
    const Playback& playback_;
    LogPane* output_;
    LogPane* gcLog_;
    QPlainTextEdit* problem_;
    ComparisonTable* runs_;
    QPushButton* keep_;
    std::string shownProblem_;
    std::size_t shownKept_ = 0;
};

}  // namespace gclab::ui
