#include "ui/charts/figure.h"

#include <QBuffer>
#include <QImage>
#include <algorithm>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QString settingsOf(const RunDescription& run, const std::optional<std::vector<std::string>>& notableKeys) {
    std::vector<Assignment> settings = run.settings;
    if (notableKeys) {
        const auto placeOf = [&](const Assignment& setting) {
            return std::ranges::find(*notableKeys, setting.key);
        };
        std::erase_if(settings,
                      [&](const Assignment& setting) { return placeOf(setting) == notableKeys->end(); });
        std::ranges::sort(settings, {}, placeOf);
    }
    QStringList words{textOf(run.collector)};
    // A line may break between two settings, and not at a space or a hyphen within one.
    for (const Assignment& setting : settings)
        words << textOf(setting.key + '=' + setting.value).replace(' ', QChar::Nbsp).replace('-', "-\u2060");
    if (settings.size() < run.settings.size())
        words << QString{"otherwise defaults"}.replace(' ', QChar::Nbsp);
    return words.join(",  ");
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
    canvas.paragraph(area, settingsOf(run, style.notableKeys), Face::Small, theme.muted);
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
