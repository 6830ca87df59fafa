#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/files/saved_file.h"
#include "ui/charts/canvas.h"
#include "ui/charts/figure_style.h"
#include "ui/charts/table.h"

namespace gclab::ui {

/// A chart that has been taken out of the window, with all that a reader needs. It owns what it shows. Every
/// format, the preview, the report and Copy command come from one of these.
struct Exhibit {
    /// What `--chart` calls it. Also the stem of a file's name.
    std::string name;
    /// Whose run it is.
    QString title;
    /// The settings that somebody chose, each as "key=value".
    QStringList chosenSettings;
    /// Stands under the chart whatever is switched off, and says what kind of time it shows.
    QString footnote;
    /// If so, it is centred under the plot.
    bool footnoteNamesAxis = false;

    /// Heeds the style's `logX`, `logY` and `hidden`. The rest has been seen to.
    std::function<void(Canvas&, QRect, const FigureStyle&)> draw;
    /// As `Chart::prepare`: whoever must not stall asks until it is true, and only then draws.
    std::function<bool(const FigureStyle&)> prepare = [](const FigureStyle& /*style*/) { return true; };
    std::function<Table(const FigureStyle&)> table;
    /// The labels of the series that may be hidden.
    QStringList series;
    bool offersLogX = false;
    bool offersLogY = false;

    /// What `gclab export` must read to make it again, and the flags that it needs beside `--chart`.
    SavedFile data;
    std::vector<std::string> flags;
    /// How the figure that they make would differ, if at all.
    QString commandCaveat;
};

}  // namespace gclab::ui
