#include "ui/step/scrubber.h"

#include <QMouseEvent>
#include <algorithm>

#include "core/replay/explanation.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {

Scrubber::Scrubber(StepSession& session, const Look& look) : PaintedPanel{look}, session_{session} {
    ui::describe(*this, "Timeline",
                 "Every step of the run, with the collector's pauses and phases. Drag along it.");
}

std::vector<Scrubber::Stint> Scrubber::stintsOf(const Lockstep& run, std::size_t side) {
    std::vector<Stint> stints;
    for (Position position = 0; position < run.size(); ++position) {
        const Step& step = run.side(side)->steps()[run.stepAt(position, side)];
        if ((step.pause == 0 && !step.phase) || !run.moved(position, side))
            continue;
        if (stints.empty() || stints.back().end != position || stints.back().pause != step.pause ||
            stints.back().phase != step.phase)
            stints.push_back({position, position, step.pause, step.phase});
        ++stints.back().end;
    }
    return stints;
}

void Scrubber::refresh() {
    const Stepper& stepper = session_.stepper();
    std::vector<std::shared_ptr<const Replay>> replays(stepper.sideCount());
    for (std::size_t side = 0; side < replays.size(); ++side)
        replays[side] = stepper.run()->side(side);
    if (replays != replays_) {
        replays_ = std::move(replays);
        tracks_.clear();
        for (std::size_t side = 0; side < replays_.size(); ++side)
            tracks_.push_back(stintsOf(*stepper.run(), side));
    }
    update();
}

int Scrubber::xOf(double position) const {
    return area_.left() +
           qRound(position * area_.width() / static_cast<double>(session_.stepper().run()->size()));
}

Scrubber::Position Scrubber::positionUnder(int x) const {
    const auto across = static_cast<Position>(std::clamp(x - area_.left(), 0, area_.width() - 1));
    const Position size = session_.stepper().run()->size();
    return x >= area_.right() ? size - 1 : across * size / static_cast<Position>(area_.width());
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && session_.stepper().run() != nullptr && !area_.isEmpty())
        session_.stepper().goTo(positionUnder(event->pos().x()));
}

void Scrubber::paint(Canvas& canvas, QRect area) {
    area_ = area;
    if (!session_.stepper().run() || area.isEmpty())
        return;
    area.adjust(0, canvas.em(0.2), 0, -canvas.em(0.4));
    drawScreens(canvas, takeTop(area, canvas.em(0.9)));
    QRect rest = area;
    const int height = area.height() / static_cast<int>(std::max<std::size_t>(1, tracks_.size()));
    for (std::size_t side = 0; side < tracks_.size(); ++side)
        drawTrack(canvas, takeTop(rest, height).adjusted(0, 1, 0, -1), side);
    drawHandle(canvas, area);
    canvas.hint(rect(), [&] { return describe(positionUnder(canvas.pointer()->x())); });
}

void Scrubber::drawTrack(Canvas& canvas, QRect track, std::size_t side) const {
    const Theme& theme = canvas.theme();
    const CollectorTerms& terms = replays_[side]->description().terms;
    const auto colours = theme.phaseColours(terms);
    // The program is a thin line, and the collector's work a block on it.
    QRect line{track.left(), track.center().y() - 1, track.width(), std::max(3, canvas.em(0.25))};
    canvas.fill(line, theme.border);
    line.setRight(xOf(static_cast<double>(session_.stepper().position()) + 0.5));
    canvas.fill(line, theme.accent);
    int drawnTo = track.left();
    for (const Stint& stint : tracks_[side]) {
        const int left = xOf(static_cast<double>(stint.first));
        const int right = std::max(left + 1, xOf(static_cast<double>(stint.end)));
        if (right <= drawnTo)
            continue;
        drawnTo = right;
        const QColor& colour = stint.phase ? colours.at(*stint.phase) : theme.muted;
        const int inset = stint.pause == 0 ? track.height() / 4 : 0;
        const QRect block{left, track.top() + inset, right - left, track.height() - 2 * inset};
        canvas.fill(block, theme.tint(colour, block.width() > 3 ? 0.4 : 1));
        canvas.fill(QRect{block.topLeft(), QSize{1, block.height()}}, colour);
        canvas.fill(QRect{left, block.bottom() - 1, block.width(), 2}, colour);
        const QString name = stint.phase ? labelOf(terms.phases.at(*stint.phase)) : QString{};
        if (inset == 0 && block.width() > canvas.em(1.5) &&
            canvas.widthOf(name, Face::Small) + 2 < block.width())
            canvas.text(block.adjusted(0, -1, 0, -1), name, Face::Small, theme.text, Qt::AlignHCenter);
    }
}

void Scrubber::drawScreens(Canvas& canvas, QRect row) const {
    const Theme& theme = canvas.theme();
    const std::vector<Cue>& cues = session_.cues();
    for (const Cue& cue : cues) {
        const bool current = cue.position == cues[session_.screen()].position;
        canvas.marker(QPointF(xOf(static_cast<double>(cue.position) + 0.5), row.center().y()),
                      canvas.em(0.55), current ? Shape::Dot : Shape::Ring,
                      current ? theme.accent : theme.muted);
    }
}

void Scrubber::drawHandle(Canvas& canvas, QRect area) const {
    const int x = xOf(static_cast<double>(session_.stepper().position()) + 0.5);
    canvas.fill(QRect{x - 1, area.top(), 2, area.height()}, canvas.theme().text);
    canvas.marker(QPointF(x, area.top() - canvas.em(0.1)), canvas.em(0.8), Shape::Triangle,
                  canvas.theme().text);
}

QString Scrubber::describe(Position position) const {
    const Lockstep& run = *session_.stepper().run();
    QStringList lines{"Step " + countText(position + 1)};
    for (std::size_t side = 0; side < run.sideCount(); ++side)
        lines << textOf(sentenceFor(*run.side(side), run.stepAt(position, side), session_.answers()))
                     .remove('`');
    return lines.join('\n');
}

}  // namespace gclab::ui
