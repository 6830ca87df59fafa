#pragma once

#include <QLabel>
#include <QVBoxLayout>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/settings/settings.h"

namespace gclab::ui {

/// The control for one parameter, made from its declaration, with room under it for what is wrong.
class ParameterEditor : public QWidget {
public:
    /// Throws SettingError to refuse the value.
    using Apply = std::function<void(const Assignment&)>;

    /// A number's slider has these `stops`.
    ParameterEditor(ParameterInfo parameter, std::vector<std::int64_t> stops, Apply apply);

    const ParameterInfo& parameter() const { return parameter_; }
    /// Shows the value in force, and clears any error.
    void setValue(std::int64_t value);

    /// Told when the slider is taken hold of, and when it is let go.
    std::function<void(bool)> held = [](bool) {};

private:
    void addSwitch(QVBoxLayout& layout);
    void addChoice(QVBoxLayout& layout);
    void addNumber(QVBoxLayout& layout);
    void addRow(QVBoxLayout& layout, QWidget* control);
    void describeControl(QWidget& control, const QString& suffix = {}) const;
    void submit(const std::string& text);

    ParameterInfo parameter_;
    std::vector<std::int64_t> stops_;
    Apply apply_;
    std::int64_t value_ = 0;
    std::function<void()> showValue_;
    QLabel* error_;
};

/// The round values that a slider stops at, in rising order, with both ends of the range.
std::vector<std::int64_t> sliderStops(const ParameterInfo& parameter);

}  // namespace gclab::ui
