#include "ui/charts/figure.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/files/atomic_file.h"
#include "core/settings/spelling.h"
#include "ui/charts/chart.h"
#include "ui/charts/page.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Settings that would crowd out the chart end in an ellipsis.
void drawSettings(Canvas& canvas, QRect& area, QStringList settings) {
    // A line may break between two settings, and not within one.
    const QString gap = ",  ";
    for (int lines = std::max(1, area.height() / canvas.em(7)); lines > 0 && !settings.isEmpty(); --lines) {
        QString line = settings.takeFirst();
        while (!settings.isEmpty() && (lines == 1 || canvas.widthOf(line + gap + settings.front() + ',',
                                                                    Face::Body) <= area.width()))
            line += gap + settings.takeFirst();
        canvas.text(takeTop(area, canvas.em(1.25)), settings.isEmpty() ? line : line + ',', Face::Body,
                    canvas.theme().text);
    }
}

Page pageOf(const Exhibit& exhibit, const FigureStyle& style) {
    style.check();
    const std::array themes{Theme::light, Theme::dark, Theme::greyscale};
    return {.title = exhibit.title + ": " + textOf(exhibit.name),
            .points = style.points(),
            .fontPoints = style.fontPoints(),
            .theme = themes[static_cast<std::size_t>(style.colouring)](),
            .draw = [&](Canvas& canvas, QRect area) { drawFigure(canvas, area, exhibit, style); }};
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw std::runtime_error{"There is not enough memory for a PNG of that size."};
    return buffer.data();
}

void writeWhole(const QByteArray& bytes, const std::string& path) {
    AtomicFile file{path};
    file.write({bytes.begin(), bytes.end()});
    file.commit();
}

std::string shellQuoted(const std::string& word) {
    static const QRegularExpression harmless{R"(\A[A-Za-z0-9_@%+:,./-][A-Za-z0-9_@%+:,./=-]*\z)"};
    QString text = textOf(word);
    return harmless.match(text).hasMatch() ? word
                                           : ('\'' + text.replace('\'', R"('\'')") + '\'').toStdString();
}

/// So that it is not taken for a flag.
std::string asOperand(const std::string& path) {
    return path.starts_with('-') ? "./" + path : path;
}

}  // namespace

FigureFormat formatOf(const std::string& path) {
    const QStringList endings{"png", "svg", "pdf", "csv"};
    const qsizetype index = endings.indexOf(QFileInfo{textOf(path)}.suffix().toLower());
    if (index < 0)
        throw std::invalid_argument{quoteTyped(path) + " must end in .png, .svg, .pdf or .csv."};
    return static_cast<FigureFormat>(index);
}

void drawFigure(Canvas& canvas, QRect area, const Exhibit& exhibit, const FigureStyle& style) {
    const Theme& theme = canvas.theme();
    const int margin = std::clamp(area.width() / 40, canvas.em(0.5), canvas.em(2));
    area -= QMargins{margin, margin * 2 / 3, std::max(margin, canvas.em(1.6)), margin / 2};
    const QRect footer = takeBottom(area, canvas.em(1.6));
    if (exhibit.footnoteNamesAxis && footer.width() > canvas.em(26))
        canvas.text(footer.adjusted(gutterWidth(canvas), 0, 0, 0), exhibit.footnote, Face::Small, theme.muted,
                    Qt::AlignHCenter);
    else
        canvas.text(footer, exhibit.footnote, Face::Small, theme.muted, Qt::AlignRight);

    // The chart comes first, so a small figure goes without.
    const auto hasRoom = [&] { return area.height() > canvas.em(13); };
    const int top = area.top();
    if (style.title && hasRoom())
        canvas.text(takeTop(area, canvas.em(2.2)), exhibit.title, Face::Figure, theme.text);
    if (style.settings && hasRoom())
        drawSettings(canvas, area, exhibit.chosenSettings);
    takeTop(area, area.top() > top ? canvas.em(0.8) : 0);
    exhibit.draw(canvas, area, style);
}

QImage imageOf(const Exhibit& exhibit, const FigureStyle& style) {
    QImage image = imageOf(pageOf(exhibit, style), style.pixels());
    const double metres = style.points().width() / 72 * 0.0254;
    image.setDotsPerMeterX(qRound(image.width() / metres));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QImage previewOf(const Exhibit& exhibit, const FigureStyle& style, QSize room) {
    const Page page = pageOf(exhibit, style);
    return imageOf(page, page.points.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
}

QByteArray bytesOf(const Exhibit& exhibit, const FigureStyle& style, FigureFormat format) {
    switch (format) {
        case FigureFormat::Png: return pngOf(imageOf(exhibit, style));
        case FigureFormat::Svg: return svgOf(pageOf(exhibit, style));
        case FigureFormat::Pdf: return pdfOf(std::array{pageOf(exhibit, style)});
        case FigureFormat::Csv: break;
    }
    return QByteArray::fromStdString(csvOf(exhibit.table(style)));
}

std::function<void()> writerOf(const Exhibit& exhibit, const FigureStyle& style, const std::string& path) {
    const FigureFormat format = formatOf(path);
    if (format == FigureFormat::Csv)
        return [table = exhibit.table(style), path] { writeCsv(table, path); };
    if (format == FigureFormat::Png)
        return [image = imageOf(exhibit, style), path] { writeWhole(pngOf(image), path); };
    return [bytes = bytesOf(exhibit, style, format), path] { writeWhole(bytes, path); };
}

void writeFigure(const Exhibit& exhibit, const FigureStyle& style, const std::string& path) {
    writerOf(exhibit, style, path)();
}

std::string commandFor(const Exhibit& exhibit, const FigureStyle& style, const std::string& input,
                       const std::string& output) {
    std::string line = "gclab export";
    for (const std::vector<std::string>& words : {{asOperand(input), "--chart", exhibit.name},
                                                  exhibit.flags,
                                                  style.flags(),
                                                  {"-o", asOperand(output)}}) {
        for (const std::string& word : words)
            line += ' ' + shellQuoted(word);
    }
    return line;
}

}  // namespace gclab::ui
