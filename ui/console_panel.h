#pragma once

#include <QPushButton>
#include <QTabWidget>

#include "ui/comparison_table.h"
#include "ui/log_pane.h"
#include "ui/logs/log_session.h"
#include "ui/playback.h"

namespace gclab::ui {

/// For a pane of what the program has printed.
LogSource programOutput();

/// The program's output, the GC log, the table of runs and, when there is one, the whole text of a problem.
class ConsolePanel : public QTabWidget {
public:
    enum Tab { OutputTab, GcLogTab, ProblemTab, RunsTab, LinesTab };

    ConsolePanel(Playback& playback, const LogSession& logs, const TimeCursor& cursor);

    void refresh();
    /// For a new run.
    void rewind();
    /// How many lines the table of runs needs, if it is the tab on show.
    int linesOfRuns() const;

private:
    /// A log has the account of its lines, in place of the first two tabs.
    void showLines();
    Tab usualTab() const { return playback_.isLogged() ? LinesTab : OutputTab; }

    const Playback& playback_;
    const LogSession& logs_;
    LogPane* output_;
    LogPane* gcLog_;
    QPlainTextEdit* problem_;
    QPlainTextEdit* lines_ = new QPlainTextEdit;
    ComparisonTable* runs_;
    QPushButton* keep_;
    std::string shownProblem_;
    std::size_t shownKept_ = 0;
};

}  // namespace gclab::ui
