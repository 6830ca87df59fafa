#include "ui/parameter_panel.h"

#include <QLineEdit>
#include <QPushButton>
#include <algorithm>
#include <tuple>
#include <utility>

#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// What a workload sets is what it is about.
bool isProminent(const ParameterInfo& parameter, const Workload& workload) {
    return parameter.prominence == Prominence::Main ||
           (!workload.isLogged && std::ranges::count(workload.settings, parameter.key, &Assignment::key) > 0);
}

/// The largest heap that the slider of a classroom heap offers.
constexpr auto largestSmallHeap = static_cast<std::int64_t>(Bytes{16_KiB}.count());

bool isScaledDown(const Settings& settings) {
    return settings.has("heap") && settings.value("heap") <= largestSmallHeap;
}

/// While the heap is tiny, its sliders keep to that scale. Any allowed value can still be typed.
std::vector<std::int64_t> stopsAtScale(ParameterInfo parameter, bool scaledDown) {
    if (scaledDown && parameter.miniatureHigh > 0) {
        parameter.low = parameter.miniatureLow;
        parameter.high = parameter.miniatureHigh;
    } else if (scaledDown && parameter.key == "heap") {
        parameter.high = largestSmallHeap;
    }
    return sliderStops(parameter);
}

bool needSameEditor(const ParameterInfo& a, const ParameterInfo& b) {
    const auto fields = [](const ParameterInfo& p) {
        return std::tie(p.key, p.label, p.help, p.unit, p.low, p.high, p.choices, p.prominence, p.flag,
                        p.initial, p.optional, p.powerOfTwo);
    };
    return fields(a) == fields(b);
}

}  // namespace

ParameterPanel::ParameterPanel(Playback& playback)
    : ParameterPanel{
          {.request = [&playback]() -> const RunRequest& { return playback.request(); },
           .settings = [&playback] { return playback.settings(); },
           .heading = [&playback] { return playback.isLogged() ? "Settings to predict" : "Collector"; },
           .change = [&playback](const Assignment& setting) { playback.change(setting); },
           .held = [&playback](bool held) { playback.setDragging(held); }}} {}

ParameterPanel::ParameterPanel(Subject subject) : subject_{std::move(subject)} {
    describe(
        *this, "Parameters",
        "Changing a parameter runs the program again, against the previous run. For a log, it predicts.");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void ParameterPanel::refresh() {
    const Settings settings = subject_.settings();
    // A slider that is being dragged must not be replaced as it crosses from one scale to the other.
    const std::pair kind{subject_.heading(), dragging_ ? kind_.second : isScaledDown(settings)};
    if (std::exchange(kind_, kind) != kind ||
        !std::ranges::equal(settings.parameters(), declared_, needSameEditor)) {
        declared_ = settings.parameters();
        rebuild();
    }
    for (ParameterEditor* editor : editors_)
        editor->setValue(settings.value(editor->parameter().key));
}

void ParameterPanel::setDragging(bool dragging) {
    dragging_ = dragging;
    subject_.held(dragging);
}

void ParameterPanel::toggleMore() {
    more_ = !more_;
    showMore_();
}

void ParameterPanel::rebuild() {
    const std::vector<ParameterInfo>& workloads = subject_.request().workload.parameters;
    std::vector<ParameterInfo> main;
    std::vector<ParameterInfo> programs;
    std::vector<ParameterInfo> rare;
    for (const ParameterInfo& parameter : declared_) {
        if (std::ranges::find(workloads, parameter.key, &ParameterInfo::key) != workloads.end())
            programs.push_back(parameter);
        else if (std::ranges::count(subject_.alsoProminent, parameter.key) > 0)
            main.push_back(parameter);
        else
            (isProminent(parameter, subject_.request().workload) ? main : rare).push_back(parameter);
    }

    editors_.clear();
    setDragging(false);  // A slider that goes is never let go.
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout{form};
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(14);
    addSection(*layout, kind_.first, main);
    addSection(*layout, "Program", programs);

    auto* button = new QPushButton;
    describe(*button, "More parameters", "Show or hide the parameters that are seldom changed.");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, &ParameterPanel::toggleMore);
    auto* more = new QWidget;
    auto* moreLayout = new QVBoxLayout{more};
    moreLayout->setContentsMargins({});
    addSection(*moreLayout, {}, rare);
    layout->addWidget(button);
    layout->addWidget(more);
    layout->addStretch();
    button->setVisible(!rare.empty());
    showMore_ = [this, button, more] {
        button->setText(more_ ? "Fewer parameters" : "More parameters");
        more->setVisible(more_);
    };
    showMore_();

    // A field that loses the focus as it goes would otherwise submit its value to the new run.
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->blockSignals(true);
    setWidget(form);
}

void ParameterPanel::addSection(QVBoxLayout& layout, const QString& heading,
                                const std::vector<ParameterInfo>& parameters) {
    if (parameters.empty())
        return;
    auto* section = new QVBoxLayout;
    section->setSpacing(8);
    layout.addLayout(section);
    if (!heading.isEmpty())
        section->addWidget(plainLabel(heading, "heading"));
    for (const ParameterInfo& parameter : parameters) {
        editors_.push_back(
            new ParameterEditor{parameter, stopsAtScale(parameter, kind_.second), subject_.change});
        editors_.back()->held = [this](bool held) { setDragging(held); };
        section->addWidget(editors_.back());
    }
}

}  // namespace gclab::ui
