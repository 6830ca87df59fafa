#pragma once

#include <functional>
#include <vector>

#include "core/analysis/rankings.h"
#include "ui/charts/canvas.h"

namespace gclab::ui {

/// In the margin right of `area`, unless all the rows are shown.
void drawScrollMark(Canvas& canvas, const QRect& area, std::size_t firstRow, std::size_t shown,
                    std::size_t rows);

/// `share` is the entry's amount as a fraction of the greatest.
using RowPainter = std::function<void(QRect row, const Ranked& entry, double share)>;

/// Draws as many whole rows as fit, from `firstRow` on, with a scroll mark in the margin if some do not.
/// Returns how many do not.
std::size_t drawRankedList(Canvas& canvas, QRect area, int rowHeight, const std::vector<Ranked>& ranking,
                           std::size_t firstRow, const RowPainter& drawRow);

}  // namespace gclab::ui
