#include "ui/code/figure_margin.h"

#include <QMouseEvent>
#include <algorithm>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// In sizes of the text.
constexpr double runsWidth = 3.3;
constexpr double bytesWidth = 4.2;

}  // namespace

FigureMargin::FigureMargin(const CodeDocument& document, const CodeSession& session, const Look& look)
    : PaintedPanel{look}, document_{document}, session_{session} {
    describe(*this, "Figures by line", "How often each line ran, and what became of its objects.");
}

void FigureMargin::refresh() {
    figures_ = {session_.whole().figures, session_.alive().figures};
    setFixedWidth(cell(fateColumns.size(), 0, 0).right() + 2);
    update();
}

const profile::Line* FigureMargin::figuresOf(std::uint32_t line) const {
    const CodeFile& file = document_.current();
    const std::uint32_t asRun = file.lineMap().lineBefore(line);
    const auto& whole = session_.whole().figures;
    return whole && asRun > 0 ? whole->lineAt({*file.indexInRun(), asRun}) : nullptr;
}

bool FigureMargin::isStale() const {
    return session_.lastRun() != nullptr && !document_.holds(session_.lastRun()->request.workload);
}

QString FigureMargin::describeLine(std::uint32_t line) const {
    constexpr std::size_t mostTypes = 4;
    const profile::Line* figures = figuresOf(line);
    if (figures == nullptr)
        return {};
    QStringList rows{QString{"Line %1 ran %2."}.arg(line).arg(countOf(figures->runs, "time"))};
    const profile::MemoryProfile& whole = *session_.whole().figures;
    if (figures->allocated.objects > 0) {
        for (const FateColumn& column : fateColumns)
            rows << column.title + (": " + amountText(figures_.fatesOf(*figures).*column.figure));
        if (const auto& alive = session_.alive().figures)
            rows.back() += ", " + textOf(alive->momentInWords());
        rows << "";
    }
    for (std::size_t index = 0; index < std::min(mostTypes, figures->sites.size()); ++index) {
        const profile::Site& site = whole.sites[figures->sites[index]];
        rows << textOf(whole.typeNameOf(site)) + ": " + amountText(site.allocated);
    }
    if (isStale())
        rows << "The source has changed since this run.";
    return rows.join('\n');
}

QRect FigureMargin::cell(std::size_t column, int top, int height) const {
    const auto edge = [this](std::size_t before) {
        const double ems = before == 0 ? 0 : runsWidth + bytesWidth * static_cast<double>(before - 1);
        return qRound(ems * look().textSize);
    };
    return {edge(column), top, edge(column + 1) - edge(column), height};
}

int FigureMargin::headingHeight() const {
    return document_.current().editor().mapTo(parentWidget(), QPoint{}).y() - y();
}

void FigureMargin::paint(Canvas& canvas, QRect /*area*/) {
    const bool stale = isStale();
    for (TextTools::Row row : document_.current().editor().tools().rowsInSight()) {
        row.top += headingHeight();
        if (const profile::Line* line = figuresOf(row.line))
            drawLine(canvas, row, *line, stale);
    }
    canvas.fill(QRect{width() - 1, 0, 1, height()}, canvas.theme().border);
    drawHeading(canvas);
}

void FigureMargin::drawHeading(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    canvas.fill(QRect{0, 0, width(), headingHeight()}, theme.chrome);
    canvas.fill(QRect{0, headingHeight() - 1, width(), 1}, theme.border);
    for (std::size_t column = 0; column < LineFigures::columnCount; ++column) {
        QRect place = cell(column, 0, headingHeight());
        canvas.hint(place, [column]() -> QString {
            if (column == 0)
                return "Runs: how often the line's busiest statement ran.";
            const FateColumn& fate = fateColumns[column - 1];
            return QString{"%1: %2\nClick to sort the table by it."}.arg(fate.title, fate.help);
        });
        canvas.fill(takeBottom(place, canvas.em(0.17)).adjusted(1, 0, 0, 0),
                    isStale() ? theme.border : LineFigures::colourOf(theme, column));
        canvas.text(place.adjusted(0, 0, -canvas.em(0.3), 0), LineFigures::headingOf(column), Face::Small,
                    theme.muted, Qt::AlignRight);
    }
}

void FigureMargin::drawLine(Canvas& canvas, const TextTools::Row& row, const profile::Line& line,
                            bool stale) {
    const Theme& theme = canvas.theme();
    canvas.hint({0, row.top, width(), row.height}, [&] { return describeLine(row.line); });
    const auto cells = figures_.cellsOf(line);
    const bool hasRoomForText = row.height >= canvas.em(0.9);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const auto& [text, heat] = cells[column];
        if (text.isEmpty())
            continue;
        const QRect place = cell(column, row.top, row.height).adjusted(1, 0, 0, -1);
        canvas.fill(
            place, stale ? theme.tint(theme.muted, 0.14 * heat) : LineFigures::groundOf(theme, column, heat));
        if (hasRoomForText)
            canvas.text(place.adjusted(-2, 0, -canvas.em(0.3), 1), text, Face::Small,
                        stale || heat < 0.1 ? theme.muted : theme.text, Qt::AlignRight);
    }
}

void FigureMargin::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    for (std::size_t column = 0; column < fateColumns.size(); ++column) {
        if (cell(column + 1, 0, headingHeight()).contains(point))
            headingClicked(column);
    }
    for (const TextTools::Row& row : document_.current().editor().tools().rowsInSight()) {
        const profile::Line* line = figuresOf(row.line);
        if (line != nullptr && QRect{0, row.top + headingHeight(), width(), row.height}.contains(point))
            lineClicked(line->place);
    }
}

void FigureMargin::wheelEvent(QWheelEvent* event) {
    document_.current().editor().tools().scrollBy(*event);
}

}  // namespace gclab::ui
