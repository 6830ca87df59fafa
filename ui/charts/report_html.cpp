#include <variant>

#include "ui/charts/figure.h"
#include "ui/charts/page.h"
#include "ui/charts/report.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

constexpr const char* styleSheet = R"(
body { font: 15px/1.45 Inter, Helvetica, Arial, sans-serif; color: #1b2028; background: #fff;
       max-width: 60em; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word }
h2 { font-size: 1.15em; margin-top: 1.8em } .note, figcaption, td:first-child { color: #5d6675 }
table { border-collapse: collapse; min-width: 28em; font-variant-numeric: tabular-nums }
th, td { padding: .2em 0 .2em 1.4em; text-align: right; border-bottom: 1px solid #ebedf1 }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
figure { margin: 2.5em 0; break-inside: avoid } figcaption { font-size: .9em; text-align: center }
.answer { font-size: 1.4em; font-weight: 600 } .warning { color: #bf4500 } section p { margin: .3em 0 }
td + td { white-space: nowrap }
.listing { width: 100%; font-size: .85em } .listing th { font-weight: normal; color: #5d6675 }
.listing td, .listing th { padding: 0 .4em; text-align: right; vertical-align: top; white-space: nowrap }
.listing td { border: 0; color: inherit } .listing td:nth-last-child(2) { color: #5d6675 }
.listing td:last-child { width: 100%; text-align: left; font-family: monospace; white-space: pre-wrap;
                         overflow-wrap: anywhere }
svg { width: 100%; height: auto })";

QString escaped(const QString& text) {
    return printable(text).toHtmlEscaped();
}

QString paragraphOf(const QString& text, const QString& role) {
    return "<p class=\"" + role + "\">" + escaped(text) + "</p>\n";
}

QString markupOf(const Finding& finding) {
    QString html = "<section>\n<h2>" + escaped(finding.heading) + "</h2>\n";
    if (!finding.answer.isEmpty())
        html += paragraphOf(finding.answer, "answer");
    for (const QString& warning : finding.warnings)
        html += paragraphOf(warning, "warning");
    for (QString detail : finding.details)
        html += paragraphOf(detail.replace('\n', "; "), "detail");
    return html + "</section>\n";
}

QString markupOf(const ReportTable& table) {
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

QString markupOf(const ReportChart& chart) {
    const QByteArray svg =
        svgOf({chart.caption, {675, 300}, 10.5, Theme::light(), [&](Canvas& canvas, QRect area) {
                   drawFigure(canvas, area, chart.exhibit, {.title = false, .settings = false});
               }});
    return "<figure>" + QString::fromUtf8(svg.sliced(svg.indexOf("<svg"))) + "<figcaption>" +
           escaped(chart.caption) + "</figcaption></figure>\n";
}

}  // namespace

QByteArray htmlOf(const Report& report) {
    QString html =
        QString{
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<title>%1</title>\n<style>%2</style>\n<h1>%1</h1>\n"}
            .arg(escaped(report.title), styleSheet);
    html += paragraphOf(report.notes.join(' '), "note");
    for (const auto& part : report.parts)
        html += std::visit([](const auto& one) { return markupOf(one); }, part);
    return (html + "</html>\n").toUtf8();
}

}  // namespace gclab::ui
