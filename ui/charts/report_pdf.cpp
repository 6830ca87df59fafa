#include <algorithm>
#include <numeric>
#include <variant>

#include "ui/charts/figure.h"
#include "ui/charts/page.h"
#include "ui/charts/report.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

constexpr QSizeF a4{595, 842};
constexpr double reportFont = 8.5;
/// In lines of text.
constexpr int linesOnPage = 58;
constexpr int linesForChart = 19;
/// In multiples of the text size.
constexpr double sideMargin = 5.5;

/// Something that stays on one page.
struct Block {
    int lines = 1;
    std::function<void(Canvas&, QRect)> draw;
    /// A heading needs room for some of what follows it.
    int linesAfter = 0;
};

/// Sets a report line by line on A4 pages. The report must outlive it.
class Typesetter {
public:
    explicit Typesetter(const Report& report) : title_{report.title} {
        place({2,
               [this](Canvas& canvas, QRect area) { canvas.text(area, title_, Face::Figure, theme_.text); }});
        addText(report.notes.join(' '), Face::Small, theme_.muted);
        for (const auto& part : report.parts)
            std::visit([this](const auto& one) { add(one); }, part);
    }

    QByteArray pdf() const {
        std::vector<Page> pages;
        pages.reserve(sheets_.size());
        for (std::size_t index = 0; index < sheets_.size(); ++index)
            pages.push_back({title_, a4, reportFont, theme_,
                             [this, index](Canvas& canvas, QRect area) { drawSheet(canvas, area, index); }});
        return pdfOf(pages);
    }

private:
    void drawSheet(Canvas& canvas, QRect area, std::size_t index) const {
        area -= QMargins{canvas.em(sideMargin), canvas.em(4.5), canvas.em(sideMargin), canvas.em(3)};
        canvas.text(takeBottom(area, canvas.em(3)), countText(index + 1), Face::Small, theme_.muted,
                    Qt::AlignRight);
        const int lineHeight = area.height() / linesOnPage;
        for (const Block& block : sheets_[index])
            block.draw(canvas, takeTop(area, block.lines * lineHeight));
    }

    bool fits(const Block& block) const { return linesUsed_ + block.lines + block.linesAfter <= linesOnPage; }

    void place(Block block) {
        if (!fits(block)) {
            sheets_.emplace_back();
            linesUsed_ = 0;
        }
        linesUsed_ += block.lines;
        sheets_.back().push_back(std::move(block));
    }

    /// With a little to spare, since a page's text is not hinted as the ruler's is.
    int widthOf(const QString& text, Face face) const { return ruler_.widthOf(text, face) * 103 / 100; }

    QStringList wrapped(const QString& text, Face face, int width) const {
        QStringList lines;
        for (const QString& word : text.split(' ')) {
            if (lines.isEmpty() || widthOf(lines.back() + ' ' + word, face) > width)
                lines << word;
            else
                lines.back() += ' ' + word;
        }
        return lines;
    }

    void addText(const QString& text, Face face, const QColor& colour) {
        for (const QString& line : wrapped(text, face, width_))
            place({face == Face::Figure ? 2 : 1,
                   [=](Canvas& canvas, QRect area) { canvas.text(area, line, face, colour); }});
    }

    void addHeading(const QString& text) {
        place({2,
               [this, text](Canvas& canvas, QRect area) {
                   canvas.text(takeBottom(area, canvas.em(1.8)), text, Face::Title, theme_.text);
               },
               4});
    }

    void add(const Finding& finding) {
        addHeading(finding.heading);
        if (!finding.answer.isEmpty())
            addText(finding.answer, Face::Figure, theme_.text);
        for (const QString& warning : finding.warnings)
            addText(warning, Face::Body, theme_.worse);
        for (QString detail : finding.details)
            addText(detail.replace('\n', "; "), Face::Body, theme_.text);
    }

