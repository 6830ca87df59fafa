#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "core/analysis/time_range.h"
#include "core/files/saved_file.h"

namespace gclab::ui {

/// Each row has a label, and then its values.
struct ReportTable {
    QString title;
    /// Whether the first row names the columns.
    bool hasHeader = false;
    std::vector<QStringList> rows;
};

/// The runs' figures first, then the settings: those that differ, those that they share, and the rest.
std::vector<ReportTable> tablesOf(const std::vector<SavedRun>& runs, std::optional<TimeRange> range);
/// What the runs of a study share, and a row for each, the best for any goal first.
std::vector<ReportTable> tablesOf(const SavedTuning& tuning);

}  // namespace gclab::ui
