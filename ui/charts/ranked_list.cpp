#include "ui/charts/ranked_list.h"

#include <algorithm>

namespace gclab::ui {

std::size_t drawRankedList(Canvas& canvas, QRect area, int rowHeight, const std::vector<Ranked>& ranking,
                           std::size_t firstRow, const RowPainter& drawRow) {
    const auto shown = std::min<std::size_t>(ranking.size(), std::max(0, area.height() / rowHeight));
    const std::size_t hidden = ranking.size() - shown;
    firstRow = std::min(firstRow, hidden);
    if (hidden > 0 && shown > 0) {
        const double perRow = static_cast<double>(shown) * rowHeight / static_cast<double>(ranking.size());
        canvas.fill(
            {area.right() + canvas.em(0.45) + 0.0, area.top() + perRow * static_cast<double>(firstRow), 3,
             std::max(perRow * static_cast<double>(shown), 4.0)},
            canvas.theme().border);
    }
    for (std::size_t row = firstRow; row < firstRow + shown; ++row) {
        const double share =
            static_cast<double>(ranking[row].amount) / static_cast<double>(ranking[0].amount);
        drawRow(takeTop(area, rowHeight), ranking[row], share);
    }
    return hidden;
}

}  // namespace gclab::ui
