#include "ui/charts/ranked_list.h"

#include <algorithm>
#include <span>

#include "core/analysis/range_counts.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

QString CountsChart::subtitle(const Scene& scene) const {
    if (scene.isWholeRun())
        return {};
    const RangeCounts counts{scene.timeline, scene.range};
    return counts.isWholeRun() ? "whole run" : textOf(counts.from()) + " to " + textOf(counts.to());
}

RowWindow fitRows(Canvas& canvas, QRect area, int rowHeight, std::size_t firstRow, std::size_t rows) {
    std::size_t count = std::min<std::size_t>(rows, std::max(0, area.height() / rowHeight));
    if (count == 0 || count == rows)
        return {0, count};
    area.setHeight(static_cast<int>(count) * rowHeight);
    count -= canvas.isOnScreen() ? 0 : 1;
    const std::size_t first = std::min(firstRow, rows - count);
    if (canvas.isOnScreen()) {
        const double perRow = area.height() / static_cast<double>(rows);
        canvas.fill({area.right() + canvas.em(0.45) + 0.0, area.top() + perRow * static_cast<double>(first),
                     3, std::max(perRow * static_cast<double>(count), 4.0)},
                    canvas.theme().border);
    } else {
        canvas.text(takeBottom(area, rowHeight), countOf(rows - count, "more row"), Face::Small,
                    canvas.theme().muted);
    }
    return {first, count};
}

std::size_t drawRankedList(Canvas& canvas, QRect area, int rowHeight, const std::vector<Ranked>& ranking,
                           std::size_t firstRow, const RowPainter& drawRow) {
    if (ranking.empty())
        canvas.notice(area, "None in this stretch of time.");
    const RowWindow shown = fitRows(canvas, area, rowHeight, firstRow, ranking.size());
    std::uint64_t greatest = 1;
    for (const Ranked& entry : ranking)
        greatest = std::max(greatest, entry.amount);
    for (const Ranked& entry : std::span{ranking}.subspan(shown.first, shown.count))
        drawRow(takeTop(area, rowHeight), entry,
                static_cast<double>(entry.amount) / static_cast<double>(greatest));
    return ranking.size() - shown.count;
}

}  // namespace gclab::ui
