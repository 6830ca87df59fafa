#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <functional>
#include <optional>
#include <string>

#include "core/tuning/sweep.h"

namespace gclab::ui {

/// One axis of a sweep: a parameter or none, and the values to try.
class AxisEditor : public QWidget {
public:
    /// `ordinal` begins the names of its controls: "First".
    AxisEditor(const QString& ordinal, const std::function<void()>& changed,
               const std::function<void()>& submitted);

    /// Offers these parameters, and keeps the chosen one if it is among them.
    void offer(const Settings& settings, bool isLogged);
    /// Chooses the parameter, with values around its present one.
    void choose(const std::string& key);
    void setAxis(const Axis& axis);
    /// As `parseAxes` reads it. None if no parameter is chosen.
    std::optional<std::string> text() const;

private:
    std::string key() const { return parameter_->currentData().toString().toStdString(); }
    void suggestValues();

    Settings settings_;
    bool isLogged_ = false;
    QComboBox* parameter_;
    QLineEdit* values_ = new QLineEdit;
};

/// "1 MiB..16 MiB", "off, on": values that are worth a first sweep.
std::string valuesAround(const ParameterInfo& parameter, std::int64_t value, bool isLogged = false);

}  // namespace gclab::ui
