#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "ui/tune/study.h"

namespace gclab::ui {

/// One thing that a study has shown, in words.
struct Finding {
    QString heading;
    /// The answer itself, in a few words.
    QString answer;
    /// What must be read before the answer is trusted.
    QStringList warnings;
    QStringList details;
    /// The settings of the run that bears it out.
    std::optional<Variation> run;
    /// What the button that plays that run says.
    QString action = "Watch this run";

    bool operator==(const Finding&) const = default;
};

/// `measure` picks the best run of a sweep.
std::vector<Finding> findingsOf(const Study& study, Measure measure);

/// A line on what was run, and how far it has got.
QString statusOf(const Study& study);

}  // namespace gclab::ui
