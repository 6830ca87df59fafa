#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/heap/collector.h"

namespace gclab::ui {

/// "serial, g1" or, for more than a few, "5 collectors".
QString collectorsText(const std::vector<std::string>& names);

/// A button that names the chosen collectors, and drops down a list in which to tick them.
class CollectorPicker : public QPushButton {
public:
    /// `changed` is called when the user ticks or unticks one.
    CollectorPicker(std::span<const CollectorInfo> offered, const std::function<void()>& changed);

    /// In the order that they were offered.
    std::vector<std::string> chosen() const;
    void choose(const std::vector<std::string>& names);

private:
    void showChosen();

    std::vector<std::pair<std::string, QCheckBox*>> boxes_;
};

}  // namespace gclab::ui
