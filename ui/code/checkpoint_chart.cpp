#include "ui/code/checkpoint_chart.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

std::uint64_t placeAfter(std::uint64_t place, int steps, std::uint64_t least, std::uint64_t most) {
    return std::clamp<std::uint64_t>(std::max<std::int64_t>(0, static_cast<std::int64_t>(place) + steps),
                                     least, most);
}

}  // namespace

CheckpointChart::CheckpointChart(CodeSession& session, const Look& look)
    : PaintedPanel{look}, session_{session} {
    describe(*this, "Heap at each collection",
             "Click the collection to examine, and drag the grey handle to the one to compare with. Left and "
             "Right move the first, and with Shift the second.");
    setFocusPolicy(Qt::StrongFocus);
}

std::uint64_t CheckpointChart::lastPlace() const {
    return session_.lastRun()->timeline->pauses().count() + 1;
}

CheckpointChart::Use CheckpointChart::useAt(std::uint64_t place) const {
    const Timeline& timeline = *session_.lastRun()->timeline;
    const PauseRecord& pauses = timeline.pauses();
    if (place == lastPlace() && pauses.count() == 0)
        return {totalUsed(timeline.latest().usage), {}};
    if (place <= pauses.firstKept())
        return {};
    const Pause pause = pauses.at(std::min(place, pauses.count()) - 1);
    return {place == lastPlace() ? std::max(totalUsed(timeline.latest().usage), totalUsed(pause.after))
                                 : totalUsed(pause.before),
            totalUsed(pause.after)};
}

double CheckpointChart::xOf(std::uint64_t place) const {
    return plot_.left() + plot_.width() * static_cast<double>(place) / static_cast<double>(lastPlace());
}

std::uint64_t CheckpointChart::placeAt(double x) const {
    const double share = std::clamp((x - plot_.left()) / std::max(1, plot_.width()), 0.0, 1.0);
    return static_cast<std::uint64_t>(std::llround(share * static_cast<double>(lastPlace())));
}

std::optional<CheckpointChart::Handles> CheckpointChart::handles() const {
    if (session_.lastRun() == nullptr || session_.stage() == CodeSession::Stage::Running)
        return std::nullopt;
    const Checkpoints chosen = session_.checkpoints().value_or(Checkpoints{});
    return dragged_.value_or(Handles{chosen.since, chosen.at.value_or(lastPlace())});
}

void CheckpointChart::choose(Handles handles) {
    session_.choose({handles.at, handles.since});
    update();
}

void CheckpointChart::moveAt(int steps) {
    if (const std::optional<Handles> now = handles())
        choose({now->since, placeAfter(now->at, steps, 1, lastPlace())});
}

void CheckpointChart::moveSince(int steps) {
    if (const std::optional<Handles> now = handles())
        choose({placeAfter(now->since, steps, 0, now->at - 1), now->at});
}

QString CheckpointChart::describePlace(std::uint64_t place) const {
    if (place == 0 || place == lastPlace())
        return place == 0 ? "The start of the run" : "The end of the run";
    const Use use = useAt(place);
    return QString{"Collection %1: %2 in use before it, and %3 after"}.arg(
        countText(place), textOf(use.before), textOf(use.after));
}

