#include "ui/charts/ranked_list.h"

#include <algorithm>
#include <span>

namespace gclab::ui {

void drawScrollMark(Canvas& canvas, const QRect& area, std::size_t firstRow, std::size_t shown,
                    std::size_t rows) {
    if (shown == 0 || shown >= rows || !canvas.isOnScreen())
        return;
    const double perRow = area.height() / static_cast<double>(rows);
    canvas.fill({area.right() + canvas.em(0.45) + 0.0, area.top() + perRow * static_cast<double>(firstRow), 3,
                 std::max(perRow * static_cast<double>(shown), 4.0)},
                canvas.theme().border);
}

std::size_t drawRankedList(Canvas& canvas, QRect area, int rowHeight, const std::vector<Ranked>& ranking,
                           std::size_t firstRow, const RowPainter& drawRow) {
    const auto shown = std::min<std::size_t>(ranking.size(), std::max(0, area.height() / rowHeight));
    const std::size_t hidden = ranking.size() - shown;
    firstRow = std::min(firstRow, hidden);
    drawScrollMark(canvas, {area.topLeft(), QSize{area.width(), static_cast<int>(shown) * rowHeight}},
                   firstRow, shown, ranking.size());
    std::uint64_t greatest = 1;
    for (const Ranked& entry : ranking)
        greatest = std::max(greatest, entry.amount);
    for (const Ranked& entry : std::span{ranking}.subspan(firstRow, shown))
        drawRow(takeTop(area, rowHeight), entry,
                static_cast<double>(entry.amount) / static_cast<double>(greatest));
    return hidden;
}

}  // namespace gclab::ui
