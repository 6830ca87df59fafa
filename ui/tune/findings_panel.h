#pragma once

#include <QScrollArea>
#include <functional>
#include <vector>

#include "ui/charts/tuning_findings.h"

namespace gclab::ui {

/// The answer in words, with buttons that act on the runs that it names.
class FindingsPanel : public QScrollArea {
public:
    using Act = std::function<void(const Variation&)>;

    FindingsPanel(Act watch, Act copyFlags);

    const std::vector<Finding>& findings() const { return findings_; }
    void setFindings(std::vector<Finding> findings);

private:
    QLayout* layoutOf(const Finding& finding);
    QLayout* buttonsFor(const QString& action, const Variation& run);

    Act watch_;
    Act copyFlags_;
    std::vector<Finding> findings_;
};

}  // namespace gclab::ui
