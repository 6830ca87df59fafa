#include "ui/tune/question_form.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/collectors/catalogue.h"
#include "core/tuning/goal_search.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

QWidget* rowOfFields(std::initializer_list<std::pair<QWidget*, int>> fieldsAndStretches) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout{row};
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (const auto& [field, stretch] : fieldsAndStretches)
        layout->addWidget(field, stretch);
    return row;
}

/// Leaves the collector, and leaves all if the user has changed anything since.
void dropFromEnd(Variation& settings, const Variation& ending) {
    if (settings.size() < ending.size() || !std::equal(ending.rbegin(), ending.rend(), settings.rbegin()))
        return;
    const auto isParameter = [](const Assignment& setting) { return setting.key != collectorKey; };
    settings.erase(std::remove_if(settings.end() - std::ssize(ending), settings.end(), isParameter),
                   settings.end());
}

QString goalHelp() {
    return "Give limits on p99, longest pause, total pause, throughput, run time or memory, and one of them "
           "to make best: \"longest pause under 2 ms, least memory\".";
}

/// Throws SettingError if the question cannot be put to this log.
LogModel modelOf(const WhatIf& whatIf, Question question) {
    if (question == Question::Advice)
        throw SettingError{"",
                           "Advice is confirmed by running the program, which a log cannot do. Try a goal."};
    if (whatIf.refusal())
        throw SettingError{"", whatIf.refusal()->what()};
    if (!whatIf.model())
        throw SettingError{
            "", whatIf.log() ? "A model is being fitted to the log." : "Open the log to predict from it."};
    return *whatIf.model();
}

/// A nursery of a set size shows in every run's pauses, but the heap only once it is tight.
std::string firstKeyToSweep(const Settings& settings, bool isLogged) {
    const std::string young = "young";
    const bool hasNursery = std::ranges::count(settings.parameters(), young, &ParameterInfo::key) > 0;
    return !isLogged && hasNursery && settings.value(young) > 0 ? young : std::string{heapKey};
}

QString previewOfPlan(const StudyPlan& plan) {
    if (plan.question == Question::Sweep && plan.model)
        return countOf(variationsOf(plan.tuning.axes).size(), "prediction") + " from the log. " +
               textOf(plan.model->replay().text());
    if (plan.question == Question::Sweep)
        return countOf(variationsOf(plan.tuning.axes).size(), "run") + ", on " +
               countOf(usableCores(), "core") + '.';
    if (plan.question == Question::Advice)
        return "Advice is shown only once a rerun has confirmed it.";
    if (plan.question == Question::LeastHeap)
        return "Every other setting stays as it is.";
    QStringList labels;
    for (const StudyPlan::Search& search : plan.searches) {
        for (const std::string& key : search.keys)
            labels << labelOfKey(requestFor(plan.tuning.base, search.fixed), key).toLower();
    }
    labels.removeDuplicates();
    return labels.isEmpty()
               ? "You have set all that the search could change, so it would only judge your settings."
               : "The search may change: " + labels.join(", ") + '.';
}

}  // namespace

QuestionForm::QuestionForm(const Playback& playback, Handlers handlers)
    : playback_{playback},
      handlers_{std::move(handlers)},
      collectors_{new CollectorPicker{collectors(),
                                      [this] {
                                          plan();
                                          handlers_.questionChanged();
                                      }}},
      start_{buttonFor("Start", "Start the runs (Ctrl+Return), or cancel them (Ctrl+.).",
                       [this] { busy_ ? handlers_.cancel() : handlers_.start(); })},
      note_{paragraphLabel({}, "muted")} {
    fields_->addWidget(sweepFields());
    fields_->addWidget(plainLabel("Find the least heap in which the program runs, and what more would buy."));
    fields_->addWidget(goalFields());
    fields_->addWidget(
        plainLabel("Look for the causes of long pauses in this run, and try a cure for each."));
    fields_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    start_->setProperty("primary", true);
    start_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    note_->setAccessibleName("Plan");

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(12, 4, 12, 6);
    layout->setSpacing(6);
    layout->addLayout(tabRow());
    layout->addWidget(rowOfFields({{fields_, 1}, {start_, 0}}));
    layout->addWidget(note_);
    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        showQuestion();
        handlers_.questionChanged();
    });
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->installEventFilter(this);
}

