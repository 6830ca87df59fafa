#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/analysis/time_range.h"
#include "ui/charts/exhibit.h"
#include "ui/charts/report_listing.h"
#include "ui/charts/report_tables.h"
#include "ui/charts/tuning_findings.h"

namespace gclab::ui {

struct ReportChart {
    QString caption;
    Exhibit exhibit;
};

/// What a report says, ready for either format. It owns what it shows.
struct Report {
    /// As `Exhibit::prepare`, for all of its charts.
    bool prepare() const;

    QString title;
    QStringList notes;
    std::vector<std::variant<Finding, ReportTable, ReportChart, ReportListing>> parts;
};

/// The figures, the settings and every chart that has something to show: of one run, or of the first held
/// against the rest. Nothing may add to their timelines any more. With no range it is of whole runs.
Report reportOf(const std::vector<SavedRun>& runs, std::optional<TimeRange> range = {});
/// The findings, the chart of `measure`, the settings and a row for each run.
Report reportOf(const SavedTuning& tuning, Measure measure, StudyState state);

/// Throws std::invalid_argument unless the path ends in `.pdf` or `.html`.
void checkReportName(const std::string& path);
/// It checks the name, is atomic, and throws FileError.
void writeReport(const Report& report, const std::string& path);

QByteArray htmlOf(const Report& report);
QByteArray pdfOf(const Report& report);

}  // namespace gclab::ui
