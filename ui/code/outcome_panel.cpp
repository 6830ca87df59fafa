#include "ui/code/outcome_panel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/code/titled_pane.h"
#include "ui/console_panel.h"
#include "ui/hairlines.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// Of a line like "  at Program.Main in /home/a.cs:12".
std::optional<profile::SourceLine> placeOfFrame(const QString& frame, const Workload& workload) {
    const std::uint32_t line = frame.section(':', -1).toUInt();
    for (std::uint32_t file = 0; line > 0 && file < workload.files.size(); ++file) {
        if (frame.section(':', 0, -2).endsWith(" in " + textOf(workload.files[file].name)))
            return profile::SourceLine{file, line};
    }
    return std::nullopt;
}

QString withoutFolder(const std::string& path) {
    return QFileInfo{textOf(path)}.fileName();
}

}  // namespace

OutcomePanel::OutcomePanel(const CodeSession& session, const Look& look)
    : session_{session},
      look_{look},
      output_{new LogPane{programOutput()}},
      problemsTitle_{plainLabel({}, "error")} {
    describe(*output_, "Program output", "The end of what the program has printed.");
    output_->setPlaceholderText("What the program prints appears here.");
    output_->setAcceptDrops(false);
    output_->viewport()->setAcceptDrops(false);
    describe(*problems_, "Problems",
             "Errors in the source, or where the program died. Click one to go there.");
    problems_->setObjectName("problems");
    problems_->setWordWrap(true);
    problems_->setTextElideMode(Qt::ElideNone);
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    problems_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated})
        connect(problems_, chosen, this, [this](const QModelIndex& index) { follow(index.row()); });

    QSplitter* panes = hairlineSplitter(Qt::Horizontal);
    panes->addWidget(titledPane(plainLabel("Output", "muted"), output_));
    panes->addWidget(titledPane(problemsTitle_, problems_));
    panes->setSizes({1000, 1700});
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->addWidget(panes);
}

void OutcomePanel::showFrame() {
    if (const SavedRun* run = session_.lastRun())
        output_->follow(*run->timeline, session_.stage() == CodeSession::Stage::Running);
}

void OutcomePanel::showProblems() {
    problems_->clear();
    leads_.clear();
    if (!session_.errors().empty())
        addErrors();
    else if (session_.lastRun() != nullptr && session_.lastRun()->timeline->ending())
        addEnding(*session_.lastRun());
    problems_->parentWidget()->setVisible(problems_->count() > 0);
}

void OutcomePanel::addProblem(const QString& text, const QColor& colour, std::function<void()> lead) {
    auto* item = new QListWidgetItem{printable(text), problems_};
    item->setForeground(colour);
    leads_.push_back(std::move(lead));
}

void OutcomePanel::addErrors() {
    problemsTitle_->setText(countOf(session_.errors().size(), "error"));
    for (const language::Diagnostic& error : session_.errors()) {
        const QString place =
            error.file.empty() ? "" : withoutFolder(error.file) + QString{":%1   "}.arg(error.position.line);
        addProblem(place + textOf(error.message), look_.theme.text, [this, error] { errorChosen(error); });
    }
}

void OutcomePanel::addEnding(const SavedRun& run) {
    problemsTitle_->setText("How it ended");
    const Workload& workload = run.request.workload;
    for (QString row :
         QString::fromStdString(run.timeline->ending()->message).split('\n', Qt::SkipEmptyParts)) {
        if (const std::optional<profile::SourceLine> place = placeOfFrame(row, workload)) {
            const std::string& path = workload.files[place->file].name;
            addProblem(row.replace(textOf(path), withoutFolder(path)), look_.theme.accent,
                       [this, place] { frameChosen(*place); });
        } else {
            addProblem(row, row.startsWith("  ") ? look_.theme.muted : look_.theme.text, {});
        }
    }
}

void OutcomePanel::follow(int row) const {
    // A copy, because going there may replace the list.
    if (const std::function<void()> lead = leads_.at(static_cast<std::size_t>(row)))
        lead();
}

void OutcomePanel::goToNextProblem() {
    for (int step = 1; step <= problems_->count(); ++step) {
        const int row = (problems_->currentRow() + step) % problems_->count();
        if (leads_[static_cast<std::size_t>(row)]) {
            problems_->setCurrentRow(row);
            follow(row);
            return;
        }
    }
}

}  // namespace gclab::ui