void CheckpointChart::paint(Canvas& canvas, QRect area) {
    const Theme& theme = canvas.theme();
    if (!session_.lastRun()) {
        canvas.notice(area, "The heap at each collection is drawn here, to choose from.");
        return;
    }
    QRect axis = takeBottom(area, canvas.em(1.5));
    takeTop(area, canvas.em(0.7));
    const QRect scale =
        takeLeft(area, canvas.em(4.6)).adjusted(0, -canvas.em(0.6), -canvas.em(0.6), canvas.em(0.6));
    plot_ = area;
    axis.setLeft(plot_.left());
    const Bytes top = std::max({totalUsed(session_.lastRun()->timeline->pauses().totals().fullest),
                                useAt(lastPlace()).before, Bytes{1}});
    for (const auto& [bytes, y] : {std::pair{top, plot_.top()}, {Bytes{}, plot_.bottom() + 1}}) {
        canvas.fill(QRect{plot_.left(), y, plot_.width(), 1}, theme.grid);
        canvas.text({scale.left(), y - canvas.em(0.6), scale.width(), canvas.em(1.2)},
                    bytes == Bytes{} ? "0" : textOf(bytes), Face::Small, theme.muted, Qt::AlignRight);
    }
    const std::optional<Handles> shown = handles();
    if (shown)
        canvas.fill(
            QRectF{QPointF(xOf(shown->since), plot_.top()), QPointF(xOf(shown->at), plot_.bottom() + 1)},
            theme.tint(theme.accent, 0.08));
    drawHeap(canvas, top);
    canvas.text(axis, "start", Face::Small, theme.muted);
    canvas.text(axis, "end", Face::Small, theme.muted, Qt::AlignRight);
    canvas.text(axis,
                lastPlace() == 1 ? "no collection"
                                 : "heap before and after " + countOf(lastPlace() - 1, "collection"),
                Face::Small, theme.muted, Qt::AlignHCenter);
    if (shown) {
        drawHandle(canvas, shown->since, theme.muted);
        drawHandle(canvas, shown->at, hasFocus() ? theme.text : theme.accent);
    }
    canvas.hint(plot_, [&] { return describePlace(placeAt(canvas.pointer()->x())); });
}

void CheckpointChart::drawHeap(Canvas& canvas, Bytes top) {
    const Theme& theme = canvas.theme();
    const auto heightOf = [&](Bytes from, Bytes to, double along) {
        const double bytes =
            std::lerp(static_cast<double>(from.count()), static_cast<double>(to.count()), along);
        return plot_.height() * bytes / static_cast<double>(top.count());
    };
    const int step = std::max(1, canvas.em(0.1));
    for (int x = 0; x < plot_.width(); x += step) {
        const double exact = static_cast<double>(lastPlace()) * x / plot_.width();
        const auto place = static_cast<std::uint64_t>(exact);
        const Use left = useAt(place);
        const Use right = useAt(place + 1);
        const double along = exact - std::floor(exact);
        // Where there is room for them, the teeth show the heap filling between collections.
        const bool hasTeeth = lastPlace() * 4 * step <= static_cast<std::uint64_t>(plot_.width());
        for (const auto& [height, strength] :
             {std::pair{heightOf(hasTeeth ? left.after : left.before, right.before, along), 0.3},
              {heightOf(left.after, right.after, along), 0.8}})
            canvas.fill(QRectF(plot_.left() + x, plot_.bottom() + 1 - height, step, height),
                        theme.tint(theme.accent, strength));
    }
}

void CheckpointChart::drawHandle(Canvas& canvas, std::uint64_t place, const QColor& colour) {
    const double x = xOf(place);
    const double weight = std::max(2, canvas.em(0.15));
    canvas.fill(QRectF(x - weight / 2, plot_.top(), weight, plot_.height()), colour);
    canvas.marker({x, static_cast<double>(plot_.top())}, canvas.em(1.0), Shape::Dot, colour);
}

void CheckpointChart::mousePressEvent(QMouseEvent* event) {
    dragged_ = handles();
    if (!dragged_)
        return;
    const double x = event->position().x();
    const double fromSince = std::abs(x - xOf(dragged_->since));
    dragsSince_ = event->modifiers().testFlag(Qt::ShiftModifier) ||
                  (fromSince < look().textSize && fromSince < std::abs(x - xOf(dragged_->at)));
    mouseMoveEvent(event);
}

void CheckpointChart::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_ || !handles())
        return;
    const std::uint64_t place = placeAt(event->position().x());
    if (dragsSince_) {
        dragged_->since = std::min(place, dragged_->at - 1);
    } else {
        dragged_->at = std::max<std::uint64_t>(place, 1);
        const std::uint64_t since = session_.checkpoints().value_or(Checkpoints{}).since;
        dragged_->since = since < dragged_->at ? since : dragged_->at / 2;
    }
    update();
}

void CheckpointChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Handles> dropped = std::exchange(dragged_, std::nullopt))
        choose(*dropped);
}

void CheckpointChart::keyPressEvent(QKeyEvent* event) {
    const int steps = event->key() == Qt::Key_Left ? -1 : 1;
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        PaintedPanel::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        moveSince(steps);
    else
        moveAt(steps);
}

}  // namespace gclab::ui
