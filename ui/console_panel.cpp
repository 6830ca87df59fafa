#include "ui/console_panel.h"

#include <QTabBar>
#include <utility>

#include "core/files/gc_log.h"
#include "ui/charts/wording.h"
#include "ui/logs/lines_text.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

std::string outputSince(const Timeline& timeline, std::uint64_t position) {
    const std::string_view text = timeline.output().since(position);
    return std::string{lastBytes(text, text.size())};
}

constexpr LogSource outputSource{.end = [](const Timeline& timeline) { return timeline.output().written(); },
                                 .since = outputSince,
                                 .perUpdate = 1 << 10,
                                 .capacity = 64 << 10};

constexpr LogSource gcLogSource{.end = [](const Timeline& timeline) { return timeline.pauses().count(); },
                                .since = GcLog::ofPauses,
                                .perUpdate = 8,
                                .capacity = 1000};

}  // namespace

LogSource programOutput() {
    return outputSource;
}

ConsolePanel::ConsolePanel(Playback& playback, const LogSession& logs, const TimeCursor& cursor)
    : playback_{playback},
      logs_{logs},
      output_{new LogPane{outputSource}},
      gcLog_{new LogPane{gcLogSource}},
      problem_{new QPlainTextEdit},
      runs_{new ComparisonTable{playback, cursor}},
      keep_{buttonFor("Keep this run", "Set this run aside, to compare others with it (K).",
                      [&playback] { playback.keep(); })} {
    const auto addPane = [this](QPlainTextEdit* pane, const QString& name, const QString& help) {
        describe(*pane, name, help);
        pane->setAcceptDrops(false);
        pane->viewport()->setAcceptDrops(false);
        setTabToolTip(addTab(pane, name), help);
    };
    addPane(output_, "Output", "The end of what the program has printed.");
    addPane(gcLog_, "GC log", "What the real runtime would log for the latest collections, in model time.");
    addPane(problem_, "Problem", "Why the program did not start, or where it died.");
    setTabToolTip(addTab(runs_, "Runs"), "The kept runs, with the settings that differ and their figures.");
    addPane(lines_, "Lines", "What became of each line of the log.");
    lines_->setReadOnly(true);
    lines_->document()->setDocumentMargin(2);
    setTabVisible(LinesTab, false);
    keep_->setProperty("link", true);
    setCornerWidget(keep_);
    describe(*this, "Console", "The run in words.");
    describe(*tabBar(), "Console tabs", "Choose the text to show.");
    output_->setPlaceholderText("The program has printed nothing.");
    gcLog_->setPlaceholderText("There has been no collection.");
    problem_->setReadOnly(true);
    setTabVisible(ProblemTab, false);
    connect(this, &QTabWidget::currentChanged, this, &ConsolePanel::refresh);
}

void ConsolePanel::showLines() {
    const bool logged = playback_.isLogged();
    if (isTabVisible(LinesTab) != logged) {
        const QSignalBlocker quiet{this};
        const int before = currentIndex();
        setTabVisible(LinesTab, logged);
        setTabVisible(OutputTab, !logged);
        setTabVisible(GcLogTab, !logged);
        setCurrentIndex(before == RunsTab ? RunsTab : usualTab());
    }
    const SavedRun* log = playback_.whatIf().log();
    if (const QString text =
            logged ? linesTextOf(logs_.log(), log ? *log->timeline : playback_.timeline()) : "";
        text != lines_->toPlainText())
        lines_->setPlainText(text);
}

void ConsolePanel::refresh() {
    showLines();
    if (playback_.problem() != shownProblem_) {
        shownProblem_ = playback_.problem();
        problem_->setPlainText(textOf(shownProblem_));
        setTabVisible(ProblemTab, !shownProblem_.empty());
        setCurrentIndex(shownProblem_.empty() ? usualTab() : ProblemTab);
    }
    if (const std::size_t kept = playback_.kept().entries().size(); std::exchange(shownKept_, kept) < kept)
        setCurrentIndex(RunsTab);
    keep_->setEnabled(playback_.canKeep());
    runs_->refresh();
    for (LogPane* pane : {output_, gcLog_}) {
        if (pane == currentWidget())
            pane->follow(playback_.timeline(), playback_.running());
    }
}

int ConsolePanel::linesOfRuns() const {
    constexpr int headingAndThisRun = 2;
    return currentIndex() == RunsTab ? static_cast<int>(playback_.kept().entries().size()) + headingAndThisRun
                                     : 0;
}

void ConsolePanel::rewind() {
    output_->rewind();
    gcLog_->rewind();
}

}  // namespace gclab::ui
