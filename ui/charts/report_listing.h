#pragma once

#include <QStringList>
#include <functional>
#include <vector>

#include "ui/charts/canvas.h"

namespace gclab::ui {

/// A source file in a report, with columns of figures beside its lines.
struct ReportListing {
    struct Cell {
        QString text;
        /// Invalid for none.
        QColor ground;
    };

    struct Line {
        /// One for each heading.
        std::vector<Cell> cells;
        QString code;
        /// Whether it is picked out for the reader.
        bool isMarked = false;
    };

    QString title;
    /// What the figures mean.
    QString note;
    QStringList headings;
    /// They are numbered from 1.
    std::vector<Line> lines;
};

QString markupOf(const ReportListing& listing);

/// Draws one line of print.
using PrintedRow = std::function<void(Canvas&, QRect)>;

/// The headings first. A line that is too long for `width` goes on in further rows, so none of it is lost.
/// The listing must outlive them.
std::vector<PrintedRow> printedRowsOf(const ReportListing& listing, const Canvas& ruler, int width);

}  // namespace gclab::ui
