#include "ui/charts/wording.h"
#include "ui/scenes/panels.h"
#include "ui/scenes/prose.h"

namespace gclab::ui {

void drawSentenceOf(Sketch& sketch, const Stage& stage, QRect area) {
    const Theme& theme = sketch.theme();
    const CollectorTerms& terms = stage.replay->description().terms;
    const Step& step = stage.step;
    const bool hasFailed =
        step.action == Action::StoreMissed ||
        (step.action == Action::Ended && stage.replay->ending().outcome != Outcome::Finished);
    QString who = step.action == Action::Ended ? "The end" : "Program";
    QString what = step.place.line > 0 ? "line " + QString::number(step.place.line) : "";
    QColor colour = hasFailed ? theme.worse : theme.muted;
    if (step.pause > 0 && step.action != Action::Ended) {
        who = nameOfPause(step.pause - 1);
        what =
            step.action == Action::PauseBegan ? "begins" : (step.action == Action::PauseEnded ? "ends" : "");
        colour = theme.accent;
    }
    if (step.phase && *step.phase < terms.phases.size()) {
        what = textOf(terms.phases[*step.phase].name);
        colour = theme.phaseColours(terms)[*step.phase];
        sketch.canvas().hint(area, [&] { return textOf(terms.phases[*step.phase].explanation); });
    }

    sketch.box(area, sketch.em(0.3), theme.tint(colour, 0.13));
    sketch.canvas().fill(takeLeft(area, qRound(sketch.em(0.3))), colour);
    area.adjust(qRound(sketch.em(0.6)), 2, -qRound(sketch.em(0.5)), -2);
    const bool isWide = area.width() > sketch.em(45);
    const QRectF side = takeLeft(area, qRound(sketch.em(isWide ? 7 : 5.8)));
    const double size = isWide ? 0.95 : 0.85;
    const QRectF line{side.left(), side.center().y() - sketch.em(what.isEmpty() ? 0.6 : 1.2),
                      side.width() - sketch.em(0.5), sketch.em(1.2)};
    sketch.label(line, who, {Face::Title, size}, theme.text);
    sketch.label(line.translated(0, line.height()), what, {Face::Body, size}, theme.tint(theme.text, 0.8));
    drawSentenceText(sketch.canvas(), area,
                     textOf(sentenceFor(*stage.replay, stage.index,
                                        stage.revealsGarbage ? Answers::Given : Answers::Withheld)),
                     isWide ? 1.2 : 1.05);
}

}  // namespace gclab::ui
