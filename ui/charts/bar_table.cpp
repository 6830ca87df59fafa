#include "ui/charts/bar_table.h"

#include <QFontMetrics>
#include <algorithm>
#include <ranges>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

class BarTablePainter {
public:
    BarTablePainter(Canvas& canvas, const BarTable& table, QRect area)
        : canvas_{canvas}, table_{table}, theme_{canvas.theme()}, area_{area} {
        const auto bars = static_cast<int>(std::ranges::count_if(
            table.columns, [](const BarTable::Column& column) { return column.colour.isValid(); }));
        const int plain = static_cast<int>(table.columns.size()) - bars;
        barWidth_ =
            std::clamp(area.width() / 3 / std::max(1, bars), canvas.em(leastColumnEms), canvas.em(14));
        wordsWidth_ = area.width() - bars * barWidth_ - plain * canvas.em(leastColumnEms);
        isStacked_ = wordsWidth_ < canvas.em(14);
        if (isStacked_)
            wordsWidth_ = area.width();
    }

    void draw() {
        QRect heading = takeTop(area_, canvas_.lineHeight());
        for (const auto& column : table_.columns | std::views::reverse)
            canvas_.text(takeCell(heading, column).adjusted(0, 0, -canvas_.em(0.2), 0), column.title,
                         Face::Small, theme_.muted, Qt::AlignRight);

        const int extraLines = (isStacked_ ? 1 : 0) + (table_.hasRemarks ? 1 : 0);
        const int leastHeight = canvas_.em(1.65) + extraLines * canvas_.lineHeight();
        const auto fitting = [&] {
            return static_cast<std::size_t>(std::max(0, area_.height() / leastHeight));
        };
        if (fitting() < table_.rowCount)
            area_.setHeight(area_.height() - canvas_.lineHeight());
        const std::vector<BarTable::Row> rows = table_.rows(std::min(table_.rowCount, fitting()));
        measure(rows);
        const int height = std::clamp(area_.height() / std::max(1, static_cast<int>(rows.size())),
                                      leastHeight, leastHeight + canvas_.em(0.7));
        for (const BarTable::Row& row : rows)
            drawRow(takeTop(area_, height), row, extraLines);
        if (rows.size() < table_.rowCount)
            canvas_.text({area_.left(), area_.top(), area_.width(), canvas_.lineHeight()},
                         countOf(table_.rowCount - rows.size(), "more row"), Face::Small, theme_.muted);
    }

private:
    static constexpr double leastColumnEms = 5.4;

    void measure(const std::vector<BarTable::Row>& rows) {
        bool hasCode = false;
        for (const BarTable::Row& row : rows) {
            if (!row.place.isEmpty())
                placeWidth_ =
                    std::max(placeWidth_, canvas_.widthOf(row.place, Face::Small) + canvas_.em(0.9));
            labelWidth_ = std::max(labelWidth_, canvas_.widthOf(row.label, Face::Body) + canvas_.em(1.2));
            hasCode = hasCode || !row.code.isEmpty();
        }
        placeWidth_ = std::min(placeWidth_, wordsWidth_ / 2);
        const int room = wordsWidth_ - placeWidth_;
        labelWidth_ = hasCode && room > canvas_.em(20) ? std::min(labelWidth_, room / 2) : room;
    }

    QRect takeCell(QRect& line, const BarTable::Column& column) const {
        return takeRight(line, column.colour.isValid() ? barWidth_ : canvas_.em(leastColumnEms))
            .adjusted(canvas_.em(0.4), 0, 0, 0);
    }

    void drawRow(QRect place, const BarTable::Row& row, int extraLines) {
        canvas_.hint(place, [&] {
            QStringList lines{row.label, (row.place + "  " + row.code).trimmed(), row.remark};
            lines.removeAll(QString{});
            return lines.join('\n');
        });
        if (row.indent == 0)
            canvas_.fill(QRect{place.left(), place.top(), place.width(), 1}, theme_.grid);
        QRect line = takeTop(place, place.height() - extraLines * canvas_.lineHeight());
        drawAmounts(isStacked_ ? takeTop(place, canvas_.lineHeight()) : line, row);
        drawWords(takeLeft(line, wordsWidth_), row);
        if (table_.hasRemarks)
            drawRemark(place.adjusted(placeWidth_, -canvas_.em(0.2), 0, -canvas_.em(0.2)), row.remark);
    }

    /// A remark is a path, whose two ends say most.
    void drawRemark(const QRect& place, const QString& remark) {
        const QFontMetrics metrics{canvas_.font(Face::Small)};
        canvas_.text(place,
                     metrics.elidedText(printable(remark), Qt::ElideMiddle, place.width() - canvas_.em(0.5)),
                     Face::Small, theme_.muted);
    }

    void drawAmounts(QRect line, const BarTable::Row& row) {
        for (std::size_t index = table_.columns.size(); index-- > 0;) {
            const BarTable::Column& column = table_.columns[index];
            const BarTable::Amount& amount = row.amounts[index];
            const QRect cell = takeCell(line, column);
            const int inset = (cell.height() - canvas_.em(1.3)) / 2;
            if (amount.share > 0)
                canvas_.bar(cell.adjusted(0, inset, 0, -inset), amount.share,
                            theme_.tint(column.colour, 0.35));
            canvas_.text(cell.adjusted(0, 0, -canvas_.em(0.2), 0), amount.text, Face::Body,
                         amount.share > 0 ? theme_.text : theme_.muted, Qt::AlignRight);
        }
    }

    void drawWords(QRect line, const BarTable::Row& row) {
        if (placeWidth_ > 0)
            canvas_.text(takeLeft(line, placeWidth_), row.place, Face::Small, theme_.muted);
        QRect label = takeLeft(line, labelWidth_);
        for (int level = std::min(row.indent, label.width() / 2 / canvas_.em(1)); level > 0; --level) {
            const QRect guide = takeLeft(label, canvas_.em(1));
            canvas_.fill(QRect{guide.left() + canvas_.em(0.25), guide.top(), std::max(1, canvas_.em(0.07)),
                               guide.height()},
                         theme_.border);
        }
        canvas_.text(label.adjusted(0, 0, -canvas_.em(0.5), 0), row.label, Face::Body, theme_.text);
        if (line.width() > canvas_.em(4))
            canvas_.text(line, row.code, Face::Code, theme_.muted);
    }

    Canvas& canvas_;
    const BarTable& table_;
    const Theme& theme_;
    QRect area_;
    int barWidth_ = 0;
    int wordsWidth_ = 0;
    int placeWidth_ = 0;
    int labelWidth_ = 0;
    /// In a narrow table, a row's amounts stand under its words.
    bool isStacked_ = false;
};

}  // namespace

void drawBarTable(Canvas& canvas, QRect area, const BarTable& table) {
    BarTablePainter{canvas, table, area}.draw();
}

}  // namespace gclab::ui
