#include "ui/step/scene_view.h"

#include <QMouseEvent>
#include <algorithm>

#include "ui/charts/wording.h"

namespace gclab::ui {

SceneView::SceneView(StepSession& session, const Look& look, Part part, std::optional<std::size_t> side)
    : PaintedPanel{look}, session_{session}, part_{part}, side_{side} {}

void SceneView::paint(Canvas& canvas, QRect area) {
    spots_.clear();
    area.adjust(0, canvas.em(0.5), 0, -canvas.em(0.5));
    if (side() < session_.stepper().sideCount())
        spots_ = (session_.stepper().scene(side()).*part_)(canvas, area);
    else if (side_ == 0 && session_.problem())
        canvas.notice(area, textOf(session_.problem()->diagnostics.empty()
                                       ? session_.problem()->message
                                       : "The program has a mistake, which is marked in the source."));
    else if (side_ == 0)
        canvas.notice(area, session_.hasNeverRun() ? "Press F9 to run the program." : "Recording the run…");
    const bool overObject = canvas.pointer() && objectAt(*canvas.pointer()) != ObjectId::None;
    setCursor(overObject ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

ObjectId SceneView::objectAt(QPoint point) const {
    const auto top = std::find_if(spots_.rbegin(), spots_.rend(),
                                  [&](const ObjectSpot& spot) { return spot.place.contains(point); });
    return top == spots_.rend() ? ObjectId::None : top->object;
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        session_.stepper().select(objectAt(event->pos()), side());
}

}  // namespace gclab::ui
