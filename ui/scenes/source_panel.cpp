#include "ui/scenes/source_panel.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "core/language/syntax/vocabulary.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Of a character of code, in ems of its own size.
constexpr double codeAdvance = 0.602;
constexpr qsizetype longestSourceLine = 200;

QStringList sourceLinesOf(const FileDescription& file) {
    static const QRegularExpression lineBreak{"\r\n|[\n\r]"};
    QStringList lines = textOf(file.text).split(lineBreak);
    if (lines.size() > 1 && lines.back().isEmpty())
        lines.removeLast();
    for (QString& line : lines)
        line = line.left(longestSourceLine).replace('\t', "    ");
    return lines;
}

/// Each run stands at its own column, so that the line holds its shape in any fixed-width font.
void drawCodeLine(Sketch& sketch, const QRectF& place, QString line, Lettering lettering, double advance) {
    static const QRegularExpression token{R"re((//.*)|("(?:\\.|[^"\\])*")|(\w+))re",
                                          QRegularExpression::UseUnicodePropertiesOption};
    const Theme& theme = sketch.theme();
    if (const auto room = static_cast<qsizetype>(place.width() / advance); line.size() > room)
        line = line.left(std::max<qsizetype>(0, room - 1)) + "…";
    qsizetype done = 0;
    const auto drawUpTo = [&](qsizetype end, const QColor& colour) {
        while (done < end && line[done].isSpace())
            ++done;
        sketch.label(place.adjusted(static_cast<double>(done) * advance, 0, advance, 0),
                     line.mid(done, end - done), lettering, colour);
        done = end;
    };
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        if (match.hasCaptured(3) && !language::syntax::isKeyword(match.captured().toStdString()))
            continue;
        drawUpTo(match.capturedStart(), theme.text);
        drawUpTo(match.capturedEnd(), match.hasCaptured(3) ? theme.accent : theme.muted);
    }
    drawUpTo(line.size(), theme.text);
}

}  // namespace

int drawSource(Sketch& sketch, QRect area, const RunDescription& run, const SourcePlace& place) {
    const Theme& theme = sketch.theme();
    const int margin = qRound(sketch.em(0.4));
    const QStringList lines = sourceLinesOf(run.files.at(place.file));
    const qsizetype digits = QString::number(lines.size()).size();
    const qsizetype columns =
        std::ranges::max(lines, {}, [](const QString& line) { return line.size(); }).size() + digits + 4;
    const double pixels = std::floor(std::clamp(area.width() / (static_cast<double>(columns) * codeAdvance),
                                                sketch.em(0.75), sketch.em(0.95)));
    const Lettering lettering{Face::Code, pixels / sketch.em(1)};
    const double advance = pixels * codeAdvance;
    const int pitch = qRound(pixels * 1.4);

    // It scrolls by half a page at a time, so that most steps move only the mark.
    const qsizetype rows = std::max(2, (area.height() - 2 * margin) / pitch);
    const qsizetype current = static_cast<qsizetype>(place.line) - 1;
    const qsizetype first = std::clamp<qsizetype>((current - rows / 4) / (rows / 2) * (rows / 2), 0,
                                                  std::max<qsizetype>(0, lines.size() - rows));
    area.setHeight(static_cast<int>(std::min(rows, lines.size())) * pitch + 2 * margin);
    const int used = area.height();
    sketch.box(area, sketch.em(0.35), theme.chrome);
    takeTop(area, margin);
    for (qsizetype index = first; index < std::min(lines.size(), first + rows); ++index) {
        QRectF line = takeTop(area, pitch);
        if (index == current) {
            sketch.canvas().fill(line, theme.tint(theme.worse, 0.2));
            sketch.arrowhead({line.left() + 1.3 * advance, line.center().y()}, {1, 0}, advance * 1.1,
                             theme.worse);
        }
        sketch.label(sliceLeft(line, (static_cast<double>(digits) + 1.6) * advance),
                     QString::number(index + 1), lettering, theme.muted, Qt::AlignRight);
        drawCodeLine(sketch, line.adjusted(advance, 0, -advance / 2, 0), lines[index], lettering, advance);
    }
    return used;
}

}  // namespace gclab::ui
