#include "ui/tune/axis_editor.h"

#include <QHBoxLayout>
#include <algorithm>

#include <fmt/format.h>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {

std::string valuesAround(const ParameterInfo& parameter, std::int64_t value, bool isLogged) {
    if (parameter.unit == Unit::Switch)
        return "off, on";
    if (parameter.unit == Unit::Choice)
        return fmt::format("{}", fmt::join(parameter.choices, ", "));
    // The default heap is far more than most programs need, and "none" has no neighbours.
    if (parameter.key == heapKey && value == parameter.initial && !isLogged)
        value = std::int64_t{64} << 20;
    else if (value == 0 && parameter.unit != Unit::Count)
        value = parameter.unit == Unit::Size ? std::int64_t{4} << 20
                                             : ModelTime{std::chrono::milliseconds{100}}.count();
    const bool wholeRange = value == 0 || parameter.high <= 100;
    const std::int64_t low = wholeRange ? parameter.low : std::max(value / (isLogged ? 2 : 4), parameter.low);
    const std::int64_t high = wholeRange || value > parameter.high / 4 ? parameter.high : value * 4;
    return parameter.format(low) + ".." + parameter.format(high);
}

AxisEditor::AxisEditor(const QString& ordinal, const std::function<void()>& changed,
                       const std::function<void()>& submitted)
    : parameter_{comboBoxFor(ordinal + " parameter",
                             "A parameter to vary. One gives a curve, and two a heat map.")} {
    describe(*values_, ordinal + " values", "A range such as 16m..256m, or a list such as 1m, 2m, 4m.");
    parameter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    parameter_->setMinimumContentsLength(6);
    setFocusProxy(values_);
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins({});
    layout->addWidget(parameter_, 1);
    layout->addWidget(values_, 1);
    connect(parameter_, &QComboBox::activated, this, [this, changed] {
        suggestValues();
        changed();
    });
    connect(values_, &QLineEdit::textEdited, this, changed);
    connect(values_, &QLineEdit::returnPressed, this, submitted);
}

void AxisEditor::offer(const Settings& settings, bool isLogged) {
    isLogged_ = isLogged;
    const QVariant chosen = parameter_->currentData();
    settings_ = settings;
    parameter_->clear();
    parameter_->addItem("Nothing", QString{});
    for (const ParameterInfo& parameter : settings.parameters()) {
        parameter_->addItem(textOf(parameter.label), textOf(parameter.key));
        parameter_->setItemData(parameter_->count() - 1, plainTooltip(textOf(parameter.help)),
                                Qt::ToolTipRole);
    }
    parameter_->setCurrentIndex(std::max(parameter_->findData(chosen), 0));
    if (key().empty())
        suggestValues();
}

void AxisEditor::choose(const std::string& key) {
    parameter_->setCurrentIndex(std::max(parameter_->findData(textOf(key)), 0));
    suggestValues();
}

void AxisEditor::setAxis(const Axis& axis) {
    choose(axis.key);
    if (!key().empty())
        values_->setText(textOf(fmt::format("{}", fmt::join(axis.values, ", "))));
    values_->setCursorPosition(0);
}

std::optional<std::string> AxisEditor::text() const {
    return key().empty() ? std::nullopt : std::optional{key() + '=' + values_->text().toStdString()};
}

void AxisEditor::suggestValues() {
    const std::vector<ParameterInfo>& offered = settings_.parameters();
    const auto chosen = std::ranges::find(offered, key(), &ParameterInfo::key);
    values_->setEnabled(chosen != offered.end());
    values_->setText(chosen == offered.end()
                         ? ""
                         : textOf(valuesAround(*chosen, settings_.value(chosen->key), isLogged_)));
}

}  // namespace gclab::ui
