#include "ui/scenes/slide_painter.h"

#include <algorithm>

#include "core/analysis/headline.h"
#include "ui/charts/run_names.h"
#include "ui/charts/wording.h"
#include "ui/scenes/collector_title.h"
#include "ui/scenes/prose.h"
#include "ui/scenes/source_panel.h"

namespace gclab::ui {
namespace {

constexpr QSizeF slidePoints{960, 540};
constexpr double slideTextSize = 1.15;

RunRequest classroomRunLike(const RunDescription& run) {
    return {.settings = classroomSettings(run.collector)};
}

/// The settings in which a side differs from the other, or from its collector's for the classroom. The heap's
/// size is in the picture.
QString notableSettingsOf(const Lockstep& run, std::size_t side) {
    const RunDescription& own = run.side(side)->description();
    const std::vector<Assignment> differing =
        differingSettings(run.side(run.sideCount() - 1 - side)->description(), own);
    const Settings usual = settingsFor(classroomRunLike(own));
    QStringList notable;
    for (const Assignment& setting : own.settings) {
        const bool isUnusual = setting.key != "heap" &&
                               std::ranges::count(usual.parameters(), setting.key, &ParameterInfo::key) > 0 &&
                               usual.text(setting.key) != setting.value;
        if (isUnusual || std::ranges::count(differing, setting) > 0)
            notable << textOfSetting(setting);
    }
    return notable.join(", ");
}

}  // namespace

SlidePainter::SlidePainter(const Deck& deck) : deck_{deck}, scenes_{StepScene::sideBySide(deck.run)} {}

Page SlidePainter::pageOf(std::size_t index) {
    return {.title = textOf(deck_.title),
            .points = slidePoints,
            .fontPoints = scenes_.size() > 1 ? 10.0 : 11.0,
            .theme = deck_.theme,
            .draw = [this, index](Canvas& canvas, QRect area) { draw(canvas, area, index); }};
}

void SlidePainter::draw(Canvas& canvas, QRect area, std::size_t index) {
    const Slide& slide = deck_.slides[index];
    const Theme& theme = canvas.theme();
    Sketch sketch{canvas, labels_};
    for (std::size_t side = 0; side < scenes_.size(); ++side) {
        scenes_[side]->goTo(deck_.run.stepAt(slide.position, side));
        scenes_[side]->select(slide.selected);
        scenes_[side]->revealGarbage(!slide.asks);
    }

    area -= QMargins{canvas.em(1.8), canvas.em(1), canvas.em(1.8), canvas.em(0.8)};
    QRectF header = takeTop(area, canvas.em(2.8));
    const QString folio = (slide.heading.empty() ? "" : textOf(deck_.title).left(60) + "  ·  ") +
                          countText(index + 1) + " / " + countText(deck_.slides.size());
    sketch.label(sliceRight(header, sketch.widthOf(folio, {}) + sketch.em(1)), folio, {}, theme.muted,
                 Qt::AlignRight);
    if (slide.asks) {
        const QRectF place = sliceLeft(header, sketch.em(5.8));
        sketch.pill(place.adjusted(0, sketch.em(0.5), -sketch.em(0.8), -sketch.em(0.5)), "Predict",
                    {Face::Title, 1.05}, theme.surface, theme.accent);
    }
    sketch.label(header, textOf(slide.heading.empty() ? deck_.title : slide.heading).remove('`'),
                 {Face::Title, 1.75}, theme.text);
    drawText(canvas, area, slide);

    drawProgram(sketch, takeLeft(area, area.width() * (scenes_.size() > 1 ? 24 : 30) / 100), slide);
    const int gap = canvas.em(1.4);
    const int width = area.width() / static_cast<int>(scenes_.size()) - gap;
    for (std::size_t side = 0; side < scenes_.size(); ++side) {
        takeLeft(area, gap);
        QRect column = takeLeft(area, width);
        QRectF name = takeTop(column, canvas.em(1.7)).adjusted(0, 0, 0, -canvas.em(0.4));
        sketch.run(name, shortTitleOf(collectorFor(classroomRunLike(deck_.run.side(side)->description()))),
                   {Face::Title, 1.1}, theme.text);
        sketch.label(name, notableSettingsOf(deck_.run, side), {}, theme.muted);
        scenes_[side]->drawSide(canvas, column);
    }
}

void SlidePainter::drawText(Canvas& canvas, QRect& area, const Slide& slide) {
    if (!textHeight_) {
        textHeight_ = 0;
        for (const Slide& each : deck_.slides) {
            if (!each.text.empty())
                textHeight_ = std::max(*textHeight_,
                                       heightOfProse(canvas, area.width(), textOf(each.text), slideTextSize));
        }
    }
    QRect place = takeTop(area, std::min(*textHeight_, area.height() / 4));
    if (!slide.text.empty())
        drawProse(canvas, place, textOf(slide.text), slideTextSize);
    takeTop(area, canvas.em(0.7));
}

void SlidePainter::drawProgram(Sketch& sketch, QRect area, const Slide& slide) {
    Canvas& canvas = sketch.canvas();
    const StepScene& scene = *scenes_.front();
    const int source = drawSource(sketch, area.adjusted(0, 0, 0, -canvas.em(12)),
                                  scene.replay().description(), scene.replay().steps()[scene.step()].place);
    const QRect below = area.adjusted(0, source + canvas.em(0.7), 0, 0);
    if (scene.moment().find(slide.selected))
        scene.drawSelection(canvas, below);
    else
        scene.drawVariables(canvas, below);
}

}  // namespace gclab::ui