    void add(const ReportChart& chart) {
        place({linesForChart, [this, &chart](Canvas& canvas, QRect area) {
                   takeTop(area, canvas.em(0.6));
                   canvas.text(takeBottom(area, canvas.em(1)), chart.caption, Face::Small, theme_.muted,
                               Qt::AlignHCenter);
                   drawFigure(canvas, area.adjusted(-canvas.em(1.5), 0, canvas.em(1.5), 0), chart.exhibit,
                              {.title = false, .settings = false});
               }});
    }

    void add(const ReportListing& listing) {
        addHeading(listing.title);
        addText(listing.note, Face::Small, theme_.muted);
        const std::vector<PrintedRow> rows = printedRowsOf(listing, ruler_, width_);
        for (const PrintedRow& row : rows) {
            if (!fits({}) && &row != &rows.front())
                place({1, rows.front()});
            place({1, row});
        }
    }

    void add(const ReportTable& table) {
        addHeading(table.title);
        const std::vector<int> widths = columnWidthsOf(table);
        for (const QStringList& cells : table.rows) {
            const Block row = rowOf(cells, widths, table.hasHeader && &cells == &table.rows.front());
            if (table.hasHeader && !fits(row)) {
                linesUsed_ = linesOnPage;
                place(rowOf(table.rows.front(), widths, true));
            }
            place(row);
        }
    }

    /// Each as wide as its text, though a heading may wrap. The narrowest get any room to spare, and if there
    /// is too little the widest give way.
    std::vector<int> columnWidthsOf(const ReportTable& table) const {
        std::vector<int> widths(table.rows.front().size());
        for (const QStringList& cells : table.rows) {
            const bool isHeader = table.hasHeader && &cells == &table.rows.front();
            for (qsizetype column = 0; column < cells.size(); ++column) {
                for (const QString& piece : isHeader ? cells[column].split(' ') : QStringList{cells[column]})
                    widths[column] = std::clamp(widthOf(piece, isHeader ? Face::Title : Face::Body) + gap_,
                                                widths[column], width_);
            }
        }
        int spare = width_ - std::reduce(widths.begin(), widths.end());
        for (; spare < 0; ++spare)
            --*std::ranges::max_element(widths);
        for (; spare > 0 && std::ranges::min(widths) < ruler_.em(14); --spare)
            ++*std::ranges::min_element(widths);
        return widths;
    }

    Block rowOf(const QStringList& cells, const std::vector<int>& widths, bool isHeader) const {
        constexpr qsizetype mostLines = 8;
        const Face face = isHeader ? Face::Title : Face::Body;
        std::vector<QStringList> columns;
        int lines = 1;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            columns.push_back(wrapped(cells[column], face, widths[column] - gap_).mid(0, mostLines));
            lines = std::max(lines, static_cast<int>(columns.back().size()));
        }
        return {lines, [=, this](Canvas& canvas, QRect area) {
                    canvas.fill(
                        QRect{area.left(), area.bottom(), std::reduce(widths.begin(), widths.end()), 1},
                        isHeader ? theme_.border : theme_.grid);
                    const int lineHeight = area.height() / lines;
                    for (std::size_t column = 0; column < columns.size(); ++column) {
                        QRect cell = takeLeft(area, widths[column]);
                        for (const QString& line : columns[column])
                            canvas.text(takeTop(cell, lineHeight), line, face,
                                        column == 0 && !isHeader ? theme_.muted : theme_.text,
                                        column == 0 ? Qt::AlignLeft : Qt::AlignRight);
                    }
                }};
    }

    QString title_;
    Theme theme_ = Theme::light();
    QImage scrap_{1, 1, QImage::Format_RGB32};
    /// Measures text before there is a page to draw it on.
    Canvas ruler_{scrap_, theme_, Page::textSize};
    int width_ = static_cast<int>(Page{.points = a4, .fontPoints = reportFont}.extent().width()) -
                 2 * ruler_.em(sideMargin);
    /// Between columns.
    int gap_ = ruler_.em(0.8);
    std::vector<std::vector<Block>> sheets_{1};
    int linesUsed_ = 0;
};

}  // namespace

QByteArray pdfOf(const Report& report) {
    return Typesetter{report}.pdf();
}

}  // namespace gclab::ui
