#include "ui/step/program_panel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QScrollBar>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/hairlines.h"
#include "ui/plain_text.h"
#include "ui/scenes/collector_title.h"
#include "ui/step/side_view.h"
#include "ui/step/variable_notes.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

/// More would take too long to lay out at each step.
constexpr std::size_t mostOutputShown = 4000;

/// The run's own text may differ from the editor's by its parameters' values, so this goes by line.
SourceEditor::Stretch stretchOf(const SourcePlace& place, const RunDescription& run) {
    const std::string_view before = std::string_view{run.files.at(place.file).text}.substr(0, place.begin);
    return {place.line, before.size() - (before.rfind('\n') + 1), place.end - place.begin};
}

QHBoxLayout* hairlineRowIn(QWidget& row) {
    row.setObjectName("charts");
    auto* layout = new QHBoxLayout{&row};
    layout->setContentsMargins({});
    layout->setSpacing(1);
    return layout;
}

}  // namespace

ProgramPanel::ProgramPanel(StepSession& session, const Look& look)
    : session_{session},
      look_{look},
      files_{comboBoxFor("Source file", "Which of the program's files is on show.")},
      rows_{hairlineSplitter(Qt::Vertical)},
      editor_{new SourceEditor{look}},
      variables_{new SceneView{session, look, &StepScene::drawVariables}},
      card_{new SceneView{session, look, &StepScene::drawSelection}} {
    header_ = header();
    pages_->addWidget(sourceTab());
    pages_->addWidget(settingsTab());
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header_);
    layout->addWidget(pages_, 1);
    editor_->edited = [this] { session_.edit(file_, editor_->text()); };
    editor_->marginClicked = [this](std::uint32_t line) { runToLine(line); };
}

QWidget* ProgramPanel::header() {
    describe(*tabs_, "Source or parameters", "Show the program, or each side's parameters (Ctrl+M).");
    tabs_->addTab("Source");
    tabs_->addTab("Parameters");
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        pages_->setCurrentIndex(tab);
        showSettings();
    });
    connect(files_, &QComboBox::activated, this, [this](std::uint32_t file) { showFile(file); });
    QPushButton* run = buttonFor("Run", "Run the program as it now stands, from its start (F9).",
                                 [this] { session_.run(); });

    auto* strip = new QWidget;
    strip->setObjectName("strip");
    auto* row = new QHBoxLayout{strip};
    row->setContentsMargins(4, 3, 6, 3);
    row->addWidget(tabs_);
    row->addStretch();
    row->addWidget(files_);
    row->addWidget(run);
    return strip;
}

QWidget* ProgramPanel::sourceTab() {
    describe(*variables_, "Variables",
             "The variables of each call, and the statics. Click one to select its object.");
    describe(*card_, "Selected object", "Its header and fields, and the path that keeps it alive.");
    describe(*output_, "Output so far", "What the program has written up to this step.");
    output_->setReadOnly(true);
    output_->setFocusPolicy(Qt::TabFocus);
    output_->setPlaceholderText("No output yet");
    auto* details = new QWidget;
    QHBoxLayout* row = hairlineRowIn(*details);
    row->addWidget(variables_, 9);
    row->addWidget(card_, 11);
    details->setMinimumHeight(1);
    output_->setMinimumHeight(1);
    rows_->addWidget(editor_);
    rows_->addWidget(details);
    rows_->addWidget(output_);
    return rows_;
}

QWidget* ProgramPanel::settingsTab() {
    auto* tab = new QWidget;
    QHBoxLayout* row = hairlineRowIn(*tab);
    for (std::size_t side = 0; side < parameters_.size(); ++side) {
        const auto request = [this, side]() -> const RunRequest& {
            return session_.sides().at(side).request;
        };
        parameters_[side] = new ParameterPanel{
            {.request = request,
             .settings = [request] { return settingsFor(request()); },
             .heading = [request] { return shortTitleOf(collectorFor(request())); },
             .change = [this, side](const Assignment& setting) { session_.change(side, setting); },
             .held = [this](bool held) { session_.setDragging(held); },
             .alsoProminent = {"roots", "barrier", "fit", "incremental", "cycles"}}};
        describe(*parameters_[side], nameOfSide(side) + " parameters",
                 "Changing one runs the program again, and stays at this statement.");
        parameters_[side]->setAutoFillBackground(true);
        row->addWidget(parameters_[side]);
    }
    return tab;
}

void ProgramPanel::editSource() {
    tabs_->setCurrentIndex(SourceTab);
    editor_->setFocus();
}

void ProgramPanel::toggleSettings() {
    tabs_->setCurrentIndex(tabs_->currentIndex() == SourceTab ? SettingsTab : SourceTab);
    if (tabs_->currentIndex() == SettingsTab)
        pages_->currentWidget()->setFocus();  // Tab then goes to the first parameter.
}

