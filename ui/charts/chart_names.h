#pragma once

#include <string>
#include <vector>

namespace gclab::ui {

struct ChartName {
    std::string name;
    std::string summary;
};

/// Needs neither Qt's headers nor a QApplication.
std::vector<ChartName> chartNames();

}  // namespace gclab::ui
