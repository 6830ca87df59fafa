#pragma once

#include <optional>

#include "ui/scenes/graph_layout.h"
#include "ui/scenes/scene.h"
#include "ui/scenes/sketch.h"
#include "ui/scenes/stage.h"

namespace gclab::ui {

/// The roots and the objects of one replay. It keeps its layout until the room changes.
class GraphView {
public:
    ObjectSpots draw(Sketch& sketch, const Stage& stage, QRect area);

    /// About how high the replay's graph must be, at that width, to show its objects' fields.
    static int heightWanted(const Sketch& sketch, const Stage& stage, int width);

private:
    std::optional<GraphLayout> layout_;
    QRectF room_;
    double em_ = 0;
};

}  // namespace gclab::ui