void ProgramPanel::runToLine(std::uint32_t line) {
    if (session_.isStale())
        session_.run();
    else if (!session_.stepper().runToLine(file_, line))
        QToolTip::showText(editor_->mapToGlobal(editor_->rect().center()),
                           QString{"No statement of this record is on line %1."}.arg(line), editor_);
}

void ProgramPanel::showProgram() {
    files_->clear();
    for (const language::SourceFile& file : session_.draft())
        files_->addItem(QFileInfo{textOf(file.name)}.fileName());
    files_->setVisible(files_->count() > 1);
    tabs_->setCurrentIndex(SourceTab);
    showFile(0);
    shareOutRoom();
}

void ProgramPanel::showFile(std::uint32_t file) {
    file_ = file;
    files_->setCurrentIndex(static_cast<int>(file));
    editor_->setText(session_.draft().at(file).text);
    editor_->setNotes({});
    shownProblem_.clear();
}

void ProgramPanel::refresh(bool presenting) {
    header_->setVisible(!presenting || tabs_->currentIndex() == SettingsTab);
    showProblem();
    // Later, because the change may have come from an editor that is to be replaced.
    QMetaObject::invokeMethod(
        this, [this] { showSettings(); }, Qt::QueuedConnection);
}

void ProgramPanel::showProblem() {
    const StepSession::Problem problem = session_.problem().value_or(StepSession::Problem{});
    if (problem.message == shownProblem_)
        return;
    std::vector<language::Diagnostic> errors = problem.diagnostics;
    const StepSession::Files& files = session_.draft();
    if (!errors.empty()) {
        const auto file = std::ranges::find(files, errors.front().file, &language::SourceFile::name);
        if (file != files.end() && file != files.begin() + file_)
            showFile(static_cast<std::uint32_t>(file - files.begin()));
        tabs_->setCurrentIndex(SourceTab);
    }
    std::erase_if(errors, [&](const language::Diagnostic& error) { return error.file != files[file_].name; });
    editor_->showErrors(errors);
    if (!errors.empty())
        editor_->moveCaretTo(errors.front().position);
    shownProblem_ = problem.message;
}

void ProgramPanel::showSettings() {
    if (tabs_->currentIndex() != SettingsTab)
        return;
    for (std::size_t side = 0; side < parameters_.size(); ++side) {
        const bool exists = side < session_.sides().size();
        parameters_[side]->setVisible(exists);
        if (exists)
            parameters_[side]->refresh();
    }
}

void ProgramPanel::showStep() {
    showStatement();
    showOutput();
    card_->setVisible(session_.stepper().selected() != ObjectId::None);
    variables_->update();
    card_->update();
}

void ProgramPanel::showStatement() {
    Stepper& stepper = session_.stepper();
    if (!stepper.run() || session_.isStale()) {
        editor_->mark({});
        editor_->setNotes({});
        return;
    }
    const SourcePlace& place = stepper.leadingStep().place;
    const bool inSource = place.line != 0 && place.file < session_.draft().size();
    if (inSource && place.file != file_)
        showFile(place.file);
    editor_->mark(inSource ? std::optional{stretchOf(place, stepper.scene(0).replay().description())}
                           : std::nullopt);
    editor_->setNotes(variableNotesOf(stepper, file_));
}

void ProgramPanel::showOutput() {
    const Stepper& stepper = session_.stepper();
    if (!stepper.run())
        return;
    const StepScene& scene = stepper.scene(stepper.chosenSide());
    std::string_view written =
        std::string_view{scene.replay().output()}.substr(0, scene.moment().outputLength);
    if (written.ends_with('\n'))
        written.remove_suffix(1);
    if (written.size() > mostOutputShown) {
        written.remove_prefix(written.size() - mostOutputShown);
        written.remove_prefix(written.find('\n') + 1);
    }
    output_->setVisible(!scene.replay().output().empty());
    if (written != shownOutput_) {
        shownOutput_ = written;
        output_->setPlainText(textOf(written));
        output_->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    }
}

void ProgramPanel::restyle() {
    editor_->restyle();
    output_->setStyleSheet(QString{"QPlainTextEdit { font-size: %1px }"}.arg(look_.textSize - 1));
    shareOutRoom();
}

void ProgramPanel::resizeEvent(QResizeEvent* /*event*/) {
    shareOutRoom();
}

void ProgramPanel::shareOutRoom() {
    const int em = look_.textSize;
    const int output = em * 7 / 2;
    const int room = height() - (header_->isHidden() ? 0 : header_->sizeHint().height()) - output;
    const int source =
        std::max(room / 2, std::clamp(editor_->heightForText(), room - em * 17, room - em * 10));
    rows_->setSizes({source, room - source, output});
}

}  // namespace gclab::ui
