#include "ui/transport_bar.h"

#include <QPushButton>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/help/manual_window.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

QString stateOf(const Playback& playback) {
    if (playback.isLogged())
        return playback.whatIf().isPredicting() ? "Predicting…" : "";
    if (!playback.over())
        return playback.running() ? "" : "Paused";
    return playback.problem().empty() && playback.timeline().ending() ? "Finished" : "Stopped";
}

QString pageOnTimeOf(const Timeline& run) {
    if (isSimulated(run))
        return "model-time.md";
    return originOf(run) == Origin::Log ? "real-logs.md" : "prediction.md";
}

}  // namespace

TransportBar::TransportBar(Playback& playback, const LiveCommands& commands, LogCommands* logCommands,
                           QMenu* exportMenu, const Look& look)
    : playback_{playback},
      collectorChoices_{*commands.collectorChoices},
      workload_{new WorkloadChooser{playback, look}},
      speedLabel_{plainLabel({}, "muted")},
      state_{plainLabel({}, "heading")},
      clock_{plainLabel({}, "heading")},
      look_{look},
      clockName_{manualLink([this] { return pageOnTimeOf(playback_.timeline()); })} {
    setAccessibleName("Playback");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    addChoosers();
    addWidget(logCommands);
    classify(TransportUse::Choosers, Subject::Log);
    addSeparator();
    for (const auto& [action, name] : {std::pair{commands.playOrPause, "Play or pause"},
                                       {commands.nextCollection, "Next collection"},
                                       {commands.restart, "Restart"}}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(name);
        connect(this, &QToolBar::iconSizeChanged, button, &QToolButton::setIconSize);
        addWidget(button);
    }
    addSeparator();
    addSpeed();
    classify(TransportUse::All, Subject::Program);
    addClock();
    spare_ << addMenuButton("Charts", "Choose which charts are shown.", commands.chartsMenu);
    addMenuButton("Export", "Save or copy a chart, or write a report.", exportMenu);
    classify(TransportUse::All, Subject::Any);
}

void TransportBar::classify(TransportUse least, Subject subject) {
    for (QAction* action : actions().mid(std::ssize(places_)))
        places_.push_back({action, least, subject});
}

void TransportBar::showControlsFor(TransportUse use) {
    use_ = use;
    showFrame();
}

QAction* TransportBar::addMenuButton(const QString& name, const QString& help, QMenu* menu) {
    auto* button = new QPushButton{name};
    describe(*button, name, help);
    button->setProperty("dropsDown", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(menu);
    return addWidget(button);
}

void TransportBar::addChoosers() {
    connect(collector_, &QComboBox::activated, this, [this](int index) {
        if (QAction* choice = collectorChoices_.actions().at(index); !choice->isChecked())
            choice->trigger();
    });

    for (QComboBox* box : std::initializer_list<QComboBox*>{workload_, collector_})
        box->setFocusPolicy(Qt::TabFocus);
    addWidget(workload_);
    classify(TransportUse::Choosers, Subject::Any);
    addWidget(collector_);
    classify(TransportUse::Collector, Subject::Program);
}

void TransportBar::addSpeed() {
    describe(*speed_, "Speed", "Model time shown in each real second. Collections appear at once.");
    speed_->setRange(0, Speed::flatOutNotch);
    speed_->setSingleStep(Speed::notchesPerDecade / 3);
    speed_->setPageStep(Speed::notchesPerDecade);
    connect(speed_, &QSlider::valueChanged, this, [this](int notch) { playback_.setSpeed(Speed{notch}); });
    spare_ << addWidget(plainLabel("Speed", "muted"));
    addWidget(speed_);
    addWidget(speedLabel_);
}

void TransportBar::addClock() {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    state_->setAccessibleName("State");
    state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statePlace_ = addWidget(state_);
    describe(*progress_, "Progress", "How much of the program has run.");
    progress_->setTextVisible(false);
    progressPlace_ = addWidget(progress_);
    addSeparator();
    addWidget(clockName_);
    addWidget(clock_);
}

void TransportBar::restyle() {
    const int em = look_.textSize;
    setIconSize({em * 3 / 2, em * 3 / 2});
    setMinimumHeight(em * 3 / 2 + 27);  // As its play buttons make it, so that no page jumps.
    // With large text the choosers' words give way, so that the bar stays whole.
    for (QComboBox* box : std::initializer_list<QComboBox*>{workload_, collector_})
        box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    collector_->setMinimumWidth(em * 8);
    workload_->setMinimumWidth(em * 11);
    workload_->setMaximumWidth(em * 22);
    speed_->setMinimumWidth(em * 5);
    speed_->setMaximumWidth(em * 11);
    state_->setMinimumWidth(em * 5);
    progress_->setFixedWidth(em * 5);
    // A label of fixed size can change its text every frame without the window being laid out again.
    speedLabel_->setFixedSize(em * 5, em * 2);
    clock_->setFixedSize(em * 13 / 2, em * 2);
}

void TransportBar::showClock() {
    constexpr EnumArray<Origin, const char*> helps{
        {"The time that the modelled runtime would have taken. It is the same on every computer.",
         "How long the log lasts, by its own clock.", "How long the same work would take, as predicted."}};
    const Timeline& run = playback_.timeline();
    const QString about = originOf(run) == Origin::Prediction ? "≈ " : "";
    clock_->setText(hasClock(run) ? about + textOf(run.elapsed()) : "–");
    if (const QString name = capitalised(nameOfTime(run)); name != clockName_->text()) {
        clockName_->setText(name);
        describe(*clockName_, "About " + nameOfTime(run), helps[originOf(run)] + QString{" Click for more."});
        describe(*clock_, name, helps[originOf(run)]);
    }
}

void TransportBar::showFrame() {
    if (!speed_->isSliderDown()) {
        const QSignalBlocker quiet{speed_};
        speed_->setValue(playback_.speed().notch());
    }
    speedLabel_->setText(playback_.speed().label());
    collector_->setCurrentIndex(std::max(
        0, static_cast<int>(collectorChoices_.actions().indexOf(collectorChoices_.checkedAction()))));
    state_->setText(stateOf(playback_));
    showClock();
    for (const Place& place : places_)
        place.action->setVisible(shows(place));
    progress_->setValue(qRound(100 * playback_.progress().value_or(0)));
}

bool TransportBar::shows(const Place& place) const {
    constexpr int emsForAll = 100;
    if (spare_.contains(place.action) && window()->width() < emsForAll * look_.textSize)
        return false;
    const bool showsProgress = playback_.running() && playback_.progress();
    if (place.action == (showsProgress ? statePlace_ : progressPlace_))
        return false;
    const bool suits =
        place.subject == Subject::Any || (place.subject == Subject::Log) == playback_.isLogged();
    return suits && use_ >= place.least;
}

}  // namespace gclab::ui
