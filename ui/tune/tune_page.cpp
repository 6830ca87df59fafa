#include "ui/tune/tune_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <algorithm>
#include <exception>
#include <utility>

#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/export_dialog.h"
#include "ui/hairlines.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"
#include "ui/tune/flags_dialogs.h"

namespace gclab::ui {
namespace {

QString invitationTo(Question question, bool isLogged) {
    if (question == Question::Sweep)
        return QString{"Vary one parameter for a curve, or two for a heat map."} +
               (isLogged ? "" : " Tick more collectors to compare them.");
    if (question == Question::LeastHeap)
        return "Start, to see time against space, from the least heap up to six times that.";
    if (question == Question::Goal)
        return "Say what you need, such as “longest pause under 2 ms, least memory”, and press Enter.";
    return "Start, to have the run examined for early promotion, pins that fragment the nursery, costly "
           "references and more.";
}

bool hasAnswer(const std::optional<Study>& study) {
    return study && study->hasResults();
}

}  // namespace

TunePage::TunePage(Playback& playback, const Look& look, std::function<void()> showLive)
    : playback_{playback},
      look_{look},
      showLive_{std::move(showLive)},
      parameters_{new ParameterPanel{playback}},
      form_{new QuestionForm{playback,
                             {[this] { showStudy(); }, [this] { start(); }, [this] { cancel(); },
                              [this](const std::optional<Goal>& goal) { judgeSweepBy(goal); }}}},
      chart_{new TuningView{look, [this](const Variation& run) { watch(run); }}},
      table_{new RunTable{[this](const Variation& run) { watch(run); }}},
      findings_{new FindingsPanel{
          [this](const Variation& run) { watch(run); },
          [this](const Variation& run) { copyAsFlags(*window(), requestFor(shown()->tuning.base, run)); }}},
      status_{plainLabel({})},
      figure_{comboBoxFor("Figure", "The figure of each run that the chart shows.")},
      export_{buttonFor("Export…", "Save this chart as PNG, SVG, PDF or CSV (Ctrl+Shift+E).",
                        [this] { exportChart(); })},
      report_{buttonFor("Report…",
                        "Write the findings, the chart and every run to one PDF or HTML file (Ctrl+P).",
                        [this] { report(); })},
      columns_{hairlineSplitter(Qt::Horizontal)} {
    measures_[Question::Sweep] = Measure::PauseTotal;
    measures_[Question::LeastHeap] = Measure::Elapsed;
    columns_->addWidget(settingsColumn());
    QVBoxLayout* work = columnUnder(form_, *columns_);
    work->addWidget(statusRow());
    work->addWidget(resultsArea(), 1);
    form_->setAutoFillBackground(true);
    columns_->setStretchFactor(1, 1);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->addWidget(columns_);
    setFocusPolicy(Qt::ClickFocus);
    chart_->setContextMenuPolicy(Qt::ActionsContextMenu);
    chart_->addAction("Export…", this, [this] { exportChart(); });
    chart_->addAction("Copy", this, [this] { copyChart(); });
    showStudy();
}

TunePage::~TunePage() {
    // Its children refer to the studies, which go before QWidget deletes them.
    delete columns_;
}

QWidget* TunePage::settingsColumn() {
    describe(*parameters_, "Starting parameters", "Every sweep and search starts from these.");
    auto* flags = new QVBoxLayout{flagButtons_};
    flags->setContentsMargins(12, 8, 12, 10);
    flags->setSpacing(6);
    flags->addWidget(buttonFor("Paste flags…",
                               "Set parameters from JVM flags or MONO_GC_PARAMS (Ctrl+Shift+V).",
                               [this] { askToPasteFlags(*window(), playback_); }));
    QPushButton* copy =
        buttonFor("Copy flags", "Copy these settings as the real runtime takes them (Ctrl+Shift+F).",
                  [this] { copyAsFlags(*window(), playback_.request()); });
    copy->setAccessibleName("Copy the starting flags");
    flags->addWidget(copy);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout{column};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(parameters_, 1);
    layout->addWidget(flagButtons_);
    return column;
}

QWidget* TunePage::statusRow() {
    status_->setAccessibleName("Study status");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    describe(*progress_, "Study progress",
             "How many of the runs are done. A search cannot tell how many it needs.");
    progress_->setTextVisible(false);
    for (const FigureChoice& choice : figureChoices())
        figure_->addItem(choice.label);
    connect(figure_, &QComboBox::activated, this, [this](int index) {
        measures_[form_->question()] = figureChoices()[static_cast<std::size_t>(index)].measure;
        showStudy();
    });

    auto* row = new QWidget;
    row->setAutoFillBackground(true);
    auto* layout = new QHBoxLayout{row};
    layout->setContentsMargins(12, 4, 12, 4);
    layout->setSpacing(8);
    layout->addWidget(status_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{progress_, figure_, export_, report_})
        layout->addWidget(control);
    return row;
}

QWidget* TunePage::resultsArea() {
    answer_ = hairlineSplitter(Qt::Horizontal);
    answer_->addWidget(chart_);
    answer_->addWidget(findings_);
    answer_->setStretchFactor(0, 1);
    rows_ = hairlineSplitter(Qt::Vertical);
    rows_->addWidget(answer_);
    rows_->addWidget(table_);
    rows_->setStretchFactor(0, 1);
    return rows_;
}

void TunePage::start() {
    showRequest();
    if (std::optional<StudyPlan> plan = form_->plan()) {
        if (busy())
            studies_[running_]->state = Study::State::Cancelled;
        running_ = plan->question;
        playback_.whatIf().noteUse();
        if (running_ == Question::Goal && !studies_[Question::Sweep])
            form_->offerGoalToSweep(*plan->tuning.goal);
        keep(Study::startOf(*plan));
        worker_.emplace(std::move(*plan));
        showStudy();
    }
}

void TunePage::cancel() {
    if (worker_)
        worker_->cancel();
}

void TunePage::keep(Study study) {
    const Question question = study.question;
    const std::optional<Study>& before = studies_[question];
    if (study.tuning.goal && (!before || before->tuning.goal != study.tuning.goal))
        measures_[question] = leadMeasureOf(study.tuning);
    studies_[question] = std::move(study);
}

void TunePage::judgeSweepBy(const std::optional<Goal>& goal) {
    if (std::optional<Study> study = studies_[Question::Sweep]; study && study->tuning.goal != goal) {
        study->tuning.goal = goal;
        keep(std::move(*study));
        ++revision_;
        showStudy();
    }
}

const SavedTuning* TunePage::charted() const {
    return hasResults() && !shown()->tuning.advice ? &shown()->tuning : nullptr;
}

std::vector<const SavedTuning*> TunePage::results() const {
    std::vector<const SavedTuning*> all;
    for (const std::optional<Study>& study : studies_.values) {
        if (hasAnswer(study))
            all.insert(&study == &shown() ? all.begin() : all.end(), &study->tuning);
    }
    return all;
}

bool TunePage::hasRoomFor(const std::vector<SavedTuning>& studies) {
    EnumArray<Question, int> count;
    return std::ranges::all_of(
        studies, [&](const SavedTuning& one) { return ++count[Study::from(one).question] == 1; });
}

void TunePage::restore(const std::vector<SavedTuning>& studies) {
    for (const SavedTuning& tuning : studies)
        settingsFor(tuning.base);
    worker_.reset();
    studies_ = {};
    showRequest();
    for (std::size_t index = studies.size(); index-- > 0;) {
        const Study study = Study::from(studies[index]);
        keep(study);
        form_->recall(study);
    }
    showStudy();
}

Exhibit TunePage::exhibit() const {
    const SavedTuning& tuning = shown()->tuning;
    return exhibitOf(tuning, leadChartOf(tuning).name,
                     std::string{choiceOf(measures_[form_->question()]).name});
}

void TunePage::exportChart() {
    if (hasChart())
        askToExport(*window(), exhibit());
}

void TunePage::copyChart() {
    try {
        if (hasChart())
            ui::copyChart(*window(), exhibit());
    } catch (const std::exception& error) {
        showError(*window(), textOf(error.what()));
    }
}

void TunePage::report() {
    if (hasResults())
        askToReport(*window(), reportOf(shown()->tuning, measures_[form_->question()], shown()->state));
}

std::optional<Variation> TunePage::bestRun() const {
    const std::vector<Finding>& findings = findings_->findings();
    const auto first =
        std::ranges::find_if(findings, [](const Finding& finding) { return finding.run.has_value(); });
    return first == findings.end() ? std::nullopt : first->run;
}

void TunePage::watch(const Variation& settings) {
    try {
        playback_.adopt(requestFor(shown()->tuning.base, settings));
        form_->disown(form_->question() == Question::Goal ? settings : Variation{});
        showLive_();
    } catch (const SettingError& error) {
        showError(*window(), "There is no such run to watch. " + textOf(error.what()));
    }
}

void TunePage::showFrame() {
    if (isVisible())
        showRequest();
    if (!worker_ || !worker_->collect(*studies_[running_]))
        return;
    if (hasAnswer(studies_[running_]))
        ++revision_;
    if (studies_[running_]->state != Study::State::Running)
        worker_.reset();
    if (running_ == form_->question())
        showStudy();
    else
        showProgress();
}

void TunePage::showRequest() {
    if (std::exchange(shownRequest_, playback_.revision()) != playback_.revision()) {
        parameters_->refresh();
        const bool hasSettings = !playback_.isLogged() || playback_.whatIf().model();
        parameters_->setEnabled(hasSettings);
        flagButtons_->setEnabled(hasSettings);
        form_->showRequest();
        showStudy();
    }
}

void TunePage::showStudy() {
    const std::optional<Study>& study = shown();
    const Question question = form_->question();
    const Measure measure = measures_[question];
    const bool running = study && study->state == Study::State::Running;
    findings_->setFindings(study ? study->findings(measure) : std::vector<Finding>{});
    chart_->setResults(charted(), measure,
                       running ? "Running…" : invitationTo(question, playback_.isLogged()));
    table_->setResults(charted());

    const bool wordsAlone = !hasChart() && !findings_->findings().empty();
    chart_->setVisible(!wordsAlone);
    findings_->setVisible(hasChart() || wordsAlone);
    table_->setVisible(hasChart());
    figure_->setCurrentText(choiceOf(measure).label);
    figure_->setVisible(question != Question::Advice);
    export_->setVisible(question != Question::Advice);
    export_->setEnabled(hasChart());
    report_->setEnabled(hasResults());
    showStatus();
    showProgress();
}

void TunePage::showStatus() {
    const std::optional<Study>& study = shown();
    const std::vector<std::string> chosen = form_->chosenCollectors();
    if (hasResults() && study->state != Study::State::Running && !chosen.empty() &&
        chosen != collectorsOf(study->tuning))
        relabel(*status_,
                "These results are under " + collectorsText(collectorsOf(study->tuning)) +
                    ". Start, to run under " + collectorsText(chosen) + '.',
                "error");
    else
        relabel(*status_, study ? study->status() : "Nothing has been run yet.", "");
    status_->setToolTip(plainTooltip(status_->text()));
}

void TunePage::showProgress() {
    form_->setBusy(busy());
    progress_->setVisible(busy());
    if (busy()) {
        const Study& study = *studies_[running_];
        progress_->setMaximum(running_ == Question::Sweep ? static_cast<int>(study.tuning.points.size()) : 0);
        progress_->setValue(static_cast<int>(study.runsDone));
    }
}

void TunePage::restyle() {
    const int em = look_.textSize;
    parameters_->setMinimumWidth(em * 14);
    chart_->setMinimumSize(em * 28, em * 16);
    findings_->setMinimumWidth(em * 19);
    table_->setMinimumHeight(em * 4);
    table_->restyle(em);
    status_->setMinimumHeight(figure_->sizeHint().height());
    progress_->setFixedWidth(em * 10);
    shareOutRoom();
    update();
}

void TunePage::shareOutRoom() {
    const int em = look_.textSize;
    const int left = em * 17;
    const int right = std::max(em * 22, width() / 5);
    columns_->setSizes({left, std::max(1, width() - left)});
    answer_->setSizes({std::max(1, width() - left - right), right});
    rows_->setSizes({height() * 3 / 5, height() / 5});
}

bool TunePage::event(QEvent* event) {
    // Plain keys are for this page's controls. As shortcuts they would act, unseen, on the Live page.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (!key.text().isEmpty() && !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void TunePage::showEvent(QShowEvent* /*event*/) {
    showRequest();
}

void TunePage::resizeEvent(QResizeEvent* /*event*/) {
    shareOutRoom();
}

}  // namespace gclab::ui
