#include "ui/transport_bar.h"

#include <QFileInfo>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <algorithm>
#include <utility>

#include "core/collectors/catalogue.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

QString stateOf(const Playback& playback) {
    if (!playback.over())
        return playback.running() ? "" : "Paused";
    return playback.problem().empty() ? "Finished" : "Stopped";
}

void addExplainedItem(QComboBox& box, const QString& text, const QString& help) {
    box.addItem(text);
    box.setItemData(box.count() - 1, plainTooltip(help), Qt::ToolTipRole);
}

}  // namespace

TransportBar::TransportBar(Playback& playback, const Commands& commands)
    : playback_{playback},
      collectorChoices_{*commands.collectorChoices},
      speedLabel_{plainLabel({}, "muted")},
      state_{plainLabel({}, "heading")},
      clock_{plainLabel({}, "heading")} {
    setAccessibleName("Playback");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    addChoosers();
    addSeparator();
    for (const auto& [action, name] : {std::pair{commands.playOrPause, "Play or pause"},
                                       {commands.nextCollection, "Next collection"},
                                       {commands.restart, "Restart"}}) {
        addAction(action);
        widgetForAction(action)->setAccessibleName(name);
        widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    addSeparator();
    addSpeed();
    addClock();

    auto* exportButton = new QPushButton{"Export"};
    describe(*exportButton, "Export", "Save a chart as a PNG file.");
    exportButton->setProperty("dropsDown", true);
    exportButton->setFocusPolicy(Qt::TabFocus);
    exportButton->setMenu(commands.exportMenu);
    addWidget(exportButton);
}

void TransportBar::addChoosers() {
    describe(*workload_, "Workload", "The program to run. Open or drop a C# file to run your own.");
    for (const Workload& workload : builtInWorkloads())
        addExplainedItem(*workload_, textOf(workload.name), textOf(workload.caption));
    connect(workload_, &QComboBox::activated, this, [this](std::size_t index) {
        if (index < builtInWorkloads().size())
            playback_.play({builtInWorkloads()[index]});
    });

    describe(*collector_, "Collector", "The garbage collector to run it under.");
    for (const CollectorInfo& collector : collectors())
        addExplainedItem(*collector_, textOf(collector.title), textOf(collector.summary));
    connect(collector_, &QComboBox::activated, this, [this](int index) {
        if (QAction* choice = collectorChoices_.actions().at(index); !choice->isChecked())
            choice->trigger();
    });

    for (QComboBox* box : {workload_, collector_}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setItemDelegate(new QStyledItemDelegate{box});  // The default one ignores the style sheet.
        addWidget(box);
    }
}

void TransportBar::addSpeed() {
    describe(*speed_, "Speed", "Model time shown in each real second. Collections appear at once.");
    speed_->setRange(0, Speed::flatOutNotch);
    speed_->setSingleStep(Speed::notchesPerDecade / 3);
    speed_->setPageStep(Speed::notchesPerDecade);
    connect(speed_, &QSlider::valueChanged, this, [this](int notch) { playback_.setSpeed(Speed{notch}); });
    addWidget(plainLabel("Speed", "muted"));
    addWidget(speed_);
    addWidget(speedLabel_);
}

void TransportBar::addClock() {
    const QString help =
        "The time that the modelled runtime would have taken. It is the same on every computer.";
    state_->setAccessibleName("State");
    state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    state_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(state_);
    describe(*progress_, "Progress", "How much of the program has run.");
    progress_->setTextVisible(false);
    progressPlace_ = addWidget(progress_);
    addSeparator();
    QLabel* label = plainLabel("Model time", "muted");
    label->setToolTip(plainTooltip(help));
    addWidget(label);
    describe(*clock_, "Model time", help);
    addWidget(clock_);
}

void TransportBar::restyle(const Look& look) {
    const int em = look.textSize;
    setIconSize({em * 3 / 2, em * 3 / 2});
    workload_->setFixedWidth(em * 11);
    for (QWidget* bar : std::initializer_list<QWidget*>{speed_, progress_}) {
        bar->setMinimumWidth(em * 5);
        bar->setMaximumWidth(em * 11);
    }
    // A label of fixed size can change its text every frame without the window being laid out again.
    speedLabel_->setFixedSize(em * 5, em * 2);
    clock_->setFixedSize(em * 5, em * 2);
}

void TransportBar::showRequest() {
    const auto builtIns = static_cast<int>(builtInWorkloads().size());
    const QString name = textOf(playback_.request().workload.name);
    workload_->removeItem(builtIns);
    if (workload_->findText(name) < 0)
        addExplainedItem(*workload_, QFileInfo{name}.fileName(), name);
    workload_->setCurrentIndex(workload_->count() > builtIns ? builtIns : workload_->findText(name));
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
    clock_->setText(textOf(playback_.timeline().elapsed()));
    const std::optional<double> progress = playback_.progress();
    progressPlace_->setVisible(progress.has_value());
    progress_->setValue(qRound(100 * progress.value_or(0)));
}

}  // namespace gclab::ui
