#include "ui/console_panel.h"

#include <QTabBar>

#include "core/files/gc_log.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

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

ConsolePanel::ConsolePanel(const Playback& playback)
    : playback_{playback},
      output_{new LogPane{outputSource}},
      gcLog_{new LogPane{gcLogSource}},
      problem_{new QPlainTextEdit} {
    const auto addPane = [this](QPlainTextEdit* pane, const QString& name, const QString& help) {
        describe(*pane, name, help);
        pane->setAcceptDrops(false);
        pane->viewport()->setAcceptDrops(false);
        setTabToolTip(addTab(pane, name), help);
    };
    addPane(output_, "Output", "The end of what the program has printed.");
    addPane(gcLog_, "GC log", "What the real runtime would log for the latest collections, in model time.");
    addPane(problem_, "Problem", "Why the program did not start, or where it died.");
    describe(*this, "Console", "The run in words.");
    describe(*tabBar(), "Console tabs", "Choose the text to show.");
    output_->setPlaceholderText("The program has printed nothing.");
    gcLog_->setPlaceholderText("There has been no collection.");
    problem_->setReadOnly(true);
    setTabVisible(ProblemTab, false);
    connect(this, &QTabWidget::currentChanged, this, &ConsolePanel::refresh);
}

void ConsolePanel::refresh() {
    if (playback_.problem() != shownProblem_) {
        shownProblem_ = playback_.problem();
        problem_->setPlainText(textOf(shownProblem_));
        setTabVisible(ProblemTab, !shownProblem_.empty());
        setCurrentIndex(shownProblem_.empty() ? OutputTab : ProblemTab);
    }
    for (LogPane* pane : {output_, gcLog_}) {
        if (pane == currentWidget())
            pane->follow(playback_.timeline(), playback_.running());
    }
}

void ConsolePanel::rewind() {
    output_->rewind();
    gcLog_->rewind();
}

}  // namespace gclab::ui
