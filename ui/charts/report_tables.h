#pragma once

#include <QStringList>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

/// Each row has a label, and then its values.
struct ReportTable {
    QString title;
    /// Whether the first row names the runs.
    bool hasHeader = false;
    std::vector<QStringList> rows;
};

/// The runs' figures, the settings in which they differ, and those that they share.
std::vector<ReportTable> tablesOf(const std::vector<SavedRun>& runs);

}  // namespace gclab::ui
