#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

enum class StudyState { Running, Done, Cancelled, Failed };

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

/// As far as a saved file tells.
StudyState stateOf(const SavedTuning& saved);

/// `measure` picks the best run of a sweep.
std::vector<Finding> findingsOf(const SavedTuning& tuning, Measure measure, StudyState state);

}  // namespace gclab::ui
