#pragma once

#include <QProgressBar>
#include <QSplitter>
#include <cstdint>
#include <functional>
#include <optional>

#include "core/events/enum_array.h"
#include "ui/page_role.h"
#include "ui/parameter_panel.h"
#include "ui/tune/findings_panel.h"
#include "ui/tune/question_form.h"
#include "ui/tune/run_table.h"
#include "ui/tune/tuning_view.h"

namespace gclab::ui {

/// Sweeps and searches, which start from the workload and the settings that the Playback has. One study
/// runs at a time, and each question keeps its latest.
class TunePage : public QWidget, public ChartSource {
public:
    /// `showLive` is called once a run has been handed to the Playback to watch.
    TunePage(Playback& playback, const Look& look, std::function<void()> showLive);
    ~TunePage() override;

    ParameterPanel& parameters() const { return *parameters_; }
    void ask(Question question) { form_->ask(question); }
    /// Takes the place of any study that is running. Does nothing if the form is wrong.
    void start();
    void cancel();
    bool busy() const { return worker_.has_value(); }

    bool hasChart() const override { return charted() != nullptr; }
    void exportChart() override;
    void copyChart() override;
    /// Of the tab on show.
    bool hasResults() const override { return shown() && shown()->hasResults(); }
    void report() override;
    /// The settings of the first run that the findings name.
    std::optional<Variation> bestRun() const;
    void watch(const Variation& settings);

    /// What to save: every study that has results, the one on show first.
    std::vector<const SavedTuning*> results() const;
    /// Each tab holds one.
    static bool hasRoomFor(const std::vector<SavedTuning>& studies);
    /// Cancels any study, and holds these instead, with the first on show. Throws SettingError, and then
    /// changes nothing.
    void restore(const std::vector<SavedTuning>& studies);
    /// Goes up whenever there are new results to save.
    std::uint64_t revision() const { return revision_; }

    /// Follows the study, and the window's request.
    void showFrame();
    /// Follows a change of Look.
    void restyle();

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* settingsColumn();
    QWidget* statusRow();
    QWidget* resultsArea();
    const std::optional<Study>& shown() const { return studies_[form_->question()]; }
    const SavedTuning* charted() const;
    Exhibit exhibit() const;
    void keep(Study study);
    void judgeSweepBy(const std::optional<Goal>& goal);
    void showRequest();
    void showStudy();
    void showStatus();
    void showProgress();
    void shareOutRoom();

    Playback& playback_;
    const Look& look_;
    std::function<void()> showLive_;
    EnumArray<Question, std::optional<Study>> studies_;
    EnumArray<Question, Measure> measures_;
    /// The question that the worker is answering.
    Question running_ = Question::Sweep;
    std::optional<StudyWorker> worker_;
    std::uint64_t revision_ = 0;
    std::optional<std::uint64_t> shownRequest_;

    ParameterPanel* parameters_;
    QWidget* flagButtons_ = new QWidget;
    QuestionForm* form_;
    TuningView* chart_;
    RunTable* table_;
    FindingsPanel* findings_;
    QLabel* status_;
    QProgressBar* progress_ = new QProgressBar;
    QComboBox* figure_;
    QPushButton* export_;
    QPushButton* report_;
    QSplitter* columns_ = nullptr;
    QSplitter* answer_ = nullptr;
    QSplitter* rows_ = nullptr;
};

}  // namespace gclab::ui
