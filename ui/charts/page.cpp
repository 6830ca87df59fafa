#include "ui/charts/page.h"

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Text is measured as on a screen of this many dots to the inch.
constexpr int layoutResolution = 96;

void drawPage(Canvas& canvas, const Page& page) {
    const QSizeF extent = page.extent();
    canvas.fill({0, 0, extent.width() + 1, extent.height() + 1}, page.theme.surface);
    page.draw(canvas, {QPoint{}, extent.toSize()});
}

/// At 1.5 pixels to the unit, thin lines would be one pixel or two by chance. So a page is drawn at a whole
/// number of pixels to the unit, and shrunk, unless it is so dense that one pixel makes no odds.
double densityToDrawAt(double wanted, QSize pixels) {
    constexpr double mostToShrink = 12e6;
    const bool whole = std::abs(wanted - std::round(wanted)) < 1e-6;
    if (whole || wanted >= 6 || static_cast<double>(pixels.width()) * pixels.height() > mostToShrink)
        return wanted;
    return std::ceil(1.5 * wanted);
}

/// Whether the attribute has any effect. Text has a font of its own, so a group needs none.
bool matters(const QXmlStreamAttribute& attribute, const QXmlStreamAttributes& all, QStringView element) {
    const QStringView name = attribute.name();
    if (name.startsWith(u"font-"))
        return element != u"g";
    if (name.endsWith(u"opacity"))
        return attribute.value() != u"1";
    if (name.startsWith(u"stroke-"))
        return all.value("stroke") != u"none";
    return attribute.value() != u"matrix(1,0,0,1,0,0)" && name != u"vector-effect";
}

QXmlStreamAttributes tidyAttributes(const QXmlStreamReader& reader) {
    const QXmlStreamAttributes all = reader.attributes();
    QXmlStreamAttributes kept;
    for (const QXmlStreamAttribute& attribute : all) {
        QString value = attribute.value().toString();
        if (attribute.name() == u"font-family" && value != "monospace")
            value += ", Helvetica, Arial, sans-serif";
        if (matters(attribute, all, reader.name()))
            kept.append(attribute.qualifiedName().toString(), value);
    }
    // Smoothed edges would show as seams between bars that touch.
    if (reader.name() == u"rect")
        kept.append("shape-rendering", "crispEdges");
    return kept;
}

/// Qt opens a group of some 300 bytes at every change of pen or brush, and leaves most of them empty. This
/// drops what says nothing, and gives the drawing its title and its size on paper.
QByteArray tidySvg(const QByteArray& svg, const Page& page) {
    QByteArray tidy;
    QXmlStreamReader reader{svg};
    QXmlStreamWriter writer{&tidy};
    reader.setNamespaceProcessing(false);
    writer.writeStartDocument();
    reader.readNextStartElement();
    writer.writeStartElement("svg");
    writer.writeDefaultNamespace("http://www.w3.org/2000/svg");
    writer.writeAttribute("width", QString::number(page.points.width()) + "pt");
    writer.writeAttribute("height", QString::number(page.points.height()) + "pt");
    writer.writeAttribute("viewBox", reader.attributes().value("viewBox").toString());
    writer.writeTextElement("title", printable(page.title));

    const std::function<void(const std::function<void()>&)> copyChildren = [&](const auto& openParent) {
        while (reader.readNextStartElement()) {
            const QString name = reader.name().toString();
            bool open = false;
            const auto openOnce = [&, attributes = tidyAttributes(reader)] {
                if (std::exchange(open, true))
                    return;
                openParent();
                writer.writeStartElement(name);
                writer.writeAttributes(attributes);
            };
            if (name == "g") {
                copyChildren(openOnce);
            } else if (name == "title" || name == "desc" || name == "defs") {
                reader.skipCurrentElement();
            } else {
                openOnce();
                writer.writeCharacters(reader.readElementText());
            }
            if (open)
                writer.writeEndElement();
        }
    };
    copyChildren([] {});
    writer.writeEndDocument();
    if (reader.hasError())
        throw std::logic_error{"Qt wrote an SVG that cannot be read: " + reader.errorString().toStdString()};
    return tidy;
}

}  // namespace

QImage imageOf(const Page& page, QSize pixels) {
    const double wanted = pixels.width() / page.extent().width();
    const double density = densityToDrawAt(wanted, pixels);
    QImage image{pixels * (density / wanted), QImage::Format_RGB32};
    if (image.isNull())
        throw std::runtime_error{"There is not enough memory for an image of that size."};
    image.fill(page.theme.surface);
    {
        Canvas canvas{image, page.theme, Page::textSize};
        canvas.painter().scale(density, density);
        drawPage(canvas, page);
    }
    return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray svgOf(const Page& page) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(layoutResolution);
    generator.setViewBox(QRectF{{}, page.extent()});
    {
        Canvas canvas{generator, page.theme, Page::textSize};
        drawPage(canvas, page);
    }
    return tidySvg(buffer.data(), page);
}

QByteArray pdfOf(std::span<const Page> pages) {
    const Page& first = pages.front();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer{&buffer};
    writer.setTitle(printable(first.title));
    writer.setCreator("gclab");
    writer.setResolution(layoutResolution);
    writer.setPageSize(QPageSize{first.points, QPageSize::Point, {}, QPageSize::ExactMatch});
    writer.setPageMargins({});
    {
        Canvas canvas{writer, first.theme, Page::textSize};
        const double scale = first.fontPoints * layoutResolution / 72 / Page::textSize;
        canvas.painter().scale(scale, scale);
        for (const Page& page : pages) {
            if (&page != &first)
                writer.newPage();
            drawPage(canvas, page);
        }
    }
    return buffer.data();
}

}  // namespace gclab::ui
