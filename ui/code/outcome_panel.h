#pragma once

#include <QLabel>
#include <QListWidget>
#include <functional>

#include "ui/appearance.h"
#include "ui/code/code_session.h"
#include "ui/log_pane.h"

namespace gclab::ui {

/// What the program printed and, beside that, its errors or else how it died.
class OutcomePanel : public QWidget {
public:
    OutcomePanel(const CodeSession& session, const Look& look);

    void showFrame();
    /// For a new run.
    void rewind() { output_->rewind(); }
    void showProblems();
    /// Selects the next one that has a place, going round the end, and leads to it.
    void goToNextProblem();
    bool hasProblems() const { return !leads_.empty(); }
    void focusOutput() { output_->setFocus(); }

    std::function<void(const language::Diagnostic&)> errorChosen = [](const language::Diagnostic&) {};
    /// A line of the stack trace, as it was in the run.
    std::function<void(profile::SourceLine)> frameChosen = [](profile::SourceLine) {};

private:
    void addProblem(const QString& text, const QColor& colour, std::function<void()> lead);
    void addErrors();
    void addEnding(const SavedRun& run);
    void follow(int row) const;

    const CodeSession& session_;
    const Look& look_;
    LogPane* output_;
    QListWidget* problems_ = new QListWidget;
    QLabel* problemsTitle_;
    /// One for each row. Empty for a row that has no place.
    std::vector<std::function<void()>> leads_;
};

}  // namespace gclab::ui
