#include "ui/charts/figure.h"

#include <QBuffer>
#include <QImage>
#include <algorithm>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

void drawSettings(Canvas& canvas, QRect& area, const RunDescription& run,
                  const std::vector<std::string>& chosenKeys) {
    QStringList chosen{textOf(run.collector)};
    QStringList others;
    for (const Assignment& setting : run.settings) {
        // A line may break between two settings, and not at a hyphen within one.
        const QString text =
            textOf(setting.key + '=' + setting.value).replace(' ', QChar::Nbsp).replace('-', "-\u2060");
        (std::ranges::count(chosenKeys, setting.key) > 0 ? chosen : others) << text;
    }
    canvas.paragraph(area, chosen.join(",  "), Face::Body, canvas.theme().text);
    canvas.paragraph(area, others.join(",  "), Face::Small, canvas.theme().muted);
}

}  // namespace

void drawFigure(QPaintDevice& device, const ChartDefinition& chart, const Scene& scene,
                const FigureStyle& style) {
    const Theme& theme = style.theme;
    const RunDescription& run = scene.timeline.description();
    Canvas canvas{device, theme, style.textSize};
    QRect area{QPoint{}, style.size};
    canvas.fill(area, theme.surface);
    area -= QMargins{canvas.em(2), canvas.em(1.4), canvas.em(2), canvas.em(1.2)};

    canvas.text(takeTop(area, canvas.em(2.2)), textOf(run.title), Face::Figure, theme.text);
    drawSettings(canvas, area, run, style.chosenKeys);
    takeTop(area, canvas.em(1));
    const QRect footer = takeBottom(area, canvas.em(1.8));
    if (chart.form == ChartForm::Time)
        canvas.text(footer.adjusted(gutterWidth(canvas), 0, 0, 0), "model time", Face::Body, theme.muted,
                    Qt::AlignHCenter);
    else if (chart.form == ChartForm::OnePause || scene.selectedPause)
        canvas.text(footer, "In model time", Face::Small, theme.muted);
    else
        canvas.text(footer, "After " + textOf(scene.timeline.latest().time) + " of model time", Face::Small,
                    theme.muted);
    chart.create()->draw(canvas, area, textOf(chart.title), scene);
}

QByteArray pngOf(const ChartDefinition& chart, const Scene& scene, const FigureStyle& style) {
    QImage image{style.size * style.density, QImage::Format_RGB32};
    image.setDevicePixelRatio(style.density);
    drawFigure(image, chart, scene, style);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

}  // namespace gclab::ui
