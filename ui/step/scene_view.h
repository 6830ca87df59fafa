#pragma once

#include <optional>

#include "ui/painted_panel.h"
#include "ui/step/step_session.h"

namespace gclab::ui {

/// Shows one part of a side's StepScene. A click selects the object under it, or none.
class SceneView : public PaintedPanel {
public:
    using Part = ObjectSpots (StepScene::*)(Canvas&, QRect) const;

    /// With no `side`, it follows the one that was clicked last.
    SceneView(StepSession& session, const Look& look, Part part, std::optional<std::size_t> side = {});

    /// As last drawn.
    const ObjectSpots& spots() const { return spots_; }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paint(Canvas& canvas, QRect area) override;
    std::size_t side() const { return side_.value_or(session_.stepper().chosenSide()); }
    ObjectId objectAt(QPoint point) const;

    StepSession& session_;
    Part part_;
    std::optional<std::size_t> side_;
    ObjectSpots spots_;
};

}  // namespace gclab::ui
