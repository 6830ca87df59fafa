#pragma once

#include <functional>
#include <vector>

#include "ui/charts/canvas.h"

namespace gclab::ui {

/// Rows of words, each with some amounts that are written over bars.
struct BarTable {
    struct Column {
        QString title;
        /// Invalid for a column without bars.
        QColor colour;
    };

    struct Amount {
        QString text;
        /// Of the column's width.
        double share = 0;
    };

    struct Row {
        /// A source line's name. Either every row has one, or none.
        QString place;
        QString label;
        int indent = 0;
        /// It follows the label, if there is room.
        QString code;
        /// Stands on a second line, if the table `hasRemarks`.
        QString remark;
        /// One for each column.
        std::vector<Amount> amounts;
    };

    std::vector<Column> columns;
    bool hasRemarks = false;
    std::size_t rowCount = 0;
    /// Gives the rows to show, when there is room for this many.
    std::function<std::vector<Row>(std::size_t)> rows;
};

void drawBarTable(Canvas& canvas, QRect area, const BarTable& table);

}  // namespace gclab::ui
