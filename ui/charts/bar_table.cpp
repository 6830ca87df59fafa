#include "ui/charts/bar_table.h"

#include <algorithm>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// The widths of a table's parts.
struct BarTableWidths {
    int place = 0;
    int label = 0;
    int amount = 0;
};

BarTableWidths widthsFor(const Canvas& canvas, int width, const BarTable& table,
                         const std::vector<BarTable::Row>& rows) {
    const auto columns = static_cast<int>(table.columns.size());
    BarTableWidths widths{.amount = std::clamp(width * 2 / 5 / columns, canvas.em(5.4), canvas.em(11))};
    for (const BarTable::Row& row : rows) {
        if (!row.place.isEmpty())
            widths.place = std::max(widths.place, canvas.widthOf(row.place, Face::Small) + canvas.em(0.9));
        widths.label =
            std::max(widths.label, canvas.em(row.indent + 1.2) + canvas.widthOf(row.label, Face::Body));
    }
    const int room = width - columns * widths.amount;
    const bool hasCode =
        std::ranges::any_of(rows, [](const BarTable::Row& row) { return !row.code.isEmpty(); });
    widths.place = std::min(widths.place, room / 2);
    if (hasCode && room - widths.place > canvas.em(24))
        widths.label = std::min(widths.label, (room - widths.place) / 2);
    else
        widths.label = room - widths.place;
    return widths;
}

void drawBarRow(Canvas& canvas, QRect line, const BarTable& table, const BarTable::Row& row,
                const BarTableWidths& widths) {
    const Theme& theme = canvas.theme();
    for (std::size_t column = table.columns.size(); column-- > 0;) {
        const QRect cell = takeRight(line, widths.amount).adjusted(canvas.em(0.4), 0, 0, 0);
        const int inset = (cell.height() - canvas.em(1.3)) / 2;
        if (const QColor& colour = table.columns[column].colour;
            colour.isValid() && row.amounts[column].share > 0)
            canvas.bar(cell.adjusted(0, inset, 0, -inset), row.amounts[column].share,
                       theme.tint(colour, 0.35));
        canvas.text(cell.adjusted(0, 0, -canvas.em(0.2), 0), row.amounts[column].text, Face::Body,
                    row.amounts[column].share > 0 ? theme.text : theme.muted, Qt::AlignRight);
    }
    if (widths.place > 0)
        canvas.text(takeLeft(line, widths.place), row.place, Face::Small, theme.muted);
    QRect label = takeLeft(line, widths.label);
    for (int level = std::min(row.indent, label.width() / 2 / canvas.em(1)); level > 0; --level) {
        const QRect guide = takeLeft(label, canvas.em(1));
        canvas.fill(
            QRect{guide.left() + canvas.em(0.25), guide.top(), std::max(1, canvas.em(0.07)), guide.height()},
            theme.border);
    }
    canvas.text(label.adjusted(0, 0, -canvas.em(0.5), 0), row.label, Face::Body, theme.text);
    if (line.width() > canvas.em(4))
        canvas.text(line, row.code, Face::Code, theme.muted);
}

}  // namespace

void drawBarTable(Canvas& canvas, QRect area, const BarTable& table) {
    const Theme& theme = canvas.theme();
    QRect heading = takeTop(area, canvas.lineHeight());
    const int lineHeight = canvas.em(1.65);
    const int remarkHeight = table.hasRemarks ? canvas.em(1.45) : 0;
    const int rowHeight = lineHeight + remarkHeight;
    if (static_cast<std::size_t>(std::max(0, area.height() / rowHeight)) < table.rowCount)
        area.setBottom(area.bottom() - canvas.lineHeight());
    const std::vector<BarTable::Row> rows =
        table.rows(std::min<std::size_t>(table.rowCount, std::max(0, area.height() / rowHeight)));
    const BarTableWidths widths = widthsFor(canvas, area.width(), table, rows);

    for (std::size_t column = table.columns.size(); column-- > 0;)
        canvas.text(takeRight(heading, widths.amount).adjusted(0, 0, -canvas.em(0.2), 0),
                    table.columns[column].title, Face::Small, theme.muted, Qt::AlignRight);
    for (const BarTable::Row& row : rows) {
        QRect place = takeTop(area, rowHeight);
        canvas.hint(place, [&] {
            QStringList lines{row.label, (row.place + "  " + row.code).trimmed(), row.remark};
            lines.removeAll(QString{});
            return lines.join('\n');
        });
        if (row.indent == 0)
            canvas.fill(QRect{place.left(), place.top(), place.width(), 1}, theme.grid);
        drawBarRow(canvas, takeTop(place, lineHeight), table, row, widths);
        if (table.hasRemarks)
            canvas.text(place.adjusted(widths.place, 0, 0, -canvas.em(0.2)), row.remark, Face::Small,
                        theme.muted);
    }
    if (rows.size() < table.rowCount)
        canvas.text({area.left(), area.top(), area.width(), canvas.lineHeight()},
                    countOf(table.rowCount - rows.size(), "more row"), Face::Small, theme.muted);
}

}  // namespace gclab::ui
