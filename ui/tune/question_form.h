#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <array>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "ui/playback.h"
#include "ui/tune/axis_editor.h"
#include "ui/tune/collector_picker.h"
#include "ui/tune/study.h"

namespace gclab::ui {

/// A tab for each question, with its fields. The line under them says what would be run, or what is wrong.
class QuestionForm : public QWidget {
public:
    struct Handlers {
        /// Another tab, or other collectors.
        std::function<void()> questionChanged;
        std::function<void()> start;
        std::function<void()> cancel;
        /// A sweep is judged by its goal as that is typed, with no need to run again.
        std::function<void(const std::optional<Goal>&)> sweepGoalChanged;
    };

    QuestionForm(const Playback& playback, Handlers handlers);

    Question question() const { return static_cast<Question>(tabs_->currentIndex()); }
    /// Those that Start would run.
    std::vector<std::string> chosenCollectors() const;
    /// Shows its tab, with the keyboard in its first field.
    void ask(Question question);
    /// Fills the fields in with what gave this study.
    void recall(const Study& study);
    /// The window has taken these settings from a search. They are not the user's own, so the next search
    /// leaves them out, and may change them again.
    void disown(Variation settings) { disowned_ = std::move(settings); }
    /// Unless the sweep has one.
    void offerGoalToSweep(const Goal& goal);
    /// None if something is wrong, which the form then shows.
    std::optional<StudyPlan> plan();

    /// Follows a change of the window's workload or settings.
    void showRequest();
    /// While a study runs, the button cancels it.
    void setBusy(bool busy);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    QLayout* tabRow();
    QWidget* sweepFields();
    QWidget* goalFields();
    StudyPlan readPlan() const;
    std::vector<Axis> readAxes(const RunRequest& base) const;
    std::vector<StudyPlan::Search> readSearches(const SavedTuning& tuning) const;
    void showQuestion();

    const Playback& playback_;
    Handlers handlers_;
    QTabBar* tabs_ = new QTabBar;
    QStackedWidget* fields_ = new QStackedWidget;
    std::array<AxisEditor*, mostParameterAxes> axes_{};
    QLineEdit* sweepGoal_ = new QLineEdit;
    QLineEdit* goal_ = new QLineEdit{"p99 under 5 ms, throughput over 90%, least memory"};
    QCheckBox* keepsSettings_ = new QCheckBox{"Keep my settings"};
    CollectorPicker* collectors_;
    QPushButton* start_;
    QLabel* note_;
    std::string ownCollector_;
    std::string offeredLog_;
    Variation disowned_;
    bool busy_ = false;
};

}  // namespace gclab::ui
