#pragma once

#include <functional>
#include <vector>

#include "core/analysis/rankings.h"
#include "ui/charts/chart.h"

namespace gclab::ui {

/// A list of what a run counted in the scene's range. It says so if that is not the whole run.
class CountsChart : public Chart {
    QString subtitle(const Scene& scene) const final;
};

/// Which rows of a list are shown.
struct RowWindow {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// As many whole rows as fit, from about `firstRow` on. If some do not, it draws a scroll mark in the margin
/// or, in a file, a last row that says so.
RowWindow fitRows(Canvas& canvas, QRect area, int rowHeight, std::size_t firstRow, std::size_t rows);

/// `share` is the entry's amount as a fraction of the greatest.
using RowPainter = std::function<void(QRect row, const Ranked& entry, double share)>;

/// Draws the rows that fit, and returns how many do not.
std::size_t drawRankedList(Canvas& canvas, QRect area, int rowHeight, const std::vector<Ranked>& ranking,
                           std::size_t firstRow, const RowPainter& drawRow);

}  // namespace gclab::ui