bool QuestionForm::eventFilter(QObject* /*field*/, QEvent* event) {
    // Under X11 a field would take Ctrl+E, which exports the chart, as a second key for End.
    return event->type() == QEvent::ShortcutOverride &&
           static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_E);
}

QLayout* QuestionForm::tabRow() {
    describe(*tabs_, "Question", "What to find out. Each tab keeps its own results.");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const char* title : {"Sweep", "Least heap", "Goal", "Advice"})
        tabs_->addTab(title);

    auto* row = new QHBoxLayout;
    row->addWidget(tabs_);
    row->addStretch();
    row->addWidget(collectors_);
    return row;
}

QWidget* QuestionForm::sweepFields() {
    axes_ = {new AxisEditor{"First", [this] { plan(); }, handlers_.start},
             new AxisEditor{"Second", [this] { plan(); }, handlers_.start}};
    describe(*sweepGoal_, "Sweep's goal", "Picks the best run of the sweep, as you type. " + goalHelp());
    sweepGoal_->setPlaceholderText("A goal, if any: p99 under 5 ms");
    connect(sweepGoal_, &QLineEdit::textEdited, this, [this] {
        if (const std::optional<StudyPlan> read = plan())
            handlers_.sweepGoalChanged(read->tuning.goal);
    });
    connect(sweepGoal_, &QLineEdit::returnPressed, this, handlers_.start);
    return rowOfFields({{plainLabel("Vary"), 0},
                        {axes_[0], 1},
                        {plainLabel("and"), 0},
                        {axes_[1], 1},
                        {plainLabel("for"), 0},
                        {sweepGoal_, 1}});
}

QWidget* QuestionForm::goalFields() {
    describe(*goal_, "Goal", goalHelp());
    describe(*keepsSettings_, "Keep my settings",
             "Leave alone the parameters that you have set. A goal that speaks of memory changes the heap "
             "even so.");
    keepsSettings_->setChecked(true);
    connect(goal_, &QLineEdit::textEdited, this, [this] { plan(); });
    connect(goal_, &QLineEdit::returnPressed, this, handlers_.start);
    connect(keepsSettings_, &QCheckBox::clicked, this, [this] { plan(); });
    return rowOfFields({{goal_, 1}, {keepsSettings_, 0}});
}

void QuestionForm::ask(Question question) {
    tabs_->setCurrentIndex(static_cast<int>(question));
    QWidget* first = start_;
    if (question == Question::Goal)
        first = goal_;
    else if (question == Question::Sweep && axes_.front()->text())
        first = axes_.front();
    first->setFocus(Qt::TabFocusReason);
    goal_->selectAll();  // So that typing replaces it.
}

void QuestionForm::recall(const Study& study) {
    if (study.question == Question::Sweep) {
        std::vector<Axis> parameters = parameterAxesOf(study.tuning);
        parameters.resize(axes_.size());
        for (std::size_t index = 0; index < axes_.size(); ++index)
            axes_[index]->setAxis(parameters[index]);
    }
    if (study.question == Question::Sweep || study.question == Question::Goal)
        (study.question == Question::Sweep ? sweepGoal_ : goal_)
            ->setText(study.tuning.goal ? textOf(study.tuning.goal->text()) : "");
    if (study.question != Question::Advice)
        collectors_->choose(collectorsOf(study.tuning));
    tabs_->setCurrentIndex(static_cast<int>(study.question));
    showQuestion();
}

void QuestionForm::offerGoalToSweep(const Goal& goal) {
    if (sweepGoal_->text().isEmpty())
        sweepGoal_->setText(textOf(goal.text()));
}

