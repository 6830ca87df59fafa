#include "ui/charts/report.h"

#include <QFileInfo>
#include <algorithm>
#include <span>
#include <stdexcept>

#include "core/files/atomic_file.h"
#include "core/settings/spelling.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/figure.h"
#include "ui/charts/page.h"
#include "ui/charts/report_tables.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

constexpr const char* preamble =
    "Counts and sizes are measured on a simulated heap. All times are model time: each unit of work has a "
    "fixed cost.";

constexpr const char* styleSheet = R"(
body { font: 15px/1.45 Inter, Helvetica, Arial, sans-serif; color: #1b2028; background: #fff;
       max-width: 60em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
h2 { font-size: 1.15em; margin-top: 1.8em } p, figcaption, td:first-child { color: #5d6675 }
table { border-collapse: collapse; min-width: 28em; font-variant-numeric: tabular-nums }
th, td { padding: .2em 0 .2em 2em; text-align: right; border-bottom: 1px solid #ebedf1 }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
figure { margin: 2.5em 0; break-inside: avoid } figcaption { font-size: .9em; text-align: center }
svg { width: 100%; height: auto })";

constexpr QSizeF a4{595, 842};
constexpr double reportFont = 8.5;
/// In lines of text.
constexpr int linesOnPage = 58;
constexpr int linesForChart = 19;

struct ReportChart {
    QString caption;
    Exhibit exhibit;
};

struct Report {
    QString title;
    QStringList notes;
    std::vector<ReportTable> tables;
    std::vector<ReportChart> charts;
};

QStringList notesOn(const std::vector<SavedRun>& runs) {
    const auto runtimeOf = [](const SavedRun& run) { return run.timeline->description().terms.logFormat; };
    QStringList notes{preamble};
    if (std::ranges::count(runs, runtimeOf(runs.front()), runtimeOf) < std::ssize(runs))
        notes << "These collectors model different runtimes, each with its own object layout and its own "
                 "costs.";
    return notes;
}

Report reportOf(const std::vector<SavedRun>& runs) {
    const QStringList names = namesOf(runs);
    const QString title = textOf(runs.front().timeline->description().title);
    Report report{runs.size() > 1 ? title + ": " + countOf(runs.size(), "run") + " compared" : title,
                  notesOn(runs), tablesOf(runs)};
    for (const ChartDefinition& definition : chartDefinitions()) {
        const std::unique_ptr<Chart> chart = definition.create();
        const auto fills = [&](const SavedRun& run) { return chart->whyEmpty(*run.timeline).isEmpty(); };
        const bool shared = chart->comparesRuns() || runs.size() == 1;
        if (chart->comparesRuns() ? std::ranges::any_of(runs, fills) : fills(runs.front()))
            report.charts.push_back(
                {textOf(definition.summary) + (shared ? "." : ", for " + names.front() + '.'),
                 exhibitOf(definition, {.runs = runs})});
    }
    return report;
}

void drawChart(Canvas& canvas, QRect area, const ReportChart& chart) {
    drawFigure(canvas, area, chart.exhibit, {.title = false, .settings = false});
}

QString escaped(const QString& text) {
    return printable(text).toHtmlEscaped();
}

QString htmlOf(const ReportTable& table) {
    QString html = "<h2>" + escaped(table.title) + "</h2>\n<table>\n";
    for (const QStringList& row : table.rows) {
        const QString tag = table.hasHeader && &row == &table.rows.front() ? "th>" : "td>";
        html += "<tr>";
        for (const QString& cell : row)
            html += '<' + tag + escaped(cell) + "</" + tag;
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

QByteArray htmlOf(const Report& report) {
    QString html =
        QString{
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<title>%1</title>\n<style>%2</style>\n<h1>%1</h1>\n<p>%3</p>\n"}
            .arg(escaped(report.title), styleSheet, escaped(report.notes.join(' ')));
    for (const ReportTable& table : report.tables)
        html += htmlOf(table);
    for (const ReportChart& chart : report.charts) {
        const QByteArray svg =
            svgOf({chart.caption, {675, 300}, 10.5, Theme::light(), [&](Canvas& canvas, QRect area) {
                       drawChart(canvas, area, chart);
                   }});
        html += "<figure>" + QString::fromUtf8(svg.sliced(svg.indexOf("<svg"))) + "<figcaption>" +
                escaped(chart.caption) + "</figcaption></figure>\n";
    }
    return (html + "</html>\n").toUtf8();
}

/// Something that stays on one page.
struct Block {
    int lines = 1;
    std::function<void(Canvas&, QRect)> draw;
    /// A heading needs room for some of what follows it.
    int linesAfter = 0;
};

void drawRow(Canvas& canvas, QRect line, const QStringList& cells, bool isHeader) {
    const Theme& theme = canvas.theme();
    const int labelWidth = canvas.em(14);
    const auto values = static_cast<int>(cells.size()) - 1;
    const int width = std::min((line.width() - labelWidth) / values, canvas.em(18));
    canvas.fill(QRect{line.left(), line.bottom(), labelWidth + values * width, 1},
                isHeader ? theme.border : theme.grid);
    canvas.text(takeLeft(line, labelWidth), cells.front(), Face::Body, theme.muted);
    for (const QString& cell : cells.sliced(1))
        canvas.text(takeLeft(line, width).adjusted(canvas.em(0.5), 0, 0, 0), cell,
                    isHeader ? Face::Title : Face::Body, theme.text, Qt::AlignRight);
}

std::vector<Block> blocksOf(const Report& report) {
    std::vector<Block> blocks{
        {4, [&](Canvas& canvas, QRect area) {
             canvas.text(takeTop(area, canvas.em(2.6)), report.title, Face::Figure, canvas.theme().text);
             for (const QString& note : report.notes)
                 canvas.text(takeTop(area, canvas.lineHeight()), note, Face::Small, canvas.theme().muted);
         }}};
    for (const ReportTable& table : report.tables) {
        blocks.push_back({2,
                          [&](Canvas& canvas, QRect area) {
                              canvas.text(takeBottom(area, canvas.em(2)), table.title, Face::Title,
                                          canvas.theme().text);
                          },
                          3});
        for (const QStringList& row : table.rows) {
            blocks.push_back({1, [&](Canvas& canvas, QRect area) {
                                  drawRow(canvas, area, row, table.hasHeader && &row == &table.rows.front());
                              }});
        }
    }
    for (const ReportChart& chart : report.charts) {
        blocks.push_back({linesForChart, [&](Canvas& canvas, QRect area) {
                              takeTop(area, canvas.em(0.6));
                              canvas.text(takeBottom(area, canvas.em(1)), chart.caption, Face::Small,
                                          canvas.theme().muted, Qt::AlignHCenter);
                              drawChart(canvas, area.adjusted(-canvas.em(1.5), 0, canvas.em(1.5), 0), chart);
                          }});
    }
    return blocks;
}

Page pageWith(std::span<const Block> blocks, const QString& title, std::size_t number) {
    return {title, a4, reportFont, Theme::light(), [=](Canvas& canvas, QRect area) {
                area -= QMargins{canvas.em(5.5), canvas.em(4.5), canvas.em(5.5), canvas.em(3)};
                canvas.text(takeBottom(area, canvas.em(3)), countText(number), Face::Small,
                            canvas.theme().muted, Qt::AlignRight);
                const int lineHeight = area.height() / linesOnPage;
                for (const Block& block : blocks)
                    block.draw(canvas, takeTop(area, block.lines * lineHeight));
            }};
}

QByteArray pdfOf(const Report& report) {
    const std::vector<Block> blocks = blocksOf(report);
    std::vector<Page> pages;
    for (auto first = blocks.begin(); first != blocks.end();) {
        auto last = first;
        for (int lines = 0; last != blocks.end() && lines + last->lines + last->linesAfter <= linesOnPage;
             ++last)
            lines += last->lines;
        pages.push_back(pageWith({first, last}, report.title, pages.size() + 1));
        first = last;
    }
    return ui::pdfOf(pages);
}

}  // namespace

void writeReport(const std::vector<SavedRun>& runs, const std::string& path) {
    const QString ending = QFileInfo{textOf(path)}.suffix().toLower();
    if (ending != "pdf" && ending != "html")
        throw std::invalid_argument{"The name of a report must end in .pdf or .html, unlike " +
                                    quoteTyped(path) + '.'};
    AtomicFile file{path};
    const Report report = reportOf(runs);
    const QByteArray bytes = ending == "pdf" ? pdfOf(report) : htmlOf(report);
    file.write({bytes.begin(), bytes.end()});
    file.commit();
}

}  // namespace gclab::ui
