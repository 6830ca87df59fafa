#include "ui/code/checkpoint_chart.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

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
    describe(*this, "Heap at each pause",
             "Click the pause to examine, and drag the grey handle to the one to compare with. Left and "
             "Right move the first, and with Shift the second.");
    setFocusPolicy(Qt::StrongFocus);
}

std::optional<CheckpointChart::Handles> CheckpointChart::handles() const {
    if (session_.lastRun() == nullptr || session_.stage() == CodeSession::Stage::Running)
        return std::nullopt;
    const Checkpoints chosen = session_.checkpoints().value_or(Checkpoints{});
    return dragged_.value_or(Handles{chosen.since, chosen.at.value_or(plot().lastPlace())});
}

void CheckpointChart::choose(Handles handles) {
    session_.choose({handles.at, handles.since});
    update();
}

void CheckpointChart::moveAt(int steps) {
    if (const std::optional<Handles> now = handles())
        choose({now->since, placeAfter(now->at, steps, 1, plot().lastPlace())});
}

void CheckpointChart::moveSince(int steps) {
    if (const std::optional<Handles> now = handles())
        choose({placeAfter(now->since, steps, 0, now->at - 1), now->at});
}

void CheckpointChart::paint(Canvas& canvas, QRect area) {
    const Theme& theme = canvas.theme();
    if (session_.lastRun() != nullptr)
        axes_ = plot().draw(canvas, area, handles(), hasFocus() ? theme.text : theme.accent);
    else
        canvas.notice(area, "The heap at each pause is drawn here, to choose from.");
}

void CheckpointChart::mousePressEvent(QMouseEvent* event) {
    dragged_ = handles();
    if (!dragged_)
        return;
    const double x = event->position().x();
    const double fromSince = std::abs(x - plot().xOf(dragged_->since, axes_));
    dragsSince_ = event->modifiers().testFlag(Qt::ShiftModifier) ||
                  (fromSince < look().textSize && fromSince < std::abs(x - plot().xOf(dragged_->at, axes_)));
    mouseMoveEvent(event);
}

void CheckpointChart::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_ || !handles())
        return;
    const std::uint64_t place = plot().placeAt(event->position().x(), axes_);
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
