#include "ui/charts/report_listing.h"

#include <QTextLayout>
#include <utility>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// A printed listing is set a little smaller than the rest, so that a line of 80 characters fits.
constexpr double listingScale = 0.88;

// In sizes of the text.
constexpr double listingCellWidth = 4;
constexpr double listingNumberWidth = 3;
constexpr double listingGap = 0.8;
constexpr double listingHangingIndent = 2.2;

QColor markedLineGround(const Theme& theme) {
    return theme.tint(theme.worse, 0.16);
}

QString codeToShow(const ReportListing::Line& line) {
    return printable(QString{line.code}.replace('\t', "    "));
}

QString listingCellMarkup(const QString& text, const QColor& ground) {
    return (ground.isValid() ? "<td style=\"background: " + ground.name() + "\">" : "<td>") +
           printable(text).toHtmlEscaped() + "</td>";
}

/// The first piece fits in `width`, and the rest in `indent` less.
QStringList piecesOfCode(const QString& code, const QFont& font, int width, int indent) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout{code, font};
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QStringList pieces;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(pieces.isEmpty() ? width : width - indent);
        QString piece = code.mid(line.textStart(), line.textLength());
        while (piece.endsWith(' '))
            piece.chop(1);
        pieces << piece;
    }
    layout.endLayout();
    return pieces;
}

PrintedRow atListingScale(PrintedRow draw) {
    return [draw = std::move(draw)](Canvas& canvas, QRect area) {
        canvas.painter().save();
        canvas.painter().translate(area.topLeft());
        canvas.painter().scale(listingScale, listingScale);
        draw(canvas, {QPoint{}, area.size() / listingScale});
        canvas.painter().restore();
    };
}

void drawListingCell(Canvas& canvas, QRect& row, const ReportListing::Cell& cell, const QColor& ink) {
    const QRect place = takeLeft(row, canvas.em(listingCellWidth)).adjusted(0, 0, -1, -1);
    if (cell.ground.isValid())
        canvas.fill(place, cell.ground);
    canvas.text(place.adjusted(0, 0, -canvas.em(0.2), 1), cell.text, Face::Small, ink, Qt::AlignRight);
}

void drawListingHeadings(Canvas& canvas, QRect row, const QStringList& headings) {
    canvas.fill(QRect{row.left(), row.bottom(), row.width(), 1}, canvas.theme().border);
    for (const QString& heading : headings)
        drawListingCell(canvas, row, {heading}, canvas.theme().muted);
}

/// With no `number`, it is a further row of the line above.
void drawListingRow(Canvas& canvas, QRect row, const ReportListing::Line& line, const QString& number,
                    const QString& code) {
    const Theme& theme = canvas.theme();
    const bool isFirst = !number.isEmpty();
    for (const ReportListing::Cell& cell : line.cells)
        drawListingCell(canvas, row, isFirst ? cell : ReportListing::Cell{}, theme.text);
    if (line.isMarked)
        canvas.fill(row, markedLineGround(theme));
    canvas.text(takeLeft(row, canvas.em(listingNumberWidth)), number, Face::Code, theme.muted,
                Qt::AlignRight);
    takeLeft(row, canvas.em(listingGap) + (isFirst ? 0 : canvas.em(listingHangingIndent)));
    canvas.text(row, code, Face::Code, theme.text);
}

}  // namespace

QString markupOf(const ReportListing& listing) {
    const QColor marked = markedLineGround(Theme::light());
    QString html = "<h2>" + printable(listing.title).toHtmlEscaped() + "</h2>\n<p class=\"note\">" +
                   printable(listing.note).toHtmlEscaped() + "</p>\n<table class=\"listing\">\n<tr>";
    for (const QString& heading : listing.headings)
        html += "<th>" + printable(heading).toHtmlEscaped() + "</th>";
    html += "<th></th><th></th></tr>\n";
    int number = 0;
    for (const ReportListing::Line& line : listing.lines) {
        html += "<tr>";
        for (const ReportListing::Cell& cell : line.cells)
            html += listingCellMarkup(cell.text, cell.ground);
        for (const QString& text : {QString::number(++number), codeToShow(line)})
            html += listingCellMarkup(text, line.isMarked ? marked : QColor{});
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

std::vector<PrintedRow> printedRowsOf(const ReportListing& listing, const Canvas& ruler, int width) {
    const auto cells = static_cast<int>(listing.headings.size());
    // With a character or two to spare, since a page's text is not measured just as the ruler's is.
    const int room = qRound(width / listingScale) - cells * ruler.em(listingCellWidth) -
                     ruler.em(listingNumberWidth + listingGap + 1);
    std::vector<PrintedRow> rows{atListingScale(
        [&listing](Canvas& canvas, QRect row) { drawListingHeadings(canvas, row, listing.headings); })};
    int count = 0;
    for (const ReportListing::Line& line : listing.lines) {
        QString number = QString::number(++count);
        for (const QString& code :
             piecesOfCode(codeToShow(line), ruler.font(Face::Code), room, ruler.em(listingHangingIndent))) {
            rows.push_back(atListingScale([&line, number, code](Canvas& canvas, QRect row) {
                drawListingRow(canvas, row, line, number, code);
            }));
            number.clear();
        }
    }
    return rows;
}

}  // namespace gclab::ui