void QuestionForm::showRequest() {
    const Settings& settings = playback_.settings();
    // There are none while the program cannot be read.
    if (!settings.parameters().empty()) {
        const bool hadParameter = axes_.front()->text().has_value();
        for (AxisEditor* axis : axes_)
            axis->offer(settings, playback_.isLogged());
        const bool lostParameter = hadParameter && !axes_.front()->text();
        // A log's sizes have nothing to do with those of what was on show before.
        const std::string log = playback_.isLogged() ? playback_.request().workload.caption : "";
        if (std::exchange(offeredLog_, log) != log || ownCollector_.empty() || lostParameter)
            axes_.front()->choose(firstKeyToSweep(settings, playback_.isLogged()));
        const std::string own = collectorFor(playback_.request()).name;
        if (std::exchange(ownCollector_, own) != own && collectors_->chosen().size() <= 1)
            collectors_->choose({own});
    }
    tabs_->setTabEnabled(static_cast<int>(Question::Advice), !playback_.isLogged());
    showQuestion();
}

void QuestionForm::setBusy(bool busy) {
    busy_ = busy;
    start_->setText(busy ? "Cancel" : "Start");
    start_->setAccessibleName(start_->text());
    start_->setMinimumWidth(fontMetrics().height() * 5);
}

void QuestionForm::showQuestion() {
    fields_->setCurrentIndex(tabs_->currentIndex());
    collectors_->setVisible(question() != Question::Advice && !playback_.isLogged());
    plan();
}

std::optional<StudyPlan> QuestionForm::plan() {
    try {
        StudyPlan plan = readPlan();
        relabel(*note_, previewOfPlan(plan), "muted");
        return plan;
    } catch (const SettingError& error) {
        relabel(*note_, textOf(error.what()), "error");
        return std::nullopt;
    }
}

std::vector<std::string> QuestionForm::chosenCollectors() const {
    return question() == Question::Advice || playback_.isLogged() ? std::vector{ownCollector_}
                                                                  : collectors_->chosen();
}

StudyPlan QuestionForm::readPlan() const {
    StudyPlan plan{.question = question(), .tuning = {.base = playback_.request()}};
    if (playback_.isLogged())
        plan.model = modelOf(playback_.whatIf(), plan.question);
    else if (plan.tuning.base.workload.files.empty())
        throw SettingError{"", "There is no program to tune. " + playback_.problem()};
    if (plan.question == Question::Goal)
        dropFromEnd(plan.tuning.base.settings, disowned_);
    settingsFor(plan.tuning.base);
    if (plan.question == Question::Advice)
        return plan;
    if (chosenCollectors().empty())
        throw SettingError{collectorKey, "Tick at least one collector."};
    if (plan.question == Question::Goal)
        plan.tuning.goal = Goal::parse(goal_->text().toStdString());
    if (plan.question == Question::Sweep && !sweepGoal_->text().trimmed().isEmpty())
        plan.tuning.goal = Goal::parse(sweepGoal_->text().toStdString());
    if (plan.question == Question::Sweep)
        plan.tuning.axes = readAxes(plan.tuning.base);
    else
        plan.searches = readSearches(plan.tuning);
    return plan;
}

std::vector<Axis> QuestionForm::readAxes(const RunRequest& base) const {
    std::vector<std::string> texts;
    const std::vector<std::string> names = chosenCollectors();
    if (names != std::vector{ownCollector_})
        texts.push_back(fmt::format("{}={}", collectorKey, fmt::join(names, ",")));
    for (const AxisEditor* axis : axes_) {
        if (const std::optional<std::string> text = axis->text())
            texts.push_back(*text);
    }
    if (texts.empty())
        throw SettingError{"", playback_.isLogged()
                                   ? "Choose a parameter to vary."
                                   : "Choose a parameter to vary, or tick another collector."};
    return parseAxes(base, texts);
}

std::vector<StudyPlan::Search> QuestionForm::readSearches(const SavedTuning& tuning) const {
    std::vector<StudyPlan::Search> searches;
    const std::vector<std::string> names = chosenCollectors();
    for (const std::string& name : names) {
        const Variation collector{{std::string{collectorKey}, name}};
        StudyPlan::Search& search = searches.emplace_back();
        if (names != std::vector{ownCollector_})
            search.fixed = collector;
        RunRequest held = requestFor(tuning.base, collector);
        if (!keepsSettings_->isChecked())
            held.settings = collector;
        if (tuning.goal)
            search.keys = keysToSearch(held, *tuning.goal);
    }
    return searches;
}

}  // namespace gclab::ui
