#include "ui/parameter_panel.h"

#include <QLineEdit>
#include <QPushButton>
#include <algorithm>
#include <tuple>

#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// What a workload sets is what it is about.
bool isProminent(const ParameterInfo& parameter, const Workload& workload) {
    return parameter.prominence == Prominence::Main ||
           std::ranges::count(workload.settings, parameter.key, &Assignment::key) > 0;
}

}  // namespace
namespace {

bool needSameEditor(const ParameterInfo& a, const ParameterInfo& b) {
    const auto fields = [](const ParameterInfo& p) {
        return std::tie(p.key, p.label, p.help, p.unit, p.low, p.high, p.choices, p.prominence, p.flag,
                        p.initial, p.optional, p.powerOfTwo);
    };
    return fields(a) == fields(b);
}

}  // namespace

ParameterPanel::ParameterPanel(Playback& playback) : playback_{playback} {
    describe(*this, "Parameters", "Changing a parameter runs the program again, against the previous run.");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void ParameterPanel::refresh() {
    const Settings& settings = playback_.settings();
    if (!std::ranges::equal(settings.parameters(), declared_, needSameEditor)) {
        declared_ = settings.parameters();
        rebuild();
    }
    for (ParameterEditor* editor : editors_)
        editor->setValue(settings.value(editor->parameter().key));
}

void ParameterPanel::toggleMore() {
    more_ = !more_;
    showMore_();
}

void ParameterPanel::rebuild() {
    const std::vector<ParameterInfo>& workloads = playback_.request().workload.parameters;
    std::vector<ParameterInfo> main;
    std::vector<ParameterInfo> programs;
    std::vector<ParameterInfo> rare;
    for (const ParameterInfo& parameter : declared_) {
        if (std::ranges::find(workloads, parameter.key, &ParameterInfo::key) != workloads.end())
            programs.push_back(parameter);
        else
            (isProminent(parameter, playback_.request().workload) ? main : rare).push_back(parameter);
    }

    editors_.clear();
    playback_.setDragging(false);  // A slider that goes is never let go.
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout{form};
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(14);
    addSection(*layout, "Collector", main);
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
            new ParameterEditor{parameter, [this](const Assignment& a) { playback_.change(a); }});
        editors_.back()->held = [this](bool held) { playback_.setDragging(held); };
        section->addWidget(editors_.back());
    }
}

}  // namespace gclab::ui
